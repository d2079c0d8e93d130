import type { Feature } from "./engine/index.ts";

/** Marks as optional each built-in feature that needs an optional one, directly or not. */
export function offerChoice(features: readonly Feature[]): Feature[] {
  const isOptional = ({ optional, needs = [] }: Feature): boolean =>
    optional ?? features.some((other) => needs.includes(other.id) && isOptional(other));
  return features.map((feature) => ({ ...feature, optional: isOptional(feature) }));
}
