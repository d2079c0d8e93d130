import { entryOf } from "./totals.ts";
import { sunkShare, unreached } from "./findings.ts";
import type { Goal, Outcome } from "./outcome.ts";
import { sum } from "./statistics.ts";
import { percent, whole } from "./wording.ts";

const reached = (goals: readonly Goal[]): string =>
  `${goals.filter(({ reachedBy }) => reachedBy > 0).length} of ${goals.length}`;

function* figuresOf(run: Outcome): Generator<[name: string, value: string]> {
  for (const currency of run.currencies) {
    const { name, supply, gini, sources, sinks } = currency;
    const largest = (side: typeof sources): string => side[0]?.name ?? "none";
    yield [`${name}: held at the end`, whole(supply.at(-1) ?? 0)];
    yield [`${name}: taken by sinks`, percent(sunkShare(currency))];
    yield [`${name}: largest source`, largest(sources)];
    yield [`${name}: largest sink`, largest(sinks)];
    yield [`${name}: inequality (Gini)`, (gini.at(-1) ?? 0).toFixed(2)];
  }
  if (run.vault) yield ["Vault: free at the lowest", whole(Math.min(...run.vault.lowestFree))];
  for (const { name, paidIn, paidOut, margin } of run.returns) {
    const doubt = margin === undefined ? "" : ` ± ${(100 * margin).toFixed(1)}`;
    yield [`${name}: return`, percent(paidOut / paidIn, 1) + doubt];
  }
  for (const { game, players, milestones } of run.openings) {
    for (const { name, reachedBy, lastMinute } of milestones) {
      const when = lastMinute === null ? "" : ` by minute ${Math.ceil(lastMinute)}`;
      yield [`New to ${game}: ${name}`, `${reachedBy} of ${players}${when}`];
    }
  }
  yield ["Items that somebody could get", reached(run.items)];
  yield ["Achievements that somebody unlocked", reached(run.achievements)];
  yield ["Reached by nobody", whole(unreached(run).length)];
  yield ["Commands run", whole(run.commands)];
  const refusals = Object.entries(run.refusals).sort(([, a], [, b]) => b - a);
  const mostly = refusals[0] ? `, mostly ${refusals[0][0]}` : "";
  yield ["Commands refused", whole(sum(refusals.map(([, count]) => count))) + mostly];
}

/** The main metrics, each with its value in every run. */
export function headlinesOf(runs: readonly Outcome[]): { name: string; values: string[] }[] {
  const rows = new Map<string, string[]>();
  for (const [index, run] of runs.entries()) {
    for (const [name, value] of figuresOf(run)) {
      entryOf(rows, name, () => runs.map(() => "–"))[index] = value;
    }
  }
  return [...rows].map(([name, values]) => ({ name, values }));
}
