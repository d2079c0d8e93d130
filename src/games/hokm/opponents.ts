// Keeps the records that the rule against thrown matches works on.
import { HOUR, playerKey, type CommandContext, type QueryContext } from "guildhall/sdk";
import { afterWin, mayMeet, NO_WINS, type Person } from "./rules/collusion.ts";
import { rivalOf, SEATS, teamOf, type BySeat, type Team } from "./rules/seats.ts";
import { hokmSettings } from "./settings.ts";
import { amendVisitor, visitorOf, type Table } from "./state.ts";

export async function personOf(ctx: QueryContext, player: string): Promise<Person> {
  const { matches, hours } = ctx.settings(hokmSettings).newcomer;
  const { createdAt, stats } = await ctx.subject(playerKey(player));
  const { wins } = await visitorOf(ctx, player);
  return {
    player,
    isNewcomer: (stats.hokm_games ?? 0) < matches || ctx.now < createdAt + hours * HOUR,
    wins: wins && wins.day >= ctx.today.number ? wins : NO_WINS,
  };
}

const teamIn = <T>(seats: Readonly<BySeat<T | null | undefined>>, team: Team): T[] =>
  SEATS.flatMap((seat) => (teamOf(seat) === team ? (seats[seat] ?? []) : []));

function peopleIn(ctx: QueryContext, seats: Table["seats"], team: Team): Promise<Person[]> {
  const players = teamIn(seats, team).flatMap(({ player }) => player ?? []);
  return Promise.all(players.map((player) => personOf(ctx, player)));
}

export const mayPlayRanked = (ctx: QueryContext, seats: BySeat<Person | undefined>): boolean =>
  mayMeet(teamIn(seats, 0), teamIn(seats, 1), ctx.settings(hokmSettings).unprovenWinsPerDay);

/** Call it before the match is counted, since that may end someone's time as a newcomer. */
export async function noteRankedWin(
  ctx: CommandContext,
  seats: Table["seats"],
  team: Team,
): Promise<void> {
  const losers = await peopleIn(ctx, seats, rivalOf(team));
  if (losers.length === 0) return;
  for (const winner of await peopleIn(ctx, seats, team)) {
    const wins = { day: ctx.today.number, ...afterWin(winner, losers) };
    await amendVisitor(ctx, winner.player, { wins });
  }
}
