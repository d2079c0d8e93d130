import { between, chance, pick } from "guildhall/sdk";
import type { DemoPlayer, DemoScript, Random } from "guildhall/sdk";
import { readDaily, startDaily } from "./operations/daily.ts";
import { forfeit } from "./operations/forfeit.ts";
import { listMatches, shareMatch } from "./operations/history.ts";
import { playMove } from "./operations/play.ts";
import { readTable } from "./operations/tables.ts";
import { suitOf } from "./rules/cards.ts";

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

/** How many of the demo's players sit at the daily deal, so that its board fills. */
const DAILY_PLAYERS = 5;

/** Begins today's deal, or makes one move in it. */
async function playDaily(bot: DemoPlayer, random: Random): Promise<void> {
  const daily = await bot.attempt(readDaily, {});
  if (daily?.status === "open") await bot.attempt(startDaily, {});
  if (daily?.status !== "playing" || !daily.match) return;
  const table = daily.match;
  const match = (await bot.attempt(readTable, { table }))?.match;
  if (!match || match.toAct !== match.seat) return;
  const move = match.trump
    ? { card: pick(random, match.legal) }
    : { trump: suitOf(pick(random, match.hand)) };
  await bot.attempt(playMove, { table, turn: match.turn, ...move });
}

export const demo: DemoScript = {
  settings: {
    hokm: {
      queueSeconds: 3,
      leagues: { pro: { level: 1 }, expert: { level: 1 } },
      pace: { botMs: 200, trickMs: 600, roundMs: 2500 },
      daily: { rounds: 2 },
    },
  },

  /** A deal of the first day, given up, so that there is a past match to share. */
  async open({ bots: [bot] }) {
    const table = (await bot?.attempt(startDaily, {}))?.result.id;
    if (table) await bot?.attempt(forfeit, { table });
  },

  async finish({ bots: [bot] }) {
    const match = (await bot?.attempt(listMatches, {}))?.data[0]?.id;
    if (match) await bot?.attempt(shareMatch, { match });
  },

  async play(bot, { bots, random }) {
    if (!chance(random, 0.5)) return;
    await reportMatch(bot, 0.8 - (0.45 * bots.indexOf(bot)) / bots.length, random);
  },

  async tick({ bots, random }) {
    for (const bot of bots.slice(0, DAILY_PLAYERS)) await playDaily(bot, random);
  },
};
