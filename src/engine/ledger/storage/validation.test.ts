import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { validate } from "./validation.ts";

const shape = { low: z.int(), high: z.int(), tags: z.array(z.string()).optional() };
const SCHEMAS = [
  z.object(shape),
  z.object(shape).readonly(),
  z.strictObject(shape),
  z.object(shape).refine(({ low, high }) => low <= high),
  z
    .object(shape)
    .readonly()
    .refine(({ low, high }) => low <= high),
];

test("checking only what changed gives the verdict of checking all", () => {
  const valid = { low: 1, high: 2, tags: ["a"] };
  const field = fc.constantFrom(undefined, null, 0, 5, 1.5, "x", [], ["b"], [1]);
  const change = fc.dictionary(fc.constantFrom("low", "high", "tags", "other"), field);
  const value = fc.oneof(
    change.map((changed) => ({ ...valid, ...changed })),
    field,
  );
  fc.assert(
    fc.property(fc.constantFrom(...SCHEMAS), value, (schema, written) => {
      const check = expect(() => validate(schema, written, valid));
      (schema.safeParse(written).success ? check.not : check).toThrow();
    }),
    { seed: 1, numRuns: 1000 },
  );
});
