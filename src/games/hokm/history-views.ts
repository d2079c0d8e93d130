// What a client sees of a finished match.

import { FORMER_PLAYER, inventory, playerKey, schemas, toInstant, z } from "guildhall/sdk";
import type { QueryContext } from "guildhall/sdk";
import { isBeingReviewed, isSealed, isTodaysDeal, type PastMatch } from "./history.ts";
import { readMove, readRound } from "./rules/notation.ts";
import { costliest } from "./rules/review.ts";
import { ByTeam, Card, Ending, League, Mode, Move, Players, Seat } from "./schemas.ts";

const ReviewStatus = z.enum(["none", "waiting", "done"]);

const Finished = z.object({
  endedAt: schemas.Instant,
  mode: Mode,
  league: League.nullable(),
  players: Players,
  seat: Seat.describe("Of the player whose match it is."),
  seats: z.array(z.object({ name: z.string(), bot: z.boolean(), avatar: z.string().nullable() })),
  score: ByTeam,
  ending: Ending,
  dailyScore: z.int().nullable(),
});
type Finished = z.output<typeof Finished>;

export const MatchSummary = Finished.extend({
  id: z.string().describe("Its table's."),
  sealed: z.boolean().describe("A daily deal that was given up opens when its day ends."),
  shareable: z.boolean().describe("A daily deal can be shared when its day ends."),
  review: ReviewStatus,
});
export type MatchSummary = z.output<typeof MatchSummary>;

export const Replay = Finished.extend({
  rounds: z.array(
    z.object({
      hakem: Seat,
      deck: z.array(Card).describe("Dealt from the hakem on: five each, then twice four each."),
      moves: z.array(Move),
    }),
  ),
});
export type Replay = z.output<typeof Replay>;

const ReviewedMove = z.object({
  round: z.int().describe("An index into the replay's `rounds`, as `move` is into its `moves`."),
  move: z.int(),
  played: Move,
  best: Move.describe("The strong bot's choice, from what the player could see."),
  cost: z.number().describe("In points, on average. A won round turned into a lost one is 2."),
  chances: z
    .object({ played: z.int(), best: z.int() })
    .nullable()
    .describe("Of taking the round, in percent. Null when there was no real choice."),
  mistake: z.boolean().describe("The cost is large, and beyond the search's noise."),
});
export type ReviewedMove = z.output<typeof ReviewedMove>;

export const Review = z.object({
  status: ReviewStatus,
  done: z.int(),
  total: z.int(),
  mistakes: z.array(ReviewedMove).describe("The five costliest, the worst first."),
  moves: z.array(ReviewedMove).describe("Each of the player's cards and trump calls."),
});
export type Review = z.output<typeof Review>;

const statusOf = (match: PastMatch): Review["status"] =>
  isBeingReviewed(match) ? "waiting" : match.review ? "done" : "none";

async function viewSeats(ctx: QueryContext, match: PastMatch): Promise<Finished["seats"]> {
  const keys = match.seats.flatMap((seat) => (typeof seat === "string" ? playerKey(seat) : []));
  const people = await ctx.subjects(keys);
  return match.seats.map((seat) => {
    if (typeof seat !== "string") return { ...seat, name: seat.name[ctx.locale], bot: true };
    const person = people[keys.indexOf(playerKey(seat))];
    // Someone who came back under the id of a deleted player is not in that player's matches.
    if (!person || person.createdAt > match.endedAt) {
      return { name: FORMER_PLAYER[ctx.locale], bot: false, avatar: null };
    }
    const avatar = inventory.wornItem(ctx.content, person, "avatar")?.id ?? null;
    return { name: person.name, bot: false, avatar };
  });
}

async function viewFinished(ctx: QueryContext, match: PastMatch): Promise<Finished> {
  const { mode, league, players, seat, score, ending } = match;
  return {
    ...{ endedAt: toInstant(match.endedAt), mode, league, players, seat, score, ending },
    seats: await viewSeats(ctx, match),
    dailyScore: match.daily?.score ?? null,
  };
}

export const viewSummary = async (ctx: QueryContext, match: PastMatch): Promise<MatchSummary> => ({
  id: match.table,
  ...(await viewFinished(ctx, match)),
  sealed: isSealed(ctx, match),
  shareable: !isTodaysDeal(ctx, match),
  review: statusOf(match),
});

export const viewReplay = async (ctx: QueryContext, match: PastMatch): Promise<Replay> => ({
  ...(await viewFinished(ctx, match)),
  rounds: match.rounds.map(readRound),
});

export function viewReview(match: PastMatch): Review {
  const { total = 0, verdicts = [] } = match.review ?? {};
  const status = statusOf(match);
  const rounds = match.rounds.map(readRound);
  const moves = (status === "done" ? verdicts : []).map(
    ([round, move, best, cost, percents, mistake]) => {
      const played = rounds[round]?.moves[move] as ReviewedMove["played"];
      const chances = percents && { played: percents[0], best: percents[1] };
      return { round, move, played, best: readMove(best), cost, chances, mistake };
    },
  );
  return { status, done: verdicts.length, total, mistakes: costliest(moves), moves };
}
