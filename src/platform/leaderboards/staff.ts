import { z } from "zod";
import { boardPeriodOf, command, isPeriodic, noteInStaffLog, pageOf } from "../../engine/index.ts";
import { PageRequest, paginate, periodScores, query, Reference } from "../../engine/index.ts";
import { Refusal, requireHigherRole, scoreId, StaffReason, subjects } from "../../engine/index.ts";
import type { Board, QueryContext } from "../../engine/index.ts";
import { playersBoard } from "./operations.ts";

/** Balances and lifetime XP are more than scores, so they are corrected in other ways. */
export const hasRemovableScores = (board: Board): boolean =>
  board.subject === "player" && (isPeriodic(board) || (board.stat ?? "xp") !== "xp");

function runningScoreId(ctx: QueryContext, board: Board): string | undefined {
  const period = boardPeriodOf(ctx.content, board, ctx.now);
  return period && scoreId(board.id, period.id, ctx.self);
}

/** Unlike a standing, it includes the score of a frozen player. */
async function scoreOn(ctx: QueryContext, board: Board): Promise<number | undefined> {
  if (!isPeriodic(board)) return (await ctx.subject()).stats[board.stat ?? ""];
  const id = runningScoreId(ctx, board);
  return id === undefined ? undefined : (await ctx.get(periodScores, id))?.score;
}

export const listScores = query({
  name: "list_scores",
  summary: "Lists a player's scores that staff can strike from their boards.",
  route: "GET /v1/staff/players/{id}/scores",
  access: "staff",
  role: "moderator",
  input: PageRequest,
  result: pageOf(z.object({ board: z.string(), score: z.number() })),
  async run(ctx, page) {
    const scores = [];
    for (const board of [...ctx.content.boards.values()].filter(hasRemovableScores)) {
      const score = await scoreOn(ctx, board);
      if (score !== undefined) scores.push({ board: board.id, score });
    }
    return paginate(scores, page);
  },
});

export const removeScore = command({
  name: "remove_score",
  summary: "Strikes a player's score from a board. They may score there again.",
  route: "DELETE /v1/staff/players/{id}/scores/{board}",
  access: "staff",
  role: "moderator",
  input: z.strictObject({ board: Reference, reason: StaffReason }),
  result: z.object({ score: z.number().describe("What it was.") }),
  async run(ctx, input) {
    await requireHigherRole(ctx);
    const board = playersBoard(ctx, input.board);
    if (!hasRemovableScores(board)) throw new Refusal("score_not_removable", { board: board.id });
    const score = await scoreOn(ctx, board);
    if (score === undefined) throw new Refusal("no_score", { board: board.id });

    const id = runningScoreId(ctx, board);
    if (id !== undefined) ctx.remove(periodScores, id);
    else {
      // A board that never resets ranks a stat, so the stat starts again. What it unlocked stays.
      const subject = await ctx.subject();
      const { [board.stat ?? ""]: _score, ...stats } = subject.stats;
      const { [board.stat ?? ""]: _run, ...runs } = subject.runs;
      ctx.put(subjects, ctx.self, { ...subject, stats, runs });
    }
    await noteInStaffLog(ctx, { score });
    return { score };
  },
});
