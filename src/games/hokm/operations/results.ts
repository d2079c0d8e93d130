import { command, defineDocument, MINT, Refusal, schemas, z } from "guildhall/sdk";
import { moveCoins, reward } from "../payout.ts";
import { FULL_MATCH } from "../rules/match.ts";
import { League } from "../schemas.ts";
import { COINS, hokmSettings } from "../settings.ts";

const Changes = z.object({
  coins: z.int().describe("With the achievements' rewards."),
  xp: z.int(),
  rating: z.int(),
});

/** What each reported match paid, under `<player> <matchId>`, for good. */
export const reports = defineDocument({ kind: "hokm_report", version: 1, schema: Changes });

const upTo = (most: number): z.ZodInt => z.int().min(0).max(most);

const Report = z.strictObject({
  matchId: schemas.line(128),
  league: League,
  won: z.boolean(),
  score: z.tuple([upTo(99), upTo(99)]).describe("Ours, then theirs."),
  roundsWon: upTo(99),
  tricks: upTo(999),
  kots: upTo(99),
  hakemRounds: upTo(99),
  opponentRating: z.number().min(0).max(10_000).describe("The mean of the two."),
});

function checkReport({ won, score, roundsWon, kots }: z.output<typeof Report>): void {
  const [winners, losers] = won ? score : [score[1], score[0]];
  // A match that was forfeited may end with the loser ahead, but never with the loser at seven.
  if (losers >= FULL_MATCH && losers >= winners) {
    throw new Refusal("invalid_input", { field: "score", cause: "it contradicts won" });
  }
  if (kots > roundsWon) {
    throw new Refusal("invalid_input", { field: "kots", cause: "it is more than roundsWon" });
  }
}

export const reportResult = command({
  name: "report_hokm_result",
  summary: "Pays a match that was hosted elsewhere. A repeat gets the first result, and no more.",
  route: "POST /v1/players/{id}/hokm/results",
  access: "key",
  scope: "events",
  input: Report,
  result: Changes,
  async run(ctx, report) {
    checkReport(report);
    const { matchId, league, won, score, opponentRating, ...counts } = report;
    const id = `${ctx.player} ${matchId}`;
    const earlier = await ctx.get(reports, id);
    if (earlier) return earlier;

    const { stake, xpFactor } = ctx.settings(hokmSettings).leagues[league];
    // No stake was held, so a loser pays as much of it as they have.
    const moved = won ? stake : Math.min(stake, await ctx.balance(COINS));
    if (won) await ctx.give({ [COINS]: moved }, { reason: "hokm_winnings" });
    else await moveCoins(ctx, ctx.self, MINT, moved, "hokm_stake");

    const shutout = won && score[0] >= FULL_MATCH && score[1] === 0;
    const { coins, xp, rating } = await reward(ctx, ctx.self, {
      won,
      tally: { played: true, won, shutout, ...counts },
      earnsXp: true,
      stake: won ? moved : 0 - moved,
      xpFactor,
      opponentRating,
    });
    ctx.put(reports, id, { coins, xp, rating });
    return { coins, xp, rating };
  },
});
