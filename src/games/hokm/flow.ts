// Keeps a match moving. After every change the table either waits for a person, with a clock, or
// sets the timer that plays a bot's move or deals the next round.

import { between, command, defineTask, effect, SECOND, unwrap, z } from "guildhall/sdk";
import type { CommandContext } from "guildhall/sdk";
import { botSticker, inviteBot } from "./bots.ts";
import { scoreDaily } from "./daily.ts";
import { addToHistories } from "./history.ts";
import { publish, tellTable } from "./notices.ts";
import { holdStakes, payTable } from "./payout.ts";
import { dealNextRound, makeMove, phaseOf, startMatch, winnerOf } from "./rules/match.ts";
import { ordinaryMove } from "./rules/ordinary-bot.ts";
import { endingOf } from "./rules/rewards.ts";
import { legalCards, seatToAct, stageOf, type Move, type Round } from "./rules/round.ts";
import { seatsOf, type Seat, type Team } from "./rules/seats.ts";
import type { Question, think } from "./rules/strong-bot.ts";
import { sightOf } from "./rules/view.ts";
import {
  Card,
  Move as AnyMove,
  Seat as SeatNumber,
  Suit,
  TableId,
  TwoPlayerSight,
} from "./schemas.ts";
import { closeWhenIdle, timerOf } from "./seating.ts";
import { hokmSettings } from "./settings.ts";
import {
  amendSitter,
  isInPlay,
  NOBODY_AWAITED,
  tables,
  type RunningTable,
  type Table,
} from "./state.ts";
import { hasClock, isAway } from "./views.ts";

const SEARCH = defineTask<typeof think>(import.meta.url, "./rules/strong-bot.ts", "think");

const Turn = z.strictObject({ table: TableId, turn: z.int() });

/** Bots take the empty seats, the stakes are held, and the cards are dealt. */
export async function begin(ctx: CommandContext, waiting: Table): Promise<Table> {
  const seats: Table["seats"] = [...waiting.seats];
  const { players, strength, target } = waiting;
  for (const seat of seatsOf(players)) seats[seat] ??= inviteBot(ctx, strength, seats);
  const match = startMatch(target, ctx.random, players);
  const table = { ...waiting, seats, awaited: NOBODY_AWAITED, code: null, match };
  await holdStakes(ctx, table);
  return carryOn(ctx, table);
}

export async function finish(
  ctx: CommandContext,
  table: RunningTable,
  winner: Team,
  forfeit: boolean,
): Promise<Table> {
  const ending = endingOf(table.match, winner, forfeit);
  const rewards = table.daily ? table.rewards : await payTable(ctx, table, ending);
  await scoreDaily(ctx, table);
  await addToHistories(ctx, table, ending);
  closeWhenIdle(ctx, table);
  return publish<Table>(ctx, { ...table, ending, rewards, deadline: null, votes: [null, null] });
}

export function withMove(
  ctx: CommandContext,
  table: RunningTable,
  seat: Seat,
  move: Move,
): RunningTable {
  const match = unwrap(makeMove(table.match, seat, move));
  const { taken } = match.round;
  const taker = taken.length > table.match.round.taken.length ? taken.at(-1)?.winner : undefined;
  if (taker !== undefined && !table.seats[taker]?.player) {
    const cheer = botSticker(ctx);
    if (cheer) tellTable(ctx, table, "hokm_sticker", { table: table.id, seat: taker, ...cheer });
  }
  return { ...table, match };
}

/** Does what nobody else will: deals the next round, or plays the seat whose turn it is. */
function step(ctx: CommandContext, table: RunningTable, chosen?: Move): RunningTable {
  const { match } = table;
  if (phaseOf(match) === "round_over") return { ...table, match: dealNextRound(match, ctx.random) };
  const seat = seatToAct(match.round);
  const missed = table.seats[seat]?.player ? [...table.missed, match.turn] : table.missed;
  return withMove(
    ctx,
    { ...table, missed },
    seat,
    chosen ?? ordinaryMove(sightOf(match.round, seat)),
  );
}

/** The seat of the person whom the table waits for, if it waits for one. */
function personToAct(ctx: CommandContext, { match, seats }: RunningTable): Seat | undefined {
  const seat = seatToAct(match.round);
  const sitter = seats[seat];
  const waits = phaseOf(match) !== "round_over" && sitter?.player && !isAway(ctx, sitter);
  return waits ? seat : undefined;
}

