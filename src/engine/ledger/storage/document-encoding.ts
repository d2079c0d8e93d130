// Documents are stored as JSON. One that holds what JSON would lose, such as a Set or a Date, is
// stored in V8's serialization format instead, which Node keeps readable across versions.
import { deserialize, serialize } from "node:v8";
import { z } from "zod";

/** No JSON text begins like this. */
const PREFIX = "v8:";

/** The kinds of schema that may accept a value which JSON would lose. */
const LOSSY = new Set("any bigint custom date map nan set transform unknown".split(" "));

const lossySchemas = new WeakMap<z.ZodType, boolean>();

/** Most schemas accept only JSON, which spares their documents any further look. */
export function mayExceedJson(schema: z.ZodType): boolean {
  let found = lossySchemas.get(schema);
  if (found !== undefined) return found;
  const suspects = new Set<z.core.$ZodType>();
  const named = new Set<z.core.$ZodType | undefined>();
  z.toJSONSchema(schema, {
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      // A custom schema can name its JSON type with `.meta()`, which wraps it in a copy.
      if (jsonSchema.type !== undefined) named.add(zodSchema._zod.parent);
      else if (LOSSY.has(zodSchema._zod.def.type)) suspects.add(zodSchema);
    },
  });
  found = [...suspects].some((suspect) => !named.has(suspect));
  lossySchemas.set(schema, found);
  return found;
}

export function exceedsJson(value: unknown): boolean {
  if (typeof value === "number") return !Number.isFinite(value);
  if (typeof value !== "object" || value === null) return typeof value === "bigint";
  if (value instanceof Set || value instanceof Map || value instanceof Date) return true;
  return Object.values(value).some(exceedsJson);
}

export const stringifyDocument = (schema: z.ZodType, value: unknown): string =>
  mayExceedJson(schema) && exceedsJson(value)
    ? PREFIX + serialize(value).toString("base64")
    : JSON.stringify(value);

export const parseDocument = (data: string): unknown =>
  data.startsWith(PREFIX)
    ? deserialize(Buffer.from(data.slice(PREFIX.length), "base64"))
    : JSON.parse(data);

/** For `JSON.stringify`, where a document is shown to a person. */
export function readableJson(_key: string, value: unknown): unknown {
  if (value instanceof Set || value instanceof Map) return [...value];
  return typeof value === "bigint" ? String(value) : value;
}
