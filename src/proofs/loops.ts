// A money loop is a mix of repeatable steps that ends with more of something and less of nothing.
// Finding one is a linear programme, whose variables are how often each step is taken.
import { ITEM, itemIdOf, XP, type Content } from "../engine/index.ts";
import { loadSolver } from "./solver.ts";
import type { Assets, Step } from "./steps.ts";

const LOOPS_LISTED = 10;
const TRIES = 30;
/** A gain or a loss below this share of an asset's turnover is the solver's rounding. */
const NOISE = 1e-9;

export interface Loop {
  /** How often each step is taken. The rarest is taken once. */
  times: Map<Step, number>;
  gain: Assets;
}

export interface Column {
  step: Step;
  net: Assets;
}

export function columnOf(step: Step): Column {
  const net = new Map(step.gives);
  for (const [asset, amount] of step.takes) net.set(asset, (net.get(asset) ?? 0) - amount);
  return { step, net: new Map([...net].filter(([, change]) => change !== 0)) };
}

/** Drops each step that needs what no remaining step supplies. Most economies end with nothing. */
function prune(columns: readonly Column[]): Column[] {
  const [suppliers, users] = [new Map<string, number>(), new Map<string, Column[]>()];
  for (const column of columns) {
    for (const [asset, change] of column.net) {
      if (change > 0) suppliers.set(asset, (suppliers.get(asset) ?? 0) + 1);
      else if (!users.get(asset)?.push(column)) users.set(asset, [column]);
    }
  }
  const lacking = [...users.keys()].filter((asset) => !suppliers.has(asset));
  const left = new Set(columns);
  for (const asset of lacking) {
    for (const column of (users.get(asset) ?? []).filter((each) => left.delete(each))) {
      for (const [made] of [...column.net].filter(([, change]) => change > 0)) {
        suppliers.set(made, (suppliers.get(made) ?? 0) - 1);
        if (suppliers.get(made) === 0) lacking.push(made);
      }
    }
  }
  return [...left];
}

/** In CPLEX's LP format. Each asset's row is scaled, since amounts span many orders of magnitude. */
function programmeOf(columns: readonly Column[], counts: (asset: string) => boolean): string {
  const rows = new Map<string, [column: number, change: number][]>();
  for (const [index, { net }] of columns.entries()) {
    for (const [asset, change] of net) {
      if (!rows.get(asset)?.push([index, change])) rows.set(asset, [[index, change]]);
    }
  }
  const constraints = [...rows].map(([asset, terms], row) => {
    const scale = Math.exp(
      terms.reduce((sum, [, each]) => sum + Math.log(Math.abs(each)), 0) / terms.length,
    );
    const sum = terms.map(
      ([at, each]) => `${each < 0 ? "-" : "+"} ${Math.abs(each) / scale} x${at}`,
    );
    return `${sum.join("\n")} ${counts(asset) ? `- g${row} = 0` : ">= 0"}`;
  });
  const gains = [...rows.keys()].flatMap((asset, row) => (counts(asset) ? `g${row}` : []));
  const total = `${columns.map((_, at) => `x${at}`).join("\n+ ")} <= 1000000`;
  return `Maximize\n${gains.join("\n+ ")}\nSubject To\n${[...constraints, total].join("\n")}\nEnd`;
}

type Mix = (Column & { times: number })[];

/** The loop that a mix makes, if it truly is one. So the solver's rounding is never reported. */
function loopOf(mix: Mix, counts: (asset: string) => boolean): Loop | undefined {
  const least = Math.min(...mix.map(({ times }) => times));
  const totals = new Map<string, { net: number; turnover: number }>();
  for (const { net, times } of mix) {
    for (const [asset, change] of net) {
      const total = totals.get(asset) ?? { net: 0, turnover: 0 };
      const amount = (change * times) / least;
      totals.set(asset, { net: total.net + amount, turnover: total.turnover + Math.abs(amount) });
    }
  }
  if ([...totals.values()].some(({ net, turnover }) => net < -NOISE * turnover)) return undefined;
  const gain = [...totals].filter(
    ([asset, { net, turnover }]) => counts(asset) && net > 10 * NOISE * turnover,
  );
  if (gain.length === 0) return undefined;
  return {
    times: new Map(mix.map(({ step, times }) => [step, times / least])),
    gain: new Map(gain.map(([asset, { net }]) => [asset, net])),
  };
}

/** The mix that gains the most of what `counts`, with the commonest step first. */
async function bestMix(some: readonly Column[], counts: (asset: string) => boolean): Promise<Mix> {
  const columns = prune(some);
  const gains = ({ net }: Column): boolean =>
    [...net].some(([asset, by]) => by > 0 && counts(asset));
  if (!columns.some(gains)) return [];
  const answer = (await loadSolver()).solve(programmeOf(columns, counts), {
    primal_feasibility_tolerance: 1e-10,
  });
  if (answer.Status !== "Optimal") return [];
  return columns
    .map(({ step, net }, at) => ({ step, net, times: answer.Columns[`x${at}`]?.Primal ?? 0 }))
    .filter(({ times }) => times > 0)
    .sort((a, b) => b.times - a.times);
}

/**
 * The best mix is often a short loop with a long tail of steps that convert its gain. This tries its
 * commonest steps alone, and then drops each step that the loop can do without.
 */
async function shortestIn(mix: Mix, counts: (asset: string) => boolean): Promise<Mix> {
  let found: Mix = [];
  for (let size = 1; size < 2 * mix.length && !loopOf(found, counts); size *= 2) {
    found = await bestMix(mix.slice(0, size), counts);
  }
  for (const { step: spare } of found.toReversed()) {
    const others = found.filter(({ step }) => step !== spare);
    const shorter = others.length < found.length ? await bestMix(others, counts) : [];
    if (loopOf(shorter, counts)) found = shorter;
  }
  return found;
}

/** Up to ten loops that share no step. */
export async function findLoops(content: Content, steps: readonly Step[]): Promise<Loop[]> {
  const isMoney = (asset: string): boolean => content.currencies.has(asset);
  // An item that is no consumable is held once at most, so it is no gain that can be repeated.
  const counts = (asset: string): boolean =>
    isMoney(asset) ||
    asset === XP ||
    (asset.startsWith(ITEM) && content.items.get(itemIdOf(asset))?.consumable === true);

  const loops: Loop[] = [];
  let columns = steps.filter(({ isRepeatable }) => isRepeatable).map(columnOf);
  for (let tries = 0; tries < TRIES && loops.length < LOOPS_LISTED; tries++) {
    const best = await bestMix(columns, counts);
    if (best.length === 0) break;
    const mix = await shortestIn(best, counts);
    // A gain is easiest to grasp in money.
    const inMoney = await bestMix(mix, isMoney);
    const loop = (loopOf(inMoney, isMoney) && loopOf(inMoney, counts)) ?? loopOf(mix, counts);
    if (loop) loops.push(loop);
    // A mix that is no loop leans on rounding in its rarest step, and could hide a true one.
    const isDone = (step: Step): boolean => loop?.times.has(step) ?? step === best.at(-1)?.step;
    columns = columns.filter(({ step }) => !isDone(step));
  }
  return loops;
}
