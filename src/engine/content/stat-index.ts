// One type of event may feed the stats of every game. This finds those that a given event can move.
import type { Stat } from "./definitions.ts";

type Data = Readonly<Record<string, unknown>>;

interface StatIndex {
  /** The field that the most stats ask to have one value, such as `game`. */
  field: string;
  byValue: Map<unknown, Stat[]>;
  /** Those that do not ask. */
  others: Stat[];
}

/** The values that an event must have to move a stat. One that fails a streak's `where` ends it. */
const requiredBy = ({ among, where, fold }: Stat): Data =>
  Object.fromEntries(
    Object.entries(fold.endsWith("streak") ? among : { ...where, ...among }).filter(
      ([, test]) => typeof test !== "object",
    ),
  );

function indexOf(stats: readonly Stat[]): StatIndex {
  const required = stats.map(requiredBy);
  const count = (field: string): number => required.filter((each) => field in each).length;
  const fields = new Set(required.flatMap((each) => Object.keys(each)));
  const [field = ""] = [...fields].sort((a, b) => count(b) - count(a));
  const allowing = (value: unknown): Stat[] =>
    stats.filter((_, at) => (required[at]?.[field] ?? value) === value);
  const values = new Set(required.map((each) => each[field]));
  return {
    field,
    byValue: new Map([...values].map((value) => [value, allowing(value)])),
    others: allowing(undefined),
  };
}

const indexes = new WeakMap<readonly Stat[], StatIndex>();

/** Leaves out most of the stats that an event does not match, and keeps the order of the rest. */
export function statsFor(stats: readonly Stat[], data: Data): readonly Stat[] {
  let index = indexes.get(stats);
  if (!index) indexes.set(stats, (index = indexOf(stats)));
  return index.byValue.get(data[index.field]) ?? index.others;
}
