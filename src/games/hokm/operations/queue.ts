import { command, MINUTE, playerKey, Refusal, SECOND, z, type CommandContext } from "guildhall/sdk";
import { begin } from "../flow.ts";
import { tell } from "../notices.ts";
import { mayPlayRanked, personOf } from "../opponents.ts";
import type { LeagueId } from "../rules/leagues.ts";
import { FULL_MATCH } from "../rules/match.ts";
import { nextParty, seatParty } from "../rules/matchmaking.ts";
import { SEATS } from "../rules/seats.ts";
import { League, Whereabouts, type HokmNotices } from "../schemas.ts";
import { emptyTable, expectUnseated, sitDown } from "../seating.ts";
import { COINS, hokmSettings } from "../settings.ts";
import { amendVisitor, queues, visitorOf, visitors, type Waiter } from "../state.ts";
import { standingOf, viewQueue, viewWhereabouts } from "../views.ts";
import { topUp } from "./lobby.ts";

/** Whoever is overdue by this much queued before an outage, and has surely gone. */
const STALE_MS = 5 * MINUTE;

type Dropped = HokmNotices["hokm_queue"]["dropped"];

const waitingIn = async (ctx: CommandContext, league: LeagueId): Promise<Waiter[]> =>
  (await ctx.get(queues, league)) ?? [];

export async function leaveQueue(
  ctx: CommandContext,
  player: string,
  dropped?: Dropped,
): Promise<void> {
  const { queue: league } = await visitorOf(ctx, player);
  if (!league) return;
  const others = (await waitingIn(ctx, league)).filter((waiter) => waiter.player !== player);
  ctx.put(queues, league, others);
  await amendVisitor(ctx, player, { queue: null });
  tell(ctx, player, "hokm_queue", { queue: null, dropped });
}

/** Nothing is held in a queue, so the coins may have been spent since. */
async function dropTheUnfit(ctx: CommandContext, league: LeagueId): Promise<Waiter[]> {
  const { leagues, queueSeconds } = ctx.settings(hokmSettings);
  const fit: Waiter[] = [];
  for (const waiter of await waitingIn(ctx, league)) {
    const { player, since } = waiter;
    const key = playerKey(player);
    const [subject] = await ctx.subjects([key]);
    if (ctx.now > since + queueSeconds * SECOND + STALE_MS || !subject || subject.frozen) {
      await leaveQueue(ctx, player, "stale");
    } else if ((await ctx.balance(COINS, key)) < leagues[league].stake) {
      await leaveQueue(ctx, player, "insufficient_funds");
    } else fit.push(waiter);
  }
  return fit;
}

async function openRanked(ctx: CommandContext, league: LeagueId, party: Waiter[]): Promise<void> {
  const { stake, bots: strength } = ctx.settings(hokmSettings).leagues[league];
  const id = String(ctx.id);
  const table = emptyTable({ id, mode: "ranked", league, stake, strength, target: FULL_MATCH });
  const places = seatParty(party);
  for (const seat of SEATS) {
    const waiter = places[seat];
    if (!waiter) continue;
    await leaveQueue(ctx, waiter.player);
    table.seats[seat] = await sitDown(ctx, id, waiter);
  }
  await begin(ctx, table);
}

/** Opens at most one table, since a table is named after its command, and sets the next look. */
async function matchUp(ctx: CommandContext, league: LeagueId): Promise<void> {
  const { queueSeconds, ratingSpread: spread } = ctx.settings(hokmSettings);
  const terms = { now: ctx.now, patience: queueSeconds * SECOND, spread };
  const fit = await dropTheUnfit(ctx, league);
  ctx.put(queues, league, fit);
  const people = await Promise.all(
    fit.map(async (waiter) => ({ ...waiter, ...(await personOf(ctx, waiter.player)) })),
  );
  const party = nextParty(people, terms, (seats) => mayPlayRanked(ctx, seats));
  if (party) await openRanked(ctx, league, party);

  const [oldest] = await waitingIn(ctx, league);
  if (!oldest) return ctx.cancel(`hokm:${league}`);
  const at = oldest.since + terms.patience;
  ctx.schedule(`hokm:${league}`, { at, command: serveQueue, input: { league } });
}

export const serveQueue = command({
  name: "serve_hokm_queue",
  summary: "Seats whoever has waited long enough, with bots.",
  access: "system",
  input: z.strictObject({ league: League }),
  async run(ctx, { league }): Promise<Record<string, never>> {
    await matchUp(ctx, league);
    return {};
  },
});

export const joinQueue = command({
  name: "join_hokm_queue",
  summary: "Queues for a ranked match. Asking again keeps one's place.",
  route: "PUT /v1/players/{id}/hokm/queue",
  access: "self",
  uses: [visitors],
  input: z.strictObject({ league: League }),
  result: Whereabouts,
  async run(ctx, { league }) {
    const { player, locale, now } = ctx;
    await expectUnseated(ctx);
    if ((await visitorOf(ctx)).queue === league) return viewWhereabouts(ctx);

    const { stake, level } = ctx.settings(hokmSettings).leagues[league];
    const own = standingOf(ctx, await ctx.subject());
    if (own.level < level) throw new Refusal("league_locked", { league, level });
    await topUp(ctx);
    const held = await ctx.balance(COINS);
    if (held < stake) {
      const shortfall = { currency: COINS, needed: stake, held, missing: stake - held };
      throw new Refusal("insufficient_funds", shortfall);
    }

    await leaveQueue(ctx, player);
    const waiter = { player, locale, rating: own.rating, since: now };
    ctx.put(queues, league, [...(await waitingIn(ctx, league)), waiter]);
    await amendVisitor(ctx, player, { queue: league, table: null, seenAt: now });
    tell(ctx, player, "hokm_queue", { queue: viewQueue(ctx, league, waiter) });
    await matchUp(ctx, league);
    return viewWhereabouts(ctx);
  },
});

export const quitQueue = command({
  name: "quit_hokm_queue",
  summary: "Leaves the queue, at no cost. If the cards were dealt first, the table comes back.",
  route: "DELETE /v1/players/{id}/hokm/queue",
  access: "self",
  whileFrozen: true,
  uses: [visitors],
  result: Whereabouts,
  async run(ctx) {
    await leaveQueue(ctx, ctx.player);
    return viewWhereabouts(ctx);
  },
});
