import { chance, levelOf, pickWeighted, settingsOf, type Random } from "guildhall/sdk";
import type { Habit, SimulationContext } from "guildhall/sdk";
import { LEAGUES } from "./rules/leagues.ts";
import { FULL_MATCH, scoreOf, startMatch, winnerOf, type Match } from "./rules/match.ts";
import { endingOf, matchRecordOf } from "./rules/rewards.ts";
import { pointsFor, TRICKS_TO_WIN } from "./rules/round.ts";
import { byTeam, rivalOf, seatAfter, teamOf, type Team } from "./rules/seats.ts";
import { COINS, hokmSettings } from "./settings.ts";

const TURNS_PER_MATCH = 10;
/** A player moves up a league once they hold this many of its stakes. */
const STAKES_IN_HAND = 5;
/** The most that skill adds to, or takes from, the chance of winning a round. */
const SKILL = 0.04;

// Of 5,000 rounds between ordinary bots, how many ended with the losers on 0 to 6 tricks.
const HAKEM_WON = [96, 185, 382, 482, 655, 692, 624];
const HAKEM_LOST = [58, 136, 222, 311, 394, 388, 375];

const sum = (counts: number[]): number => counts.reduce((a, b) => a + b);
const HAKEM_CHANCE = sum(HAKEM_WON) / (sum(HAKEM_WON) + sum(HAKEM_LOST));

/** A finished match whose rounds were drawn and not played. `edge` favours team 0. */
export function sampleMatch(random: Random, edge: number): { match: Match; winner: Team } {
  const match = startMatch(FULL_MATCH, random);
  for (let { hakem } = match.round; ;) {
    const ruling = teamOf(hakem);
    const hakemWon = chance(random, HAKEM_CHANCE + (ruling === 0 ? edge : -edge));
    const winner = hakemWon ? ruling : rivalOf(ruling);
    const odds = hakemWon ? HAKEM_WON : HAKEM_LOST;
    const [lost] = pickWeighted(random, [...odds.entries()], ([, count]) => count);
    const tricks = byTeam((team) => (team === winner ? TRICKS_TO_WIN : lost));
    const points = pointsFor(lost, hakemWon);
    match.results.push({ hakem, winner, tricks, points, kot: lost === 0 });
    if (winnerOf(match) !== null) return { match, winner };
    if (!hakemWon) hakem = seatAfter(hakem);
  }
}

export function simulate({ attempt, totals, content, random }: SimulationContext): Habit {
  let matches = 0;
  return {
    flows: {
      hokm_stake: "Hokm stakes, net",
      hokm_winnings: "Hokm stakes, net",
      hokm_kot: "Hokm kot bonus",
    },

    returns() {
      // A reported match moves one stake, to its winner or from its loser.
      const [won, lost] = [totals.moved(COINS, "hokm_winnings"), totals.moved(COINS, "hokm_stake")];
      const plays = totals.count("hokm_winnings") + totals.count("hokm_stake");
      const paidOut = 2 * won + totals.moved(COINS, "hokm_kot");
      return [{ name: "Hokm", currency: COINS, plays, paidIn: won + lost, paidOut }];
    },

    async *play({ player, turns }) {
      const { leagues, botRatings } = settingsOf(content, hokmSettings);
      for (let left = Math.max(1, Math.round(turns / TURNS_PER_MATCH)); left > 0; left--) {
        const { level } = levelOf(content.levels, totals.xp(player.key));
        const coins = totals.balance(player.key, COINS);
        const league =
          LEAGUES.findLast(
            (id) => level >= leagues[id].level && coins >= STAKES_IN_HAND * leagues[id].stake,
          ) ?? "starter";
        if (coins < leagues[league].stake) return;

        const { match, winner } = sampleMatch(random, SKILL * (2 * player.flair - 1));
        const tally = matchRecordOf(match, endingOf(match, winner, false), 0);
        const { won, roundsWon, tricks, kots, hakemRounds } = tally;
        await attempt(player, "POST /v1/players/{id}/hokm/results", {
          ...{ matchId: String(++matches), league, score: scoreOf(match) },
          ...{ won, roundsWon, tricks, kots, hakemRounds },
          opponentRating: botRatings[leagues[league].bots],
        });
        yield;
      }
    },
  };
}
