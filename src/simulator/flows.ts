import type { Content } from "../engine/index.ts";
import type { Books } from "./books.ts";
import type { Flow, GameReturn } from "./outcome.ts";

/** For the reasons that belong together, or whose ids say too little. Others go by their id. */
const CAUSES: Record<string, string> = {
  opening: "Opening balances",
  achievement: "Achievements",
  daily: "Daily reward",
  hunt: "Hunts",
  animal_sale: "Animals sold",
  battle: "Battles",
  dungeon: "Dungeons",
  hokm_stake: "Hokm stakes, net",
  hokm_winnings: "Hokm stakes, net",
  hokm_kot: "Hokm kot bonus",
  guild_raid: "Raids started",
  guild_raid_share: "Raid purses",
  guild_founding: "Guilds founded",
  strike_commitment: "Strike commitments, net",
  strike_returned: "Strike commitments, net",
  strike_refunded: "Strike commitments, net",
  strike_bounty: "Strike bounties",
  heist: "Heists",
  fine: "Fines",
  quest: "Quests",
  prize: "Leaderboard prizes",
};

const nameOf = (content: Content, what: string, id: string): string =>
  content.names.get(`${what}.${id}`)?.en ?? id;

function causeOf(content: Content, reason: string): string {
  const [kind = "", id = ""] = reason.split(":");
  if (kind === "purchase") {
    return `Shop: ${nameOf(content, "slot", content.items.get(id)?.slot ?? "")}`;
  }
  if (kind === "earned") return nameOf(content, "payout", id);
  if (kind === "wager" || kind === "payout") return `${nameOf(content, "category", id)}, net`;
  return CAUSES[kind] ?? kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll("_", " ");
}

/** Largest first. A game's stakes and winnings are set against each other. */
export function flowsOf(
  content: Content,
  books: Books,
  currency: string,
): { sources: Flow[]; sinks: Flow[] } {
  const net = new Map<string, number>();
  for (const [reason, amount] of books.flows.get(currency) ?? []) {
    const name = causeOf(content, reason);
    net.set(name, (net.get(name) ?? 0) + amount);
  }
  const side = (sign: number): Flow[] =>
    [...net]
      .map(([name, amount]) => ({ name, amount: sign * amount }))
      .filter(({ amount }) => amount > 0)
      .sort((a, b) => b.amount - a.amount);
  return { sources: side(1), sinks: side(-1) };
}

/** What each game that takes money gave back. */
export function returnsOf(content: Content, books: Books): GameReturn[] {
  const total = (table: Map<string, number> | undefined, kind: string): number =>
    [...(table ?? [])].reduce(
      (sum, [reason, amount]) => sum + (reason.split(":")[0] === kind ? Math.abs(amount) : 0),
      0,
    );
  const coins = (kind: string): number => total(books.flows.get("coins"), kind);
  const count = (kind: string): number => total(books.counts, kind);
  const inCoins = (name: string, plays: number, paidIn: number, paidOut: number): GameReturn => ({
    ...{ name, currency: "coins" },
    ...{ plays, paidIn, paidOut },
  });

  const wagered = [...books.wagers].map(([game, sums]): GameReturn => {
    const { rounds, staked, paid, stakedSquares, paidSquares, products } = sums;
    const ratio = paid / staked;
    const residue = paidSquares - 2 * ratio * products + ratio ** 2 * stakedSquares;
    return {
      ...{ name: nameOf(content, "category", game), currency: "cookies" },
      ...{ plays: rounds, paidIn: staked, paidOut: paid },
      margin: (1.96 * Math.sqrt(Math.max(0, residue))) / staked,
    };
  });
  // A reported match moves one stake, to its winner or from its loser.
  const [won, lost] = [coins("hokm_winnings"), coins("hokm_stake")];
  const matches = count("hokm_winnings") + count("hokm_stake");
  return [
    ...wagered.sort((a, b) => a.name.localeCompare(b.name, "en")),
    inCoins("Hokm", matches, won + lost, 2 * won + coins("hokm_kot")),
    inCoins("Hunting", count("hunt"), coins("hunt"), coins("animal_sale")),
    inCoins("Guild raids", count("guild_raid"), coins("guild_raid"), coins("guild_raid_share")),
  ].filter(({ paidIn }) => paidIn > 0);
}
