/** Content and documents are shared between commands, so changing one in place must fail loudly. */
export function deepFreeze<T>(value: T): T {
  // `isFrozen` would look at every key.
  if (typeof value === "object" && value !== null && Object.isExtensible(value)) {
    for (const part of Object.values(value)) deepFreeze(part);
    Object.freeze(value);
  }
  return value;
}
