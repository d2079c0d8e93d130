import { z } from "zod";
import { Refusal, type Params } from "./refusal.ts";

const NAME_LIMIT = 32;
const graphemes = new Intl.Segmenter();

export const PlayerId = z
  .string()
  .regex(/^[A-Za-z0-9_.:-]{1,64}$/, "use 1 to 64 of A-Z a-z 0-9 _ . : -");

/** The id of a piece of content. The command checks that it exists. */
export const Reference = z.string().min(1).max(64);

export const Instant = z.string().meta({ format: "date-time" });

/** A file's bytes. Not typed as a Buffer, so that the public types need none of Node's. */
export const Bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);

/** An upload that waits in a temporary file, which stays open until its request is answered. */
export const UploadedFile = z.strictObject({ descriptor: z.int(), size: z.int() });
export type UploadedFile = z.output<typeof UploadedFile>;

export const Amounts = z.record(z.string(), z.int()).meta({ title: "Amounts" });

const AmountRange = z.object({ min: z.int(), max: z.int() }).meta({ title: "AmountRange" });

/** A bundle in a reply. */
export const BundleView = z
  .record(z.string(), z.union([z.int(), AmountRange]))
  .describe("Amounts or ranges of currencies, items, `xp` and loot tables, by id.")
  .meta({ title: "Bundle" });

/** A frozen record with more entries than this is checked only once. */
const LARGE_RECORD = 64;

/** For a document that most commands write: `z.record` copies what it checks, at ten times the cost. */
export function quickRecord<T>(
  isEntry: (entry: T) => boolean,
): z.ZodType<Readonly<Record<string, T>>> {
  const passed = new WeakSet<object>();
  return z.custom<Record<string, T>>((record) => {
    if (typeof record !== "object" || record === null || Array.isArray(record)) return false;
    if (passed.has(record)) return true;
    const entries = Object.values(record as Record<string, T>);
    if (!entries.every((entry) => isEntry(entry))) return false;
    if (entries.length > LARGE_RECORD && Object.isFrozen(record)) passed.add(record);
    return true;
  }, "expected a record of valid entries");
}

/** A check's wording for programs, and the `problem` by which players get it in their language. */
const failing = (
  error: string,
  problem: string,
  limit = 0,
): { error: string; params: Params; abort: true } => ({
  error,
  params: { problem, limit },
  abort: true,
});

/** Refuses direction overrides, which can disguise the text beside them. */
const oneLine = (text: z.ZodString, maxLength: number): z.ZodString =>
  text
    .min(1, { error: "it is empty", abort: true })
    .max(maxLength, { error: "it is too long", abort: true })
    .refine(
      (text) => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u.test(text),
      failing("it must be one line with no control characters", "one_line"),
    );

const trimmed = z.string().trim().normalize("NFC");

/** One line of a user's text. */
export const line = (maxLength: number): z.ZodString => oneLine(trimmed, maxLength);

const NAME_LENGTH = NAME_LIMIT * 16;
const fitsName = (name: string): boolean =>
  name.length <= NAME_LENGTH && [...graphemes.segment(name)].length <= NAME_LIMIT;

export const Name = oneLine(
  trimmed.refine(fitsName, failing(`use at most ${NAME_LIMIT} characters`, "too_long", NAME_LIMIT)),
  NAME_LENGTH,
)
  .refine(
    (name) => /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{M}\u2800]/u.test(name),
    failing("it needs a visible character", "empty"),
  )
  .describe(`Up to ${NAME_LIMIT} characters as a reader counts them.`);

export const Nothing = z.strictObject({});

const compiled = new WeakMap<z.ZodType, z.ZodType | undefined>();

/** A compiled copy of a schema, several times as fast. It is compiled on its second use. */
export function quick<S extends z.ZodType>(schema: S): S {
  const known = compiled.get(schema);
  if (known) return known as S;
  compiled.set(schema, compiled.has(schema) ? z.compile(schema) : undefined);
  return schema;
}

/** The mistakes that a person can make, each of which has a message `input.<problem>`. */
function problemOf(issue: z.core.$ZodIssue): Params {
  if (issue.code === "custom") return issue.params?.problem ? issue.params : {};
  if (issue.code === "invalid_type") return issue.expected === "int" ? { problem: "whole" } : {};
  if (issue.code !== "too_small" && issue.code !== "too_big") return {};

  const limit = Number(issue.code === "too_small" ? issue.minimum : issue.maximum);
  if (issue.origin === "string") {
    const short = limit === 1 ? "empty" : "too_short";
    return { problem: issue.code === "too_big" ? "too_long" : short, limit };
  }
  if (issue.origin !== "number" && issue.origin !== "int") return {};
  if (issue.code === "too_big") return { problem: issue.inclusive ? "at_most" : "under", limit };
  return { problem: issue.inclusive ? "at_least" : "over", limit };
}

/** Parses input from outside, or refuses it with the field and the cause. */
export function parseInput<S extends z.ZodType>(
  schema: S,
  input: unknown,
  name = "input",
): z.output<S> {
  const parsed = quick(schema).safeParse(input);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0] as z.core.$ZodIssue;
  const { path, message } = issue;
  throw new Refusal("invalid_input", {
    field: (path.join(".") || name).slice(0, 100),
    cause: message.replace(/^Invalid input: /, "").slice(0, 200),
    ...problemOf(issue),
  });
}
