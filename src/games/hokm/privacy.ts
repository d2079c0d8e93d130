import { FORMER_PLAYER, type CommandContext, type Privacy, type QueryContext } from "guildhall/sdk";
import { deals } from "./daily.ts";
import { carryOn } from "./flow.ts";
import { viewReplay, viewReview, viewSummary } from "./history-views.ts";
import { historyOf, isSealed, links, pastMatches, pruneHistory } from "./history.ts";
import { publish } from "./notices.ts";
import { leaveQueue } from "./operations/queue.ts";
import { reports } from "./operations/results.ts";
import { bySeat } from "./rules/seats.ts";
import { clearAway } from "./seating.ts";
import { amendSitter, codes, isInPlay, peopleAt, queues, seatOf, tables } from "./state.ts";
import { tablesOf, visitorOf, visitors, withoutAwaited, type Table } from "./state.ts";

const NOBODY = { player: null, name: FORMER_PLAYER, level: null, title: null, image: null };

/** A bot takes over a seat in a match, so the others play it out and the stakes are settled. */
async function vacate(ctx: CommandContext, before: Table): Promise<void> {
  const seat = seatOf(before, ctx.player);
  if (seat === undefined) return ctx.put(tables, before.id, withoutAwaited(before, ctx.player));
  const heir = peopleAt(before).find(({ player }) => player !== ctx.player)?.player ?? null;
  if (heir === null && !(isInPlay(before) && before.stake > 0)) return clearAway(ctx, before);

  const host = before.host === ctx.player ? heir : before.host;
  const table: Table = before.match
    ? amendSitter({ ...before, host, votes: [null, null] }, seat, NOBODY)
    : { ...before, host, seats: bySeat((each) => (each === seat ? null : before.seats[each])) };
  if (!ctx.isRunning("hokm")) ctx.put(tables, table.id, table);
  else if (isInPlay(table)) await carryOn(ctx, table);
  else publish(ctx, table);
}

async function reportsOf(ctx: QueryContext): Promise<Record<string, unknown>> {
  const prefix = `${ctx.player} `;
  const found: Record<string, unknown> = {};
  for (let after = prefix; ;) {
    const ids = (await ctx.scan(reports, { after, limit: 200 })).filter((id) =>
      id.startsWith(prefix),
    );
    for (const id of ids) found[id.slice(prefix.length)] = await ctx.get(reports, id);
    if (ids.length < 200) return found;
    after = ids.at(-1) as string;
  }
}

async function matchesOf(ctx: QueryContext): Promise<object[]> {
  const matches = await ctx.getMany(pastMatches, await ctx.listAll(historyOf(ctx.player)));
  const copies: object[] = [];
  for (const match of matches.filter((each) => each !== undefined)) {
    const cards = !isSealed(ctx, match) && {
      ...(await viewReplay(ctx, match)),
      review: viewReview(match),
    };
    copies.push({ ...(await viewSummary(ctx, match)), ...cards, link: match.link });
  }
  return copies;
}

/** A table holds cards that are hidden, so none is downloaded. A reported match counts once for good. */
export const privacy: Privacy = {
  impersonal: [codes, deals],
  kept: [visitors],
  handled: [tables, queues, reports, pastMatches, links],
  collect: async (ctx) => ({
    hokm_reports: await reportsOf(ctx),
    hokm_matches: await matchesOf(ctx),
  }),
  async erase(ctx) {
    await leaveQueue(ctx, ctx.player);
    for (const table of await ctx.getMany(tables, await ctx.listAll(tablesOf(ctx.player)))) {
      if (table) await vacate(ctx, table);
    }
    await pruneHistory(ctx, ctx.player, 0);
    if (!(await ctx.get(visitors, ctx.player))) return;
    const { toppedUpOn, unranked, wins, daily } = await visitorOf(ctx);
    const limits = { toppedUpOn, unranked, wins, daily: daily && { ...daily, score: 0 } };
    ctx.put(visitors, ctx.player, { table: null, queue: null, ...limits });
  },
};
