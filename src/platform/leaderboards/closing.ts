import { command, idOf, Nothing, schemas, toInstant, z, type Command } from "guildhall/sdk";
import type { Bundle, CommandContext, Position, Reaction } from "guildhall/sdk";
import { boardPeriodOf, periodBoardId, periodResults, periodScores } from "../../engine/index.ts";
import { RANKED, scorerOf, suspendedScoresOf, suspendScores } from "../../engine/index.ts";
import { addBundles, kindOfPart, moneyIn } from "../../engine/index.ts";
import { leaveMessage } from "../inbox/index.ts";
import { remainderOf, shareOf } from "./rules/prizes.ts";

/** The winners that are remembered of a board with fewer prizes. */
const PODIUM = 3;
export const SWEPT_AT_ONCE = 200;
/** Sorts after every id. */
const LAST_ID = "~";

const Ending = z.strictObject({ board: z.string(), period: z.string(), endsAt: z.number() });
type Ending = z.output<typeof Ending>;

/** What every row with one sort value is owed. A timer of the first release has only the money. */
const Award = z.object({
  sort: z.number(),
  rank: z.int(),
  prize: schemas.Amounts,
  gives: schemas.Bundle.optional(),
  /** The items and rolls that could not be split, and how many of the rows have been swept. */
  remainder: schemas.Amounts.optional(),
  swept: z.int().optional(),
});
type Award = z.output<typeof Award>;
const Sweep = Ending.extend({ awards: z.array(Award) });

/** The data of `board_closed`. */
export interface BoardClosed {
  board: string;
  endedAt: string;
  /** `gives` is the whole prize, and `prize` the fixed money in it. */
  winners: {
    player: string;
    rank: number;
    score: number;
    prize: Record<string, number>;
    gives?: Bundle;
  }[];
}

/** The data of `prize_won`. */
export interface PrizeWon {
  board: string;
  rank: number;
  /** The money in `gained`. */
  prize: Record<string, number>;
  gained?: Record<string, number>;
}

/** The prize of the player at `index` in a tie, from 0. The first each get one of what is left over. */
const prizeAt = (index: number, share: Bundle, remainder: Award["remainder"] = {}): Bundle =>
  addBundles(
    share,
    ...Object.entries(remainder).map(([part, left]) => (index < left ? { [part]: 1 } : {})),
  );

const listOf = ({ board, period }: Ending): string => RANKED + periodBoardId(board, period);

function scheduleClosing(ctx: CommandContext, ending: Ending): void {
  ctx.schedule(`close ${listOf(ending)}`, {
    at: ending.endsAt,
    command: closePeriod,
    input: ending,
  });
}

/** Only a period with a score gets a timer, so a long outage leaves no empty ones to work off. */
export const onBoardEntered: Reaction = (ctx, { data }) => scheduleClosing(ctx, Ending.parse(data));

/** A new time zone or `until` moves the end of the running period. */
export async function openBoards(ctx: CommandContext): Promise<void> {
  for (const board of ctx.content.boards.values()) {
    const period = boardPeriodOf(ctx.content, board, ctx.now);
    if (!period) continue;
    const ending = { board: board.id, period: period.id, endsAt: period.endsAt };
    const [first] = await ctx.list(listOf(ending), { limit: 1 });
    if (first) scheduleClosing(ctx, ending);
  }
}

/** The last tie may run far past the top rows, so it is measured by the rank of whoever follows. */
async function listAwards(ctx: CommandContext, ending: Ending, top: Position[]): Promise<Award[]> {
  const list = listOf(ending);
  const prizes = ctx.content.boards.get(ending.board)?.gives ?? [];
  const ties = top
    .map(({ sort }, index) => ({ sort, rank: index + 1 }))
    .filter(({ sort }, index) => sort !== top[index - 1]?.sort);
  const after = { sort: top.at(-1)?.sort ?? 0, id: LAST_ID };
  const [follower] = await ctx.list(list, { after, limit: 1 });
  const beyond = 1 + (await ctx.countBefore(list, follower?.sort ?? 2 ** 54));
  const isItemOrRoll = (part: string): boolean =>
    ["item", "loot"].includes(kindOfPart(ctx.content, part) ?? "");
  return ties.map(({ sort, rank }, index) => {
    const size = (ties[index + 1]?.rank ?? beyond) - rank;
    const gives = shareOf(prizes, { rank, size });
    const remainder = remainderOf(prizes, { rank, size }, isItemOrRoll);
    return { sort, rank, prize: moneyIn(ctx.content.currencies, gives), gives, remainder };
  });
}

/** A freeze by the first release left its player's scores on the boards. True if any were found. */
async function suspendFrozen(ctx: CommandContext, rows: Position[]): Promise<boolean> {
  const keys = rows.map(({ id }) => scorerOf(id));
  const players = await ctx.subjects(keys);
  const frozen = keys.filter((_key, index) => players[index]?.frozen);
  for (const key of frozen) await suspendScores(ctx, key, true);
  return frozen.length > 0;
}

