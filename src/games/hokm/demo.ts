import { between, chance, type DemoPlayer, type DemoScript, type Random } from "guildhall/sdk";

/** A match at a table elsewhere, which a stronger player wins more often. */
async function reportMatch(bot: DemoPlayer, skill: number, random: Random): Promise<void> {
  const won = chance(random, skill);
  const behind = between(random, 0, 6);
  const roundsWon = won ? 7 : behind;
  await bot.attempt("POST /v1/players/{id}/hokm/results", {
    matchId: String(random()),
    league: "starter",
    won,
    score: won ? [7, behind] : [behind, 7],
    roundsWon,
    tricks: 7 * roundsWon + 4 * (won ? behind : 7),
    kots: Number(roundsWon > 0 && chance(random, 0.2)),
    hakemRounds: between(random, 0, roundsWon),
    opponentRating: Math.round(2000 * skill),
  });
}

export const demo: DemoScript = {
  settings: {
    hokm: {
      queueSeconds: 3,
      leagues: { pro: { level: 1 }, expert: { level: 1 } },
      pace: { botMs: 200, trickMs: 600, roundMs: 2500 },
    },
  },

  async play(bot, { bots, random }) {
    if (!chance(random, 0.5)) return;
    await reportMatch(bot, 0.8 - (0.45 * bots.indexOf(bot)) / bots.length, random);
  },
};
