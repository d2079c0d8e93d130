import type { Content } from "../engine/index.ts";
import type { Totals } from "./totals.ts";
import type { Flow } from "./outcome.ts";

/** The engine's own reasons. A habit names its feature's, and the rest go by their ids. */
const CAUSES: Record<string, string> = {
  opening: "Opening balances",
  achievement: "Achievements",
  refill: "Refills",
  event: "Costs of events",
  prize: "Leaderboard prizes",
};

function causeOf(content: Content, { habits }: Totals, reason: string): string {
  const [kind = "", id = ""] = reason.split(":");
  if (kind === "earned") return content.names.get(`payout.${id}`)?.en ?? id;
  const named = habits.map(({ flows }) => flows?.[reason] ?? flows?.[kind]).find(Boolean);
  return named ?? CAUSES[kind] ?? kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll("_", " ");
}

/** Largest first. A game's stakes and winnings are set against each other. */
export function flowsOf(
  content: Content,
  totals: Totals,
  currency: string,
  /** What has been refilled, and is not in the ledger yet. */
  due: number,
): { sources: Flow[]; sinks: Flow[] } {
  const net = new Map<string, number>();
  for (const [reason, amount] of [
    ...(totals.flows.get(currency) ?? []),
    ["refill", due] as const,
  ]) {
    const name = causeOf(content, totals, reason);
    net.set(name, (net.get(name) ?? 0) + amount);
  }
  const side = (sign: number): Flow[] =>
    [...net]
      .map(([name, amount]) => ({ name, amount: sign * amount }))
      .filter(({ amount }) => amount > 0)
      .sort((a, b) => b.amount - a.amount);
  return { sources: side(1), sinks: side(-1) };
}
