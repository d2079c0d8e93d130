import { levelOf, SECOND, toInstant, type QueryContext, type Subject } from "guildhall/sdk";
import { dailyScoreOf } from "./rules/daily.ts";
import type { LeagueId } from "./rules/leagues.ts";
import { FIRST_RATING, LADDER, rankOf, type Rank } from "./rules/ranks.ts";
import { bySeat, teamOf, type Seat } from "./rules/seats.ts";
import { seatView } from "./rules/view.ts";
import type { Face, QueueView, Standing, TableView, Whereabouts } from "./schemas.ts";
import { hokmSettings } from "./settings.ts";
import { queues, seatOf, tables, visitorOf } from "./state.ts";
import type { Sitter, Table, Waiter } from "./state.ts";

export const rankIn = ({ content }: Pick<QueryContext, "content">, rating: number): Rank =>
  rankOf(rating, content.ranks.get(LADDER)?.bands);

export function standingOf(ctx: QueryContext, { stats }: Subject): Standing {
  const rating = stats.hokm_rating ?? FIRST_RATING;
  return { ...levelOf(ctx.content.levels, stats.xp ?? 0), rating, rank: rankIn(ctx, rating).id };
}

export const isAway = (ctx: QueryContext, { missed }: Sitter): boolean =>
  missed >= ctx.settings(hokmSettings).missedTurns;

/** A person who plays alone with bots may take their time. */
export const hasClock = ({ mode }: Table): boolean => mode === "ranked" || mode === "private";

function faceOf(ctx: QueryContext, sitter: Sitter, reader: Sitter | null): Face {
  const { player, level, rating, avatar, title, cardBack, image } = sitter;
  return {
    player,
    name: sitter.name[reader?.locale ?? ctx.locale],
    bot: player === null,
    away: isAway(ctx, sitter),
    level,
    rating,
    rank: rankIn(ctx, rating).id,
    avatar,
    title,
    cardBack,
    image,
  };
}

export function viewTable(ctx: QueryContext, table: Table, seat: Seat): TableView {
  const { id, version, mode, league, stake, target, strength, code, seats, match, ending } = table;
  const view = match && seatView(match, seat);
  const vote = table.votes[teamOf(seat)];
  return {
    id,
    version,
    now: toInstant(ctx.now),
    mode,
    status: ending ? "over" : match ? "playing" : "waiting",
    league,
    stake,
    target,
    strength,
    code,
    host: seatOf(table, table.host) ?? null,
    seat,
    players: table.players,
    seats: bySeat((each) => seats[each] && faceOf(ctx, seats[each], seats[seat])),
    awaited: bySeat((each) => table.awaited[each]?.name[ctx.locale] ?? null),
    // A forfeit ends a match that the rules still see as open.
    match:
      view && ending
        ? { ...view, phase: "over", toAct: null, legal: [], winner: ending.winner }
        : view,
    deadline: table.deadline === null ? null : toInstant(table.deadline),
    turnSeconds: hasClock(table) ? ctx.settings(hokmSettings).turnSeconds : null,
    forfeit: vote && { by: vote.by, expiresAt: toInstant(vote.expiresAt) },
    ending,
    reward: table.rewards[seat],
    dailyScore: table.daily && match && dailyScoreOf(match.results),
    rematch: table.rematch !== undefined,
  };
}

export const viewQueue = (ctx: QueryContext, league: LeagueId, { since }: Waiter): QueueView => ({
  league,
  since: toInstant(since),
  botsAt: toInstant(since + ctx.settings(hokmSettings).queueSeconds * SECOND),
});

export async function viewWhereabouts(ctx: QueryContext): Promise<Whereabouts> {
  const { table: id, queue: league } = await visitorOf(ctx);
  const table = id === null ? undefined : await ctx.get(tables, id);
  const seat = table && seatOf(table, ctx.player);
  const waiting = league ? await ctx.get(queues, league) : undefined;
  const waiter = waiting?.find(({ player }) => player === ctx.player);
  return {
    queue: league && waiter ? viewQueue(ctx, league, waiter) : null,
    table: table && seat !== undefined ? viewTable(ctx, table, seat) : null,
  };
}
