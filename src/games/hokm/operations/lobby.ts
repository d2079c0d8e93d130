import { command, query, SECOND, toInstant } from "guildhall/sdk";
import type { CommandContext, Position, QueryContext } from "guildhall/sdk";
import { BOTS } from "../bots.ts";
import { LEAGUES } from "../rules/leagues.ts";
import { LobbyView, RecordView, type Online } from "../schemas.ts";
import { COINS, hokmSettings } from "../settings.ts";
import { amendVisitor, queues, SEEN_LIST, unrankedToday, visitorOf, visitors } from "../state.ts";
import { standingOf, viewWhereabouts } from "../views.ts";

/** Clients report every 30 seconds, so one lost report takes nobody offline. */
const ONLINE_MS = 75 * SECOND;
const NOTE_EVERY_MS = 20 * SECOND;

export async function notePresence(ctx: CommandContext): Promise<void> {
  const { seenAt = -Infinity } = await visitorOf(ctx);
  if (ctx.now - seenAt >= NOTE_EVERY_MS) await amendVisitor(ctx, ctx.player, { seenAt: ctx.now });
}

/** It reads stored sightings, so every process gives the same count. The reader is one of them. */
async function countOnline(ctx: QueryContext): Promise<Online> {
  const people = new Set([ctx.player]);
  let page: Position[] = [];
  do {
    const seen = await ctx.list(SEEN_LIST, { after: page.at(-1), limit: 200 });
    page = seen.filter(({ sort }) => -sort > ctx.now - ONLINE_MS);
    for (const { id } of page) people.add(id);
  } while (page.length === 200);
  return { total: people.size + BOTS.length, people: people.size, bots: BOTS.length };
}

async function topUpDue(ctx: QueryContext): Promise<number> {
  if (((await visitorOf(ctx)).toppedUpOn ?? 0) >= ctx.today.number) return 0;
  return Math.max(0, ctx.settings(hokmSettings).topUpTo - (await ctx.balance(COINS)));
}

export async function topUp(ctx: CommandContext): Promise<void> {
  const due = await topUpDue(ctx);
  if (due === 0) return;
  await ctx.give({ [COINS]: due }, { reason: "hokm_top_up" });
  await amendVisitor(ctx, ctx.player, { toppedUpOn: ctx.today.number });
}

async function viewRecord(ctx: QueryContext): Promise<RecordView> {
  const subject = await ctx.subject();
  const standing = standingOf(ctx, subject);
  const stat = (id: string): number => subject.stats[`hokm_${id}`] ?? 0;
  const board = ctx.content.boards.get("hokm_rating");
  return {
    name: subject.name,
    ...standing,
    place: (board && (await ctx.standing(board))?.rank) ?? null,
    bestRating: Math.max(stat("best_rating"), standing.rating),
    games: stat("games"),
    wins: stat("wins"),
    losses: stat("losses"),
    abandoned: Math.max(0, stat("wins") + stat("losses") - stat("games")),
    kots: stat("kots"),
    shutouts: stat("shutouts"),
    streak: stat("streak"),
    bestStreak: stat("best_streak"),
    tricks: stat("tricks"),
    rounds: stat("rounds"),
    hakemRounds: stat("hakem_rounds"),
  };
}

export const readRecord = query({
  name: "read_hokm_record",
  summary: "Reads a player's Hokm rating, rank and stats.",
  route: "GET /v1/players/{id}/hokm/record",
  access: "member",
  result: RecordView,
  run: viewRecord,
});

export const readLobby = query({
  name: "read_hokm_lobby",
  summary: "Reads the Hokm lobby, and the queue or table that a player is at.",
  route: "GET /v1/players/{id}/hokm",
  access: "self",
  uses: [visitors],
  result: LobbyView,
  async run(ctx) {
    const { leagues, unrankedPerDay } = ctx.settings(hokmSettings);
    const record = await viewRecord(ctx);
    const [coins, due] = [await ctx.balance(COINS), await topUpDue(ctx)];
    const waiting = await ctx.getMany(queues, LEAGUES);
    return {
      now: toInstant(ctx.now),
      online: await countOnline(ctx),
      record,
      coins,
      topUp: due,
      unrankedLeft: Math.max(0, unrankedPerDay - unrankedToday(ctx, await visitorOf(ctx))),
      leagues: LEAGUES.map((id, index) => ({
        id,
        name: ctx.content.names.get(`league.${id}`)?.[ctx.locale] ?? id,
        ...leagues[id],
        unlocked: record.level >= leagues[id].level,
        affordable: coins + due >= leagues[id].stake,
        waiting: waiting[index]?.length ?? 0,
      })),
      ...(await viewWhereabouts(ctx)),
    };
  },
});

export const reportPresence = command({
  name: "report_hokm_presence",
  summary: "Counts a player as online in Hokm for the next minute or so.",
  route: "POST /v1/players/{id}/hokm/presence",
  access: "self",
  whileFrozen: true,
  uses: [visitors],
  async run(ctx) {
    await notePresence(ctx);
    return {};
  },
});