export const closePeriod: Command<typeof Ending, typeof Nothing, undefined> = command({
  name: "close_board_period",
  summary: "Fixes the winners and the prizes of a period that has ended.",
  access: "system",
  input: Ending,
  async run(ctx, ending) {
    const { board: id, period } = ending;
    // A period that was begun by a clock that ran ahead is closed before its date.
    const endedAt = Math.min(ending.endsAt, ctx.now);
    const board = ctx.content.boards.get(id);
    const last = await ctx.get(periodResults, id);
    if (last?.period === period) return {};
    const running = board && boardPeriodOf(ctx.content, board, ctx.now);
    if (running?.id === period) {
      scheduleClosing(ctx, { ...ending, endsAt: running.endsAt });
      return {};
    }

    const limit = Math.max(PODIUM, board?.gives?.length ?? 0);
    const top = await ctx.list(listOf(ending), { limit });
    if (await suspendFrozen(ctx, top)) {
      scheduleClosing(ctx, ending);
      return {};
    }
    const awards = await listAwards(ctx, ending, top);
    scheduleSweep(ctx, { ...ending, awards });
    if (!board) return {};

    const entries = await ctx.getMany(
      periodScores,
      top.map((row) => row.id),
    );
    const winners = top.map((row, index) => {
      const award = awards.find(({ sort }) => sort === row.sort) as Award;
      const { rank, prize, remainder } = award;
      const gives = prizeAt(index + 1 - rank, award.gives ?? prize, remainder);
      return { subject: scorerOf(row.id), rank, score: entries[index]?.score ?? 0, prize, gives };
    });
    if (endedAt >= (last?.endedAt ?? 0)) ctx.put(periodResults, id, { period, endedAt, winners });
    await announce(ctx, ending, winners.slice(0, PODIUM));
    return {};
  },
});

async function announce(
  ctx: CommandContext,
  { board, endsAt }: Ending,
  podium: (Omit<BoardClosed["winners"][number], "player"> & { subject: string })[],
): Promise<void> {
  const players = await ctx.subjects(podium.map(({ subject }) => subject));
  const winners = podium.flatMap(({ rank, score, prize, gives }, index) => {
    const player = players[index]?.name;
    return player === undefined ? [] : { player, rank, score, prize, gives };
  });
  const news: BoardClosed = { board, endedAt: toInstant(endsAt), winners };
  ctx.notify(null, "board_closed", news);
}

function scheduleSweep(ctx: CommandContext, input: z.output<typeof Sweep>): void {
  ctx.schedule(`sweep ${listOf(input)}`, { at: ctx.now, command: sweepPeriod, input });
}

async function pay(ctx: CommandContext, board: string, to: string, award: Award): Promise<void> {
  const { currencies } = ctx.content;
  const { rank, gives: share = moneyIn(currencies, award.prize), remainder, swept = 0 } = award;
  const gives = prizeAt(swept, share, remainder);
  const [winner] = await ctx.subjects([to]);
  if (Object.keys(gives).length === 0 || !winner || winner.frozen) return;
  const gained = await ctx.give(gives, { reason: `prize:${board}`, subject: to, capped: true });
  const prize = moneyIn(currencies, gained);
  ctx.emit("prize_won", { board, rank }, to);
  ctx.notify(idOf(to), "prize_won", { board, rank, prize, gained } satisfies PrizeWon);
  await leaveMessage(ctx, idOf(to), { key: "top.won", params: { board, rank }, paid: gained });
}

/** A score is deleted in the transaction that pays it, so it is paid once. */
export const sweepPeriod: Command<typeof Sweep, typeof Nothing, undefined> = command({
  name: "sweep_board_period",
  summary: "Pays and deletes some of the scores of a period that was closed.",
  access: "system",
  input: Sweep,
  async run(ctx, sweep) {
    const rows = await ctx.list(listOf(sweep), { limit: SWEPT_AT_ONCE });
    const entries = await ctx.getMany(
      periodScores,
      rows.map(({ id }) => id),
    );
    const awards = sweep.awards.map((award) => ({ swept: 0, ...award }));
    for (const [index, { id, sort }] of rows.entries()) {
      const award = awards.find((each) => each.sort === sort);
      if (award && entries[index]) {
        // A refusal would otherwise end the timer, and leave everyone after this player unpaid.
        await ctx.attempt((part) => pay(part, sweep.board, scorerOf(id), award));
        award.swept++;
      }
      ctx.remove(periodScores, id);
    }
    const suspended = await ctx.list(suspendedScoresOf(sweep.board, sweep.period), {
      limit: SWEPT_AT_ONCE,
    });
    for (const { id } of suspended) ctx.remove(periodScores, id);
    if (Math.max(rows.length, suspended.length) === SWEPT_AT_ONCE) {
      scheduleSweep(ctx, { ...sweep, awards });
    }
    return {};
  },
});
