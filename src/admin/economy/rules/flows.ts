import type { Entry } from "guildhall/sdk";

const VAULT = "vault";

/** Money is in circulation while one of these holds it. */
export const circulates = (account: string): boolean =>
  account.startsWith("player:") || account.startsWith("guild:");

/** These have few details, each worth a bar of its own. Others have as many as there are orders. */
const DETAILED = new Set(["wager", "payout", "earned"]);

/** What happens to a player without their doing anything. */
const PASSIVE = new Set([
  ...["opening", "grant", "adjustment", "achievement", "prize", "reversal"],
  ...["import", "import_reversal", "order_refund", "trade_fee", "trade_reversal"],
]);

/** What one day did to one currency. */
export interface DayFigures {
  /** By reason, what entered circulation. */
  sources: Record<string, number>;
  /** By reason, what left it. */
  sinks: Record<string, number>;
  /** How much the vault gained. */
  vault: number;
  /** How many players earned or spent it. */
  active: number;
}

export const sumOf = (amounts: Record<string, number>): number =>
  Object.values(amounts).reduce((sum, amount) => sum + amount, 0);

export const growthOf = ({ sources, sinks }: Pick<DayFigures, "sources" | "sinks">): number =>
  sumOf(sources) - sumOf(sinks);

export function addUp(all: readonly Record<string, number>[]): Record<string, number> {
  const sums = new Map<string, number>();
  for (const [key, amount] of all.flatMap((amounts) => Object.entries(amounts))) {
    sums.set(key, (sums.get(key) ?? 0) + amount);
  }
  return Object.fromEntries(sums);
}

/** Gathers one day's entries in one currency. */
export class DayTally {
  readonly sources = new Map<string, number>();
  readonly sinks = new Map<string, number>();
  /** The accounts of the players who were active. */
  readonly players = new Set<string>();
  vault = 0;

  add({ source, target, amount, reason }: Entry): void {
    const [kind = ""] = reason.split(":", 1);
    if (target === VAULT) this.vault += amount;
    if (source === VAULT) this.vault -= amount;

    if (circulates(source) !== circulates(target)) {
      const flows = circulates(target) ? this.sources : this.sinks;
      const name = DETAILED.has(kind) ? reason : kind;
      flows.set(name, (flows.get(name) ?? 0) + amount);
    }

    if (PASSIVE.has(kind)) return;
    // Between two players it is the giver who acts, but the thief and not the victim.
    const doer = source.startsWith("player:") && kind !== "theft" ? source : target;
    if (doer.startsWith("player:")) this.players.add(doer);
  }
}

/**
 * The days, newest first, as if what was imported and then taken back had never come. A mistaken
 * import is often so large that nothing else would show beside it.
 */
export function withoutReversedImports(newestFirst: readonly DayFigures[]): DayFigures[] {
  let takenBack = 0;
  return newestFirst.map((day) => {
    const { import_reversal: reversed = 0, ...sinks } = day.sinks;
    const { import: imported = 0, ...sources } = day.sources;
    const kept = Math.max(0, imported - takenBack - reversed);
    takenBack += reversed - (imported - kept);
    return { ...day, sinks, sources: kept > 0 ? { ...sources, import: kept } : sources };
  });
}
