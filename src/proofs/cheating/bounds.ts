// The most that a cheater could earn in a day. Whatever they do is a mix of the day's steps that takes
// no more of anything than there is, so the best such mix, a linear programme, is an upper bound.
import { ITEM, XP, type Content } from "../../engine/index.ts";
import { columnOf, findLoops, type Column } from "../loops.ts";
import { loadSolver } from "../solver.ts";
import { assetOf, type Assets, type Step } from "../steps.ts";
import { sayAsset } from "../wording.ts";
import { Day, reportsOf } from "./day.ts";

/** The solver's own rounding must not take a whole unit off a bound. */
const NOISE = 1e-9;
/** The solver takes no figure from 10^15 up. A gain this large counts as one with no limit. */
const HUGE = 9e14;

/** Null where there is no limit. */
export interface Bound {
  /** On the best day that there can be. */
  most: number | null;
  /** Day after day, with average luck. */
  average: number | null;
}

export interface Cheating {
  /** By type of event. */
  reports: Record<string, Bound>;
  /** By currency, consumable item or `XP`: how much more of it the day can end with. */
  earnings: Record<string, Bound>;
  /** The steps that can be repeated without end, if anything has no limit. */
  endless: string[];
  /** The earnings that accounts can pass to each other. */
  passable: string[];
}

/** All that the steps lead to from some assets, and the steps on the way. */
function follow(
  steps: readonly Step[],
  from: Iterable<string>,
  needs: "some" | "every",
): { assets: Set<string>; taken: Step[] } {
  const [assets, left] = [new Set(from), new Set(steps)];
  for (let before = -1; before !== assets.size;) {
    before = assets.size;
    for (const step of left) {
      if (![...step.takes.keys()][needs]((asset) => assets.has(asset))) continue;
      left.delete(step);
      for (const asset of step.gives.keys()) assets.add(asset);
    }
  }
  return { assets, taken: steps.filter((step) => !left.has(step)) };
}

const sumOf = (terms: [column: number, change: number][]): string =>
  terms
    .map(([at, each]) => `${each < 0 ? "-" : "+"} ${Math.min(Math.abs(each), HUGE)} x${at}`)
    .join("\n");

async function maximise(
  columns: readonly Column[],
  supply: Assets,
  goal: string,
): Promise<number | null> {
  const rows = new Map<string, [column: number, change: number][]>();
  for (const [at, { net }] of columns.entries()) {
    for (const [asset, change] of net) {
      if (!rows.get(asset)?.push([at, change])) rows.set(asset, [[at, change]]);
    }
  }
  const gains = rows.get(goal);
  if (!gains) return 0;
  for (const [asset, terms] of rows) if (terms.some(([, each]) => each > HUGE)) rows.delete(asset);
  if (!rows.has(goal)) return null;
  const limits = [...rows].map(
    ([asset, terms]) => `${sumOf(terms)} >= ${-(supply.get(asset) ?? 0)}`,
  );
  const programme = `Maximize\n${sumOf(gains)}\nSubject To\n${limits.join("\n")}\nEnd`;
  const answer = (await loadSolver()).solve(programme);
  // Doing nothing is always possible, so a programme with no best mix has no limit.
  return answer.Status === "Optimal"
    ? Math.floor(answer.ObjectiveValue * (1 + NOISE) + NOISE)
    : null;
}

/** A day without the steps that can never be begun. */
function planOf({ steps, supply }: Day): {
  steps: Step[];
  most(goal: string): Promise<number | null>;
} {
  const held = [...supply].filter(([, amount]) => amount > 0).map(([asset]) => asset);
  const { taken } = follow(steps, held, "every");
  const columns = taken.map(columnOf);
  return { steps: taken, most: (goal) => maximise(columns, supply, goal) };
}

/** Undefined for content in which no event is `from: player`. */
export async function boundCheating(content: Content): Promise<Cheating | undefined> {
  const events = [...content.eventRules].filter(([, { from }]) => from === "player");
  if (events.length === 0) return undefined;
  const [best, average] = [planOf(new Day(content, "best")), planOf(new Day(content, "average"))];
  async function boundsOf(goals: [name: string, asset: string][]): Promise<Record<string, Bound>> {
    const bounds: Record<string, Bound> = {};
    for (const [name, asset] of goals) {
      bounds[name] = { most: await best.most(asset), average: await average.most(asset) };
    }
    return bounds;
  }

  const reports = best.steps.filter(({ gives }) =>
    events.some(([type]) => gives.has(reportsOf(type))),
  );
  const reached = follow(
    best.steps,
    reports.flatMap(({ gives }) => [...gives.keys()]),
    "some",
  ).assets;
  // What refills and pays for the reports is the cheater's fuel, and shows in their number.
  const isFuel = (id: string): boolean =>
    content.refilling.includes(id) && events.some(([, { cost }]) => id in cost);
  const currencies = [...content.currencies.values()].filter(({ id }) => !isFuel(id));
  const items = [...content.items.values()].filter(({ consumable }) => consumable);
  const earned = [
    ...currencies.map(({ id }) => id),
    XP,
    ...items.map(({ id }) => ITEM + id),
  ].filter((asset) => reached.has(asset));
  const nameOf = (asset: string): string =>
    asset === XP || assetOf(content, sayAsset(asset)) === asset ? sayAsset(asset) : asset;
  const passable = [
    ...currencies.filter(({ transferable }) => transferable).map(({ id }) => id),
    ...items.filter(({ tradable }) => tradable && content.market).map(({ id }) => ITEM + id),
  ];

  const earnings = await boundsOf(earned.map((asset) => [nameOf(asset), asset]));
  const isEndless = Object.values(earnings).some(({ most }) => most === null);
  const [loop] = isEndless ? await findLoops(content, best.steps) : [];
  return {
    reports: await boundsOf(events.map(([type]) => [type, reportsOf(type)])),
    earnings,
    endless: [...new Set([...(loop?.times.keys() ?? [])].flatMap(({ name }) => name || []))],
    passable: passable.filter((asset) => reached.has(asset)).map(nameOf),
  };
}
