import { MINT, playerKey, XP, type CommandContext, type QueryContext } from "guildhall/sdk";
import { noteRankedWin } from "./opponents.ts";
import { FULL_MATCH } from "./rules/match.ts";
import { ratingChange } from "./rules/ranks.ts";
import { creditOf, isWalkover, kotBonusFor, xpFor } from "./rules/rewards.ts";
import type { Credit, Ending } from "./rules/rewards.ts";
import { seatAfter, SEATS, teamOf, type Seat } from "./rules/seats.ts";
import type { Reward } from "./schemas.ts";
import { COINS, hokmSettings } from "./settings.ts";
import { amendVisitor, ESCROW, unrankedToday, visitorOf } from "./state.ts";
import type { RunningTable, Table } from "./state.ts";
import { standingOf } from "./views.ts";

export const moveCoins = (
  ctx: CommandContext,
  from: string,
  to: string,
  amount: number,
  reason: string,
): Promise<void> => ctx.transfer({ from, to, currency: COINS, amount, reason });

export interface Outcome extends Credit {
  won: boolean;
  /** What the stake gained or cost. It has been moved already. */
  stake: number;
  xpFactor: number;
  /** Null when the rating does not move. */
  opponentRating: number | null;
}

const newKeys = (before: object, after: object): string[] =>
  Object.keys(after).filter((key) => !Object.hasOwn(before, key));

/** A full purse must not keep a match from ending for the other three. */
const roomFor = async (ctx: QueryContext, key: string, amount: number): Promise<number> =>
  Math.min(amount, await ctx.headroom(COINS, key));

/** Pays one player all that follows from a match, here or elsewhere, and says what it came to. */
export async function reward(ctx: CommandContext, key: string, outcome: Outcome): Promise<Reward> {
  const { won, tally, stake, opponentRating } = outcome;
  const settings = ctx.settings(hokmSettings);
  const [subject, unlocks] = [await ctx.subject(key), await ctx.unlocks(key)];
  const before = standingOf(ctx, subject);

  const bonus = tally ? kotBonusFor(tally, stake, settings.kotBonusPercent) : 0;
  const terms = { subject: key, capped: true };
  const { [COINS]: kotBonus = 0 } = await ctx.give(
    { [COINS]: bonus },
    { ...terms, reason: "hokm_kot" },
  );
  const coinsSoFar = await ctx.balance(COINS, key);

  const xp = tally && outcome.earnsXp ? xpFor(tally, settings.xp, outcome.xpFactor) : 0;
  if (tally) ctx.emit("hokm_played", tally, key);
  await ctx.give({ [XP]: xp }, { ...terms, reason: "hokm_winnings" });
  if (opponentRating !== null) {
    const rating = before.rating + ratingChange(before.rating, opponentRating, won);
    ctx.emit("hokm_rated", { rating, peak: Math.max(rating, before.rating) }, key);
  }
  await ctx.settle();

  const rewarded = await ctx.subject(key);
  const after = standingOf(ctx, rewarded);
  const achievementCoins = (await ctx.balance(COINS, key)) - coinsSoFar;
  return {
    won,
    counted: tally !== null,
    coins: stake + kotBonus + achievementCoins,
    stake,
    kotBonus,
    achievementCoins,
    xp,
    rating: after.rating - before.rating,
    before,
    after,
    unlocked: newKeys(unlocks, await ctx.unlocks(key)),
    items: newKeys(subject.items, rewarded.items),
  };
}

/** The mint stakes for a bot, and takes what a bot wins. */
async function purseOf(ctx: QueryContext, table: Table, seat: Seat): Promise<string> {
  const player = table.seats[seat]?.player;
  return player && (await ctx.exists(playerKey(player))) ? playerKey(player) : MINT;
}

export async function holdStakes(ctx: CommandContext, table: Table): Promise<void> {
  for (const seat of SEATS) {
    await moveCoins(ctx, await purseOf(ctx, table, seat), ESCROW, table.stake, "hokm_stake");
  }
}

async function creditSeat(
  ctx: CommandContext,
  table: RunningTable,
  ending: Ending,
  { seat, player }: { seat: Seat; player: string },
): Promise<Credit> {
  if (table.league) return creditOf(table.match, ending, seat, { ranked: true, counts: true });
  const visitor = await visitorOf(ctx, player);
  const count = unrankedToday(ctx, visitor);
  const counts = table.target === FULL_MATCH && count < ctx.settings(hokmSettings).unrankedPerDay;
  const credit = creditOf(table.match, ending, seat, { ranked: false, counts });
  if (counts && credit.tally && table.match.results.length > 0) {
    const day = Math.max(ctx.today.number, visitor.unranked?.day ?? 0);
    await amendVisitor(ctx, player, { unranked: { day, count: count + 1 } });
  }
  return credit;
}

async function paySeat(
  ctx: CommandContext,
  table: RunningTable,
  ending: Ending,
  seat: Seat,
): Promise<Reward | null> {
  const { league, stake, seats } = table;
  const won = teamOf(seat) === ending.winner;
  const purse = await purseOf(ctx, table, seat);
  const share = won ? 2 * stake : 0;
  const gainsNothing = won && isWalkover(table.match, ending);
  const paid = purse === MINT ? 0 : await roomFor(ctx, purse, gainsNothing ? stake : share);
  await moveCoins(ctx, ESCROW, purse, paid, "hokm_winnings");
  await moveCoins(ctx, ESCROW, MINT, share - paid, "hokm_winnings");

  const player = seats[seat]?.player;
  if (!player || purse === MINT) return null;
  const ratingAt = (steps: number): number => seats[seatAfter(seat, steps)]?.rating ?? 0;
  return reward(ctx, purse, {
    ...(await creditSeat(ctx, table, ending, { seat, player })),
    won,
    stake: paid - stake,
    xpFactor: league ? ctx.settings(hokmSettings).leagues[league].xpFactor : 1,
    opponentRating: league && !gainsNothing ? (ratingAt(1) + ratingAt(3)) / 2 : null,
  });
}

export async function payTable(
  ctx: CommandContext,
  table: RunningTable,
  ending: Ending,
): Promise<Table["rewards"]> {
  if (table.league && !isWalkover(table.match, ending)) {
    await noteRankedWin(ctx, table.seats, ending.winner);
  }
  const rewards: Table["rewards"] = [null, null, null, null];
  for (const seat of SEATS) rewards[seat] = await paySeat(ctx, table, ending, seat);
  return rewards;
}
