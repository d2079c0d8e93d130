// Finished matches. Each person keeps a copy of their own, with their review and their link.

import { defineDocument, Refusal, timesAt, z } from "guildhall/sdk";
import type { CommandContext, Listing, QueryContext } from "guildhall/sdk";
import { dailyScoreOf } from "./rules/daily.ts";
import { scoreOf } from "./rules/match.ts";
import type { Ending as MatchEnding } from "./rules/rewards.ts";
import { seatsOf } from "./rules/seats.ts";
import { ByTeam, Ending, League, Mode, Players, Seat } from "./schemas.ts";
import { hokmSettings } from "./settings.ts";
import { Name, peopleAt, type RunningTable, type Sitter } from "./state.ts";

/** The matches that wait for their review, in the order of asking. */
export const REVIEW_QUEUE = "built_in_hokm_reviews";

/** Newest first. */
export const historyOf = (player: string): string => `built_in_hokm_history:${player}`;

/** Its round and move, the best move in notation, the cost, both chances, and whether it is a mistake. */
const StoredVerdict = z.tuple([
  z.int(),
  z.int(),
  z.string(),
  z.number(),
  z.tuple([z.int(), z.int()]).nullable(),
  z.boolean(),
]);
export type StoredVerdict = z.output<typeof StoredVerdict>;
export const Verdicts = z.array(StoredVerdict);

const PastMatch = z.object({
  table: z.string(),
  player: z.string(),
  seat: Seat,
  /** The id of the command that ended it. */
  order: z.int(),
  endedAt: z.number(),
  mode: Mode,
  league: League.nullable(),
  players: Players,
  /** A person is only an id, so that a new name or a deletion shows in everyone's history. */
  seats: z.array(z.union([z.string(), z.object({ name: Name, avatar: z.string().nullable() })])),
  score: ByTeam,
  ending: Ending,
  daily: z.object({ day: z.int(), score: z.int() }).nullable(),
  /** In notation. */
  rounds: z.array(z.string()),
  missed: z.array(z.int()),
  link: z.string().nullable(),
  /** It is done once it has `total` verdicts, one for each of the player's decisions. */
  review: z.object({ order: z.int(), total: z.int(), verdicts: Verdicts }).nullable(),
});
export type PastMatch = z.output<typeof PastMatch>;

export const isBeingReviewed = ({ review }: PastMatch): boolean =>
  review !== null && review.verdicts.length < review.total;

export const pastMatches = defineDocument({
  kind: "built_in_hokm_match",
  version: 1,
  correctClock: timesAt({ instants: ["endedAt"], days: ["daily.day"] }),
  schema: PastMatch,
  listings: (match): Listing[] => [
    [historyOf(match.player), -match.order],
    ...(isBeingReviewed(match) ? [[REVIEW_QUEUE, match.review?.order ?? 0] as const] : []),
  ],
});

/** The id of the past match that a shared link opens. */
export const links = defineDocument({ kind: "built_in_hokm_link", version: 1, schema: z.string() });

export const idOfMatch = ({ player, table }: Pick<PastMatch, "player" | "table">): string =>
  `${player} ${table}`;

export const putMatch = (ctx: CommandContext, match: PastMatch): void =>
  ctx.put(pastMatches, idOfMatch(match), match);

/** Deletes all but a player's newest `spared` matches. */
export async function pruneHistory(
  ctx: CommandContext,
  player: string,
  spared: number,
): Promise<void> {
  const ids = (await ctx.listAll(historyOf(player))).slice(spared);
  for (const match of await ctx.getMany(pastMatches, ids)) {
    if (match?.link) ctx.remove(links, match.link);
  }
  for (const id of ids) ctx.remove(pastMatches, id);
}

export async function addToHistories(
  ctx: CommandContext,
  table: RunningTable,
  ending: MatchEnding,
): Promise<void> {
  const { match, mode, league, players, missed, daily } = table;
  if (!match.record) return;
  const seats = seatsOf(players).map((seat) => {
    const { player, name, avatar } = table.seats[seat] as Sitter;
    return player ?? { name, avatar };
  });
  for (const { seat, player } of peopleAt(table)) {
    await pruneHistory(ctx, player, ctx.settings(hokmSettings).matchesKept - 1);
    putMatch(ctx, {
      ...{ table: table.id, player, seat, order: ctx.id, endedAt: ctx.now },
      ...{ mode, league, players, seats, score: scoreOf(match), ending, missed },
      daily: daily && { day: daily.day, score: dailyScoreOf(match.results) },
      rounds: match.record,
      link: null,
      review: null,
    });
  }
}

/** Whether others may still have these cards to play. */
export const isTodaysDeal = (ctx: QueryContext, { daily }: PastMatch): boolean =>
  daily !== null && daily.day >= ctx.today.number;

/** Giving the daily deal up must not be a quick way to see all its hands. */
export const isSealed = (ctx: QueryContext, match: PastMatch): boolean =>
  isTodaysDeal(ctx, match) && match.ending.forfeit;

/** One of the player's own matches, whose cards they may see. */
export async function ownPastMatch(ctx: QueryContext, table: string): Promise<PastMatch> {
  const match = await ctx.get(pastMatches, idOfMatch({ player: ctx.player, table }));
  if (!match) throw new Refusal("unknown_hokm_match");
  if (isSealed(ctx, match)) throw new Refusal("hokm_deal_open");
  return match;
}
