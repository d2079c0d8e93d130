import { command, query, Refusal, schemas, toInstant, z, type QueryContext } from "guildhall/sdk";
import { DAILY_BOARD } from "../daily-content.ts";
import { dealInPlay, todaysDeal } from "../daily.ts";
import { carryOn } from "../flow.ts";
import { personOf } from "../opponents.ts";
import { startFixedMatch } from "../rules/match.ts";
import { bySeat } from "../rules/seats.ts";
import { Strength, TableView } from "../schemas.ts";
import { emptyTable } from "../seating.ts";
import { hokmSettings } from "../settings.ts";
import { amendVisitor, visitorOf, visitors, type Visitor } from "../state.ts";
import { viewTable } from "../views.ts";
import { takeSeat } from "./tables.ts";

const DailyView = z.object({
  status: z
    .enum(["open", "locked", "playing", "played"])
    .describe("It is `locked` for a newcomer where the deal is kept from them."),
  endsAt: schemas.Instant,
  rounds: z.int(),
  bots: Strength,
  match: z.string().nullable().describe("The id of the player's table, and later of their match."),
  score: z.int().nullable(),
  place: z.int().nullable().describe("On the board `hokm_daily`."),
  newcomer: z.object({ matches: z.int(), hours: z.int() }).describe("What unlocks it."),
});

async function todaysAttempt(ctx: QueryContext): Promise<Visitor["daily"]> {
  const { daily } = await visitorOf(ctx);
  return daily && daily.day >= ctx.today.number ? daily : undefined;
}

/** A throwaway guest can learn the cards by playing them, so no newcomer plays for a prize. */
async function isLocked(ctx: QueryContext): Promise<boolean> {
  const hasPrizes = Boolean(ctx.content.boards.get(DAILY_BOARD)?.gives?.length);
  if (ctx.settings(hokmSettings).daily.newcomers && !hasPrizes) return false;
  return (await personOf(ctx, ctx.player)).isNewcomer;
}

export const readDaily = query({
  name: "read_hokm_daily",
  summary: "Tells whether a player has played today's deal, and how they did.",
  route: "GET /v1/players/{id}/hokm/daily",
  access: "self",
  uses: [visitors],
  result: DailyView,
  async run(ctx): Promise<z.input<typeof DailyView>> {
    const { daily, newcomer } = ctx.settings(hokmSettings);
    const deal = await dealInPlay(ctx);
    const attempt = await todaysAttempt(ctx);
    const board = ctx.content.boards.get(DAILY_BOARD);
    const unplayed = (await isLocked(ctx)) ? "locked" : "open";
    return {
      status: attempt ? (attempt.score === null ? "playing" : "played") : unplayed,
      endsAt: toInstant(ctx.today.endsAt),
      rounds: deal?.decks.length ?? daily.rounds,
      bots: deal?.strength ?? daily.bots,
      match: attempt?.table ?? null,
      score: attempt?.score ?? null,
      place: (board && (await ctx.standing(board))?.rank) ?? null,
      newcomer,
    };
  },
});

export const startDaily = command({
  name: "start_hokm_daily",
  summary: "Seats a player at today's deal, which each may begin once.",
  route: "POST /v1/players/{id}/hokm/daily",
  access: "self",
  uses: [visitors],
  result: TableView,
  async run(ctx) {
    if (await todaysAttempt(ctx)) throw new Refusal("hokm_daily_played");
    if (await isLocked(ctx)) {
      throw new Refusal("hokm_daily_locked", ctx.settings(hokmSettings).newcomer);
    }
    const { decks, strength, bots, ...daily } = await todaysDeal(ctx);
    const match = startFixedMatch(decks);
    const id = String(ctx.id);
    const seats = bySeat((seat) => bots[seat - 1] ?? null);
    const empty = emptyTable({ id, mode: "daily", target: match.target, strength, daily, seats });
    const table = await takeSeat(ctx, empty, 0);
    await amendVisitor(ctx, ctx.player, { daily: { day: daily.day, table: id, score: null } });
    return viewTable(ctx, await carryOn(ctx, { ...table, match }), 0);
  },
});
