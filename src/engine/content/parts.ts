// The small shapes that every section of the content is made of.
import { z } from "zod";
import type { Text } from "../../common/text.ts";

export const BALANCE_LIMIT = 10 ** 15;

export const ContentId = z
  .string()
  .regex(/^[a-z][a-z0-9_]{0,47}$/, "an id is lower-case letters, digits and _, 48 at most")
  .refine((id) => !(id in Object.prototype), "this word is reserved");

/** A name: one string, or one for each language with English as the fallback. */
export const Wording = z
  .union([z.string().min(1), z.strictObject({ en: z.string().min(1), fa: z.string().optional() })])
  .transform((text): Text => {
    if (typeof text === "string") return { en: text, fa: text };
    return { en: text.en, fa: text.fa ?? text.en };
  });

export const byId = <S extends z.ZodType>(
  value: S,
): z.ZodDefault<z.ZodRecord<typeof ContentId, S>> => z.record(ContentId, value).default({});

export const Amount = z.int().nonnegative().max(BALANCE_LIMIT);
export const Money = z.record(
  ContentId,
  Amount,
  "give each currency with its amount, as in { gems: 5 }",
);
export const Moment = z.iso.datetime({
  offset: true,
  error: "an instant looks like 2030-06-01T12:00:00Z",
});
export const Color = z.string().regex(/^#[0-9a-f]{6}$/i, "a colour looks like #ffcc00");
export const Icon = z.string().describe("The name of an icon in the game-icons set.");
export const SubjectKind = ContentId.default("player");
export const Scalar = z.union([z.string(), z.number(), z.boolean()]);

const Comparison = z.strictObject({
  atLeast: z.number().optional(),
  atMost: z.number().optional(),
  not: Scalar.optional(),
  oneOf: z.array(Scalar).optional(),
});
export const Where = z.record(
  z.string(),
  z.union([...Scalar.options, Comparison], "give a value, or a test such as { oneOf: [a, b] }"),
);

export type Where = z.output<typeof Where>;
