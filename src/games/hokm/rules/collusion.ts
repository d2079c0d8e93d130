// Anyone can sign up a guest and have it lose on purpose, and no server can tell that from bad play.
// So a player gets only a few ranked wins a day against people who could be doing that.

/** One player's ranked wins against people, on one day. */
export interface WinsToday {
  /** The people who were beaten. */
  beaten: string[];
  /** How many of the wins were against a newcomer, or against someone who was beaten already. */
  unproven: number;
}

export interface Person {
  player: string;
  isNewcomer: boolean;
  wins: WinsToday;
}

export const NO_WINS: WinsToday = { beaten: [], unproven: 0 };

const couldBeThrown = (winner: Person, loser: Person): boolean =>
  loser.isNewcomer || winner.wins.beaten.includes(loser.player);

export const afterWin = (winner: Person, losers: readonly Person[]): WinsToday => ({
  beaten: [...new Set([...winner.wins.beaten, ...losers.map(({ player }) => player)])],
  unproven: winner.wins.unproven + Number(losers.some((loser) => couldBeThrown(winner, loser))),
});

/** Whether two teams may meet: a win by either must keep each winner within the day's `limit`. */
export function mayMeet(one: readonly Person[], other: readonly Person[], limit: number): boolean {
  const mayBeat = (winners: readonly Person[], losers: readonly Person[]): boolean =>
    winners.every(
      (winner) =>
        winner.wins.unproven < limit || !losers.some((loser) => couldBeThrown(winner, loser)),
    );
  return mayBeat(one, other) && mayBeat(other, one);
}
