import { z } from "zod";
import { deepFreeze } from "../../common/freeze.ts";
import { findProblems } from "./checks.ts";
import { ContentError, hintFor, type ContentProblem } from "./problems.ts";
import { ContentSchema, type ParsedContent } from "./schema.ts";
import { isTree, without } from "./trees.ts";

type Issue = z.core.$ZodIssue;
type Path = ContentProblem["path"];

const TYPES: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list in [ ]",
  object: "keys with values",
  record: "keys with values",
};

function describe(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "function") return "a function";
  if (isTree(value)) return "keys with values";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
}

function wrongType(expected: string[], input: unknown): string {
  const wanted = [...new Set(expected.map((type) => TYPES[type] ?? type))].join(", or ");
  if (input === undefined) return `this is missing; give ${wanted}`;
  const needsQuotes = expected.includes("string") && typeof input !== "object";
  return `expected ${wanted}, not ${describe(input)}${needsQuotes ? "; put it in quotes" : ""}`;
}

/** An issue does not say which keys an object allows, so they travel as its message. */
const listKnownKeys: z.core.$ZodErrorMap = ({ code, inst }) =>
  code === "unrecognized_keys" && inst instanceof z.ZodObject
    ? Object.keys(inst.shape).join(" ")
    : undefined;

/** Everything else has its icon at the top, so an item's is often put there too. */
const hintForKey = (key: string, known: string[]): string =>
  key === "icon" && known.includes("look") ? "; write look: { icon: … }" : hintFor(key, known);

/** Whether the schema has words of its own for this. */
const isWorded = ({ message }: Issue): boolean => !message.startsWith("Invalid input");

function explain(issue: Issue, within: Path): ContentProblem[] {
  const path = [...within, ...issue.path];
  switch (issue.code) {
    case "unrecognized_keys":
      return issue.keys.map((key) => ({
        path: [...path, key],
        message: `there is no key "${key}"${hintForKey(key, issue.message.split(" "))}`,
      }));
    case "invalid_key":
      return [{ path, message: issue.issues[0]?.message ?? issue.message }];
    case "invalid_type":
      if (isWorded(issue)) return [{ path, message: issue.message }];
      return [{ path, message: wrongType([issue.expected], issue.input) }];
    case "invalid_value": {
      const hint = hintFor(String(issue.input), issue.values.map(String));
      const fault =
        issue.input === undefined
          ? "this is missing"
          : `${describe(issue.input)} is not allowed here`;
      return [{ path, message: fault + hint }];
    }
    case "invalid_union": {
      const wrongTypeOf = ([first]: Issue[]): string[] =>
        first?.code === "invalid_type" && first.path.length === 0 ? [first.expected] : [];
      // The form that was meant is the one with the fewest mistakes, and then the deepest.
      const depthOf = ([first]: ContentProblem[]): number => first?.path.length ?? 0;
      const [meant] = issue.errors
        .filter((branch) => wrongTypeOf(branch).length === 0)
        .map((branch) => branch.flatMap((each) => explain(each, path)))
        .sort((a, b) => a.length - b.length || depthOf(b) - depthOf(a));
      if (meant) return meant;
      if (issue.errors.length === 0 || isWorded(issue)) return [{ path, message: issue.message }];
      return [{ path, message: wrongType(issue.errors.flatMap(wrongTypeOf), issue.input) }];
    }
    default:
      return [{ path, message: issue.message.replace(/^Too \w+: expected \w+ to/, "it must") }];
  }
}

const OPTIONS = { error: listKnownKeys, reportInput: true };

export const findShapeProblems = (schema: z.ZodType, source: unknown): ContentProblem[] =>
  schema.safeParse(source, OPTIONS).error?.issues.flatMap((issue) => explain(issue, [])) ?? [];

/** The parsed value, or else what is wrong with it. */
export function tryParse<T>(
  schema: z.ZodType<T>,
  source: unknown,
  path: Path = [],
): { value?: T; problems: ContentProblem[] } {
  const parsed = schema.safeParse(source, OPTIONS);
  if (parsed.success) return { value: deepFreeze(parsed.data), problems: [] };
  return { problems: parsed.error.issues.flatMap((issue) => explain(issue, path)) };
}

/** How deep the parts lie that are set aside: a field, a definition, a whole section. */
const DEPTHS = [3, 2, 1];
/** With more mistakes than this, looking behind them helps nobody. */
const SET_ASIDE_LIMIT = 100;

/** Sets the malformed parts aside and checks the rest, so that one mistake does not hide others. */
function findHidden(merged: unknown, malformed: ContentProblem[]): ContentProblem[] {
  let rest = merged;
  let left = malformed;
  for (const depth of DEPTHS) {
    if (left.length > SET_ASIDE_LIMIT) break;
    for (const { path } of left) rest = without(rest, path.slice(0, depth));
    const { value, problems } = tryParse(ContentSchema, rest);
    left = problems;
    if (!value) continue;
    const touched = malformed.flatMap(({ path }) => path.slice(0, 3));
    const isSound = ({ path }: ContentProblem): boolean =>
      !malformed.some((each) => each.path[0] === path[0] && each.path[1] === path[1]);
    // A section that was set aside whole would make every reference into it look broken.
    if (malformed.some(({ path }) => path.length < 2)) break;
    return findProblems(value).filter((problem) =>
      problem.missing === undefined ? isSound(problem) : !touched.includes(problem.missing),
    );
  }
  return [];
}

/** @throws ContentError with every mistake that it finds, and with `others`. */
export function parseContent(merged: unknown, others: ContentProblem[]): ParsedContent {
  const { value, problems } = tryParse(ContentSchema, merged);
  const broken = value ? findProblems(value) : findHidden(merged, problems);
  const all = [...problems, ...broken, ...others];
  if (!value || all.length > 0) throw new ContentError(all);
  return value;
}
