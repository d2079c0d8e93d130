import { z } from "zod";
import type { ContentProvider } from "./definitions.ts";
import { ContentSchema } from "./schema.ts";
import { isTree } from "./trees.ts";

/**
 * The content file's JSON Schema, for editors. A file may change one field of a built-in
 * definition, or remove one with null, so the schema requires no key and leaves that to `check`.
 */
export function contentJsonSchema(features: readonly ContentProvider[]): Record<string, unknown> {
  const tunable = features.flatMap(({ settings }) => settings ?? []);
  const file = ContentSchema.extend({
    plugins: z
      .array(z.string())
      .describe("Modules that add features: paths from this file's folder, or names of packages."),
    features: z
      .array(z.enum(features.map(({ id }) => id)))
      .describe(ContentSchema.shape.features.description ?? ""),
    settings: z.strictObject(Object.fromEntries(tunable.map(({ id, schema }) => [id, schema]))),
  });
  const schema = z.toJSONSchema(file, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
    override({ jsonSchema }) {
      delete jsonSchema.required;
      const values = jsonSchema.additionalProperties;
      if (isTree(values)) jsonSchema.additionalProperties = { anyOf: [values, { type: "null" }] };
    },
  });
  return { title: "Guildhall content", ...schema };
}
