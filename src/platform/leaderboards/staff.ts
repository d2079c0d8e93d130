import { command, paging, query, Refusal, schemas, z, type Board } from "guildhall/sdk";
import type { QueryContext } from "guildhall/sdk";
import { boardPeriodOf, isPeriodic, periodScores, requireHigherRole } from "../../engine/index.ts";
import { scoreId, subjects } from "../../engine/index.ts";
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
  input: paging.Request,
  result: paging.pageOf(z.object({ board: z.string(), score: z.number() })),
  async run(ctx, page) {
    const scores = [];
    for (const board of [...ctx.content.boards.values()].filter(hasRemovableScores)) {
      const score = await scoreOn(ctx, board);
      if (score !== undefined) scores.push({ board: board.id, score });
    }
    return paging.paginate(scores, page);
  },
});

export const removeScore = command({
  name: "remove_score",
  summary: "Strikes a player's score from a board. They may score there again.",
  route: "DELETE /v1/staff/players/{id}/scores/{board}",
  access: "staff",
  role: "moderator",
  input: z.strictObject({ board: schemas.Reference, reason: schemas.StaffReason }),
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
    await ctx.noteInStaffLog({ score });
    return { score };
  },
});