/** Long enough for people to see the last thing that happened. */
function pauseFor(ctx: CommandContext, { match }: RunningTable): number {
  const { botMs, trickMs, trumpMs, roundMs } = ctx.settings(hokmSettings).pace;
  if (phaseOf(match) === "round_over") return roundMs;
  const isDrawing = ["discard", "draw"].includes(stageOf(match.round));
  if (isDrawing || match.round.trick.cards.length > 0) return botMs;
  return botMs + (match.round.taken.length > 0 ? trickMs : trumpMs);
}

function needsSearch(round: Round, seat: Seat): boolean {
  const stage = stageOf(round);
  if (stage === "play") return legalCards(round.hands[seat], round.trick).length > 1;
  return stage === "trump";
}

/** At the daily deal a bot's luck follows from the position, so the same play meets the same reply. */
function questionFor(ctx: CommandContext, table: RunningTable, samples: number): Question {
  const { match, daily } = table;
  const sight = sightOf(match.round, seatToAct(match.round));
  if (!daily) return { sight, samples, seed: between(ctx.random, 0, 2 ** 31 - 1) };
  const seed = daily.seed + 100 * match.results.length + sight.played.length;
  return { sight, samples: daily.samples, seed, repeatable: true };
}

/** Sets the timer for a move that no person will make. False when it can be made at once. */
function setBotTimer(ctx: CommandContext, table: RunningTable): boolean {
  const { match, strength } = table;
  const seat = seatToAct(match.round);
  const at = ctx.now + pauseFor(ctx, table);
  const turn = { table: table.id, turn: match.turn };
  // A held seat is played by the ordinary bot, so that walking away is never the strongest play.
  const isBot = phaseOf(match) !== "round_over" && !table.seats[seat]?.player;
  if (isBot && strength !== "ordinary" && needsSearch(match.round, seat)) {
    const samples = ctx.settings(hokmSettings).samples[strength];
    const input = { ...turn, ...questionFor(ctx, table, samples) };
    ctx.schedule(timerOf(table), { at, command: searchMove, input });
    return true;
  }
  if (at > ctx.now) ctx.schedule(timerOf(table), { at, command: moveOn, input: turn });
  return at > ctx.now;
}

function setClock(ctx: CommandContext, table: RunningTable): number | null {
  if (!hasClock(table)) {
    ctx.cancel(timerOf(table));
    return null;
  }
  const at = ctx.now + ctx.settings(hokmSettings).turnSeconds * SECOND;
  const input = { table: table.id, turn: table.match.turn };
  ctx.schedule(timerOf(table), { at, command: moveOn, input });
  return at;
}

/** Publishes a table whose turn has changed, and arranges what comes next. */
export async function carryOn(ctx: CommandContext, changed: RunningTable): Promise<Table> {
  for (let table = changed; ; table = step(ctx, table)) {
    const winner = winnerOf(table.match);
    if (winner !== null) return finish(ctx, table, winner, false);
    if (personToAct(ctx, table) !== undefined) {
      return publish(ctx, { ...table, deadline: setClock(ctx, table) });
    }
    table = publish(ctx, { ...table, deadline: null });
    if (setBotTimer(ctx, table)) return table;
  }
}

export const moveOn = command({
  name: "move_hokm_on",
  summary: "Plays a bot's move or a missed turn, or deals the next round.",
  access: "system",
  input: Turn.extend({ move: AnyMove.optional() }),
  async run(ctx, { table: id, turn, move }): Promise<Record<string, never>> {
    const table = await ctx.get(tables, id);
    if (!table || !isInPlay(table) || table.match.turn !== turn) return {};
    const late = personToAct(ctx, table);
    const noted =
      late === undefined
        ? table
        : amendSitter(table, late, { missed: (table.seats[late]?.missed ?? 0) + 1 });
    await carryOn(ctx, step(ctx, noted, move));
    return {};
  },
});

export const searchMove = effect({
  name: "search_hokm_move",
  summary: "Searches for a bot's move on a worker thread, from its seat's sight alone.",
  access: "system",
  input: Turn.extend({
    sight: z.strictObject({
      seat: SeatNumber,
      hakem: SeatNumber,
      trump: Suit.nullable(),
      hand: z.array(Card),
      played: z.array(Card),
      twoPlayer: TwoPlayerSight.optional(),
    }),
    samples: z.int(),
    seed: z.int(),
    repeatable: z.boolean().optional(),
  }),
  async run(ctx, { table, turn, ...question }): Promise<Record<string, never>> {
    // Should the search fail, the ordinary bot's move keeps the table going. A search that must be
    // the same for everyone is tried again instead.
    const move = await ctx.offThread(SEARCH, question).catch((error: unknown) => {
      if (question.repeatable) throw error;
      ctx.engine.onError(error);
      return undefined;
    });
    await ctx.call(moveOn, { table, turn, move });
    return {};
  },
});
