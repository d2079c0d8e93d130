import { z } from "zod";
import { timesAt } from "../ledger/storage/clock-correction.ts";
import type { Board, Definitions } from "../content/definitions.ts";
import type { PeriodicBoard } from "../content/live-ops-index.ts";
import type { ProgressionWrites } from "./context.ts";
import { defineStored } from "../ledger/storage/documents.ts";
import { boardList } from "../ledger/leaderboards.ts";
import { everyListed } from "../ledger/storage/paging.ts";
import { periodOf } from "../../common/periods.ts";
import { Amounts, BundleView } from "../../common/schemas.ts";
import type { GameEvent } from "./events.ts";
import { foldScore } from "./stats.ts";

export interface BoardPeriod {
  readonly id: string;
  readonly endsAt: number;
}

/** Undefined for a board that never ends, and for one that has ended for good. */
export function boardPeriodOf(
  { calendar }: Definitions,
  { every, until }: Board,
  now: number,
): BoardPeriod | undefined {
  const last = until === undefined ? Infinity : Date.parse(until);
  if (now >= last || (!every && !until)) return undefined;
  const { id, endsAt } = every ? periodOf(now, every, calendar) : { id: "once", endsAt: last };
  return { id, endsAt: Math.min(endsAt, last) };
}

/** Each period is ranked as a board of its own, under this id. */
export const periodBoardId = (board: string, period: string): string => `${board}.${period}`;
export const scoreId = (board: string, period: string, subject: string): string =>
  `${periodBoardId(board, period)}.${subject}`;
/** The list of a subject's scores that are not paid yet. */
export const scoresOf = (subject: string): string => `scores:${subject}`;
/** The list of a period's scores that stand off its board. */
export const suspendedScoresOf = (board: string, period: string): string =>
  `built_in_suspended:${periodBoardId(board, period)}`;
export const scorerOf = (id: string): string => id.split(".").slice(2).join(".");

/**
 * One player's score in one period. It stands apart from the player, so that play in the next
 * period cannot disturb it before its prize is paid. Paying it deletes it.
 */
export const periodScores = defineStored({
  kind: "period_score",
  version: 1,
  schema: z.object({
    board: z.string(),
    period: z.string(),
    score: z.number(),
    run: z.number().optional(),
    /** Set while its player is frozen. It then takes no place. */
    suspended: z.boolean().optional(),
  }),
  listings({ board, period, score, suspended }, id, content) {
    const order = content.boards.get(board)?.order ?? "highest";
    return [
      suspended
        ? [suspendedScoresOf(board, period), 0]
        : boardList({ id: periodBoardId(board, period), order }, score),
      [scoresOf(scorerOf(id)), 0],
    ];
  },
});

/** By board: how its last period with any scores ended. */
export const periodResults = defineStored({
  kind: "period_result",
  version: 1,
  correctClock: timesAt({ instants: ["endedAt"] }),
  schema: z.object({
    period: z.string(),
    endedAt: z.number(),
    winners: z.array(
      z.object({
        subject: z.string(),
        rank: z.int(),
        score: z.number(),
        prize: Amounts,
        /** The whole prize, of which `prize` is the fixed money. The first release stored none. */
        gives: BundleView.optional(),
      }),
    ),
  }),
});

/** Takes a subject's unpaid scores off their boards, or puts them back. */
export async function suspendScores(
  ctx: ProgressionWrites,
  subject: string,
  suspended: boolean,
): Promise<void> {
  for (const id of await everyListed(ctx, scoresOf(subject))) {
    const score = await ctx.get(periodScores, id);
    if (score) ctx.put(periodScores, id, { ...score, suspended: suspended || undefined });
  }
}

/** A player's first score of a period emits `board_entered`, on which its closing is scheduled. */
export async function scoreOnBoard(
  ctx: ProgressionWrites,
  board: PeriodicBoard,
  { subject, data }: GameEvent,
): Promise<void> {
  const period = boardPeriodOf(ctx.content, board, ctx.now);
  if (!period) return;
  const id = scoreId(board.id, period.id, subject);
  const before = await ctx.get(periodScores, id);
  const folded = foldScore(before ?? {}, board.measure, data);
  // A score of 0 does not put a player on a board, or earn a prize.
  if (!folded || (!before && folded.score === 0 && board.order === "highest")) return;

  // A process whose clock is behind must not reopen a period that another has closed.
  const last = await ctx.get(periodResults, board.id);
  if (last && (last.period === period.id || ctx.now < last.endedAt)) return;

  const { frozen: suspended } = await ctx.subject(subject);
  ctx.put(periodScores, id, { board: board.id, period: period.id, ...folded, suspended });
  if (before) return;
  ctx.emit("board_entered", { board: board.id, period: period.id, endsAt: period.endsAt }, subject);
}
