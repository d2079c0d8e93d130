import { scoreOf, type Match } from "./match.ts";
import { rivalOf, teamOf, type Seat, type Team } from "./seats.ts";

/** What one player did in a match. Tricks, rounds and kots are their team's. */
export type MatchRecord = {
  /** False for a forfeit that records a loss and nothing else. */
  played: boolean;
  won: boolean;
  shutout: boolean;
  kots: number;
  tricks: number;
  roundsWon: number;
  hakemRounds: number;
};

export interface Ending {
  winner: Team;
  forfeit: boolean;
  kot: boolean;
  shutout: boolean;
}

const BARE_LOSS: MatchRecord = {
  played: false,
  won: false,
  shutout: false,
  kots: 0,
  tricks: 0,
  roundsWon: 0,
  hakemRounds: 0,
};

const kotsOf = (match: Match, team: Team): number =>
  match.results.filter(({ winner, kot }) => kot && winner === team).length;

export function endingOf(match: Match, winner: Team, forfeit: boolean): Ending {
  const scoreless = scoreOf(match)[rivalOf(winner)] === 0;
  const kot = kotsOf(match, winner) > 0 || (forfeit && scoreless);
  return { winner, forfeit, kot, shutout: scoreless && !forfeit };
}

/** A forfeit before any round has ended. Its winners have shown nothing, so they gain nothing. */
export const isWalkover = (match: Match, { forfeit }: Ending): boolean =>
  forfeit && match.results.length === 0;

/** Only finished rounds count, so no deal is counted twice or in part. */
export function matchRecordOf(match: Match, ending: Ending, seat: Seat): MatchRecord {
  const { results } = match;
  const team = teamOf(seat);
  const won = ending.winner === team;
  const conceded = won && ending.forfeit && scoreOf(match)[rivalOf(team)] === 0;
  return {
    played: true,
    won,
    shutout: won && ending.shutout,
    kots: kotsOf(match, team) + Number(conceded),
    tricks: results.reduce((sum, { tricks }) => sum + tricks[team], 0),
    roundsWon: results.filter(({ winner }) => winner === team).length,
    hakemRounds: results.filter(({ hakem }) => hakem === seat).length,
  };
}

/** What a match brings a seat besides the stake and the rating. */
export interface Credit {
  /** Null when nothing goes into the stats. */
  tally: MatchRecord | null;
  earnsXp: boolean;
}

/** `counts` is false for a short unranked match, or one past the day's allowance. */
export function creditOf(
  match: Match,
  ending: Ending,
  seat: Seat,
  { ranked, counts }: { ranked: boolean; counts: boolean },
): Credit {
  const tally = matchRecordOf(match, ending, seat);
  if (!ending.forfeit) return { tally: counts ? tally : null, earnsXp: counts };
  if (tally.won) {
    const earned = ranked && !isWalkover(match, ending);
    return { tally: earned ? tally : null, earnsXp: earned };
  }
  // Giving up an unranked table at once is free, so it must not count towards matches played.
  const played = counts && (ranked || match.results.length > 0);
  return { tally: played ? tally : BARE_LOSS, earnsXp: counts && tally.roundsWon > 0 };
}

export function xpFor(
  { won, roundsWon, kots }: MatchRecord,
  xp: { finish: number; win: number; round: number; kot: number },
  factor: number,
): number {
  const base = xp.finish + (won ? xp.win : 0) + xp.round * roundsWon + (kots > 0 ? xp.kot : 0);
  return Math.floor(base * factor);
}

export const kotBonusFor = ({ won, kots }: MatchRecord, stake: number, percent: number): number =>
  won && kots > 0 ? Math.floor((stake * percent) / 100) : 0;
