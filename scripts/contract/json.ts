function layOut(value: unknown, depth: number, indent: string): string {
  const flat = JSON.stringify(value);
  if (depth === 0 || typeof value !== "object" || value === null || flat.length <= 80) return flat;
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(
    ([key, each]) =>
      inner + (isList ? "" : `${JSON.stringify(key)}: `) + layOut(each, depth - 1, inner),
  );
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/** JSON with a line for each member down to a depth, so that a diff is short and still says where. */
export const jsonByLines = (value: unknown, depth: number): string =>
  `${layOut(JSON.parse(JSON.stringify(value)), depth, "")}\n`;
