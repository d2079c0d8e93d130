import { cooldowns, find, idOf, paging, playerKey, playersMatching } from "guildhall/sdk";
import { query, schemas, toInstant, z, type Category, type Content } from "guildhall/sdk";
import type { QueryContext, Stat } from "guildhall/sdk";
import { conduct, markOf, newcomerUntil, shieldedUntil } from "./conduct.ts";
import { COLLECTION } from "./feats.ts";
import { nextRecoveryAt, recoveryDue } from "./operations.ts";
import { APPROACHES, planHeist } from "./rules/heist.ts";
import { sizeUp } from "./rules/theft.ts";
import { cookieSettings } from "./settings.ts";
import { COOKIES, holds, vaultOf } from "./vault.ts";

const RIVAL_LIMIT = 8;

const ReadyAt = schemas.Instant.nullable().describe("Null when there is nothing to wait for.");
const Obstacle = z
  .object({ code: z.string(), params: z.record(z.string(), z.union([z.string(), z.number()])) })
  .nullable()
  .describe("The refusal that trying would meet.");

const instantOf = (at: number | undefined): string | null =>
  at === undefined ? null : toInstant(at);

export const readCookies = query({
  name: "read_cookies",
  summary: "Reads what a player can do for cookies, and when.",
  route: "GET /v1/players/{id}/cookies",
  access: "self",
  uses: [conduct, holds],
  result: z.object({
    balance: z.int(),
    newcomerUntil: ReadyAt,
    bakery: z.object({ readyAt: ReadyAt }),
    steal: z.object({ readyAt: ReadyAt, enabled: z.boolean(), changeAt: ReadyAt }),
    recover: z.object({ readyAt: ReadyAt, topUpTo: z.int(), obstacle: Obstacle }),
    heist: z.object({
      readyAt: ReadyAt,
      needs: z.int(),
      plans: z.array(
        z.object({
          approach: z.enum(APPROACHES),
          chance: z.number().describe("In percent."),
          loot: z.int(),
          fine: z.int(),
        }),
      ),
    }),
  }),
  async run(ctx) {
    const { bakery, steal, recover, heist } = ctx.settings(cookieSettings);
    const subject = await ctx.subject();
    const ready = (action: string, seconds: number): string | null =>
      instantOf(cooldowns.readyAt(subject, action, seconds, ctx.now));
    const { held, optedOut } = await markOf(ctx, ctx.player);
    const { free } = await vaultOf(ctx);
    const recovery = await recoveryDue(ctx);
    return {
      balance: held,
      newcomerUntil: instantOf(newcomerUntil(ctx, subject)),
      bakery: { readyAt: ready("bakery", bakery.cooldownSeconds) },
      steal: {
        readyAt: ready("steal", steal.cooldownSeconds),
        enabled: !optedOut,
        changeAt: ready("stealing", steal.optOutSeconds),
      },
      recover: {
        readyAt: instantOf(await nextRecoveryAt(ctx)),
        topUpTo: recover.topUpTo,
        obstacle: recovery.ok ? null : recovery,
      },
      heist: {
        readyAt: ready("heist", heist.cooldownSeconds),
        needs: heist.needs,
        plans: APPROACHES.map((approach) => planHeist(heist, approach, { held, free })),
      },
    };
  },
});

async function findRivals(
  ctx: QueryContext,
  name: string | undefined,
): Promise<{ id: string; code?: string }[]> {
  if (name !== undefined) return playersMatching(ctx, name);
  const board = find(ctx.content.boards, "board", COOKIES);
  const { data } = await ctx.standings(board, { limit: RIVAL_LIMIT });
  return data.map(({ subject }) => ({ id: idOf(subject) }));
}

export const readRivals = query({
  name: "read_rivals",
  summary:
    "Lists others to give to or steal from: by id, friend code or part of a name, or else the richest.",
  route: "GET /v1/players/{id}/cookies/rivals",
  access: "self",
  input: z.strictObject({ name: schemas.line(512).optional() }),
  result: paging.pageOf(
    z.object({
      id: z.string(),
      name: z.string(),
      code: z.string().optional().describe("Their friend code, in a search, if they have one."),
      cookies: z.int(),
      chance: z.number().nullable().describe("Of a theft, in percent."),
      obstacle: Obstacle,
      shieldedUntil: ReadyAt,
    }),
  ),
  async run(ctx, { name }) {
    const others = (await findRivals(ctx, name)).filter(({ id }) => id !== ctx.player);
    const thief = await markOf(ctx, ctx.player);
    const rows = others.map(async ({ id, code }) => {
      const mark = await markOf(ctx, id);
      const odds = sizeUp(ctx.settings(cookieSettings).steal, thief, mark);
      return {
        id,
        code,
        name: (await ctx.subject(playerKey(id))).name,
        cookies: mark.held,
        chance: odds.ok ? odds.value : null,
        obstacle: odds.ok ? null : odds,
        shieldedUntil: instantOf(await shieldedUntil(ctx, id)),
      };
    });
    return { data: await Promise.all(rows), next: null };
  },
});

const statsOf = ({ stats }: Content, category: string): Stat[] =>
  [...stats.values()].filter((stat) => stat.name && stat.category === category);

/** Whatever adds to the collection and has stats to show gets a page of the cookie profile. */
export function statPagesOf(content: Content): Category[] {
  const collected = new Set(content.collections.get(COLLECTION)?.map(({ category }) => category));
  return [...content.categories.values()].filter(
    ({ id }) => collected.has(id) && statsOf(content, id).length > 0,
  );
}

export const readCookieProfile = query({
  name: "read_cookie_profile",
  summary: "Reads a player's cookie stats and collection, a page for each category.",
  route: "GET /v1/players/{id}/cookies/profile",
  access: "member",
  result: z.object({
    name: z.string(),
    pages: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        icon: z.string(),
        stats: z.array(z.object({ id: z.string(), name: z.string(), value: z.number() })),
        achievements: z.array(z.string()).describe("Those that count towards the collection."),
      }),
    ),
  }),
  async run(ctx) {
    const { content, locale } = ctx;
    const { name, stats } = await ctx.subject();
    const collection = content.collections.get(COLLECTION) ?? [];
    const pages = statPagesOf(content).map((page) => ({
      id: page.id,
      name: page.name[locale],
      icon: page.icon,
      stats: statsOf(content, page.id).map((stat) => ({
        id: stat.id,
        name: stat.name?.[locale] ?? stat.id,
        value: stats[stat.id] ?? 0,
      })),
      achievements: collection.filter(({ category }) => category === page.id).map(({ id }) => id),
    }));
    return { name, pages };
  },
});
