import type { RefillState } from "../ledger/refills.ts";
import { z } from "zod";
import { toInstant } from "../../common/calendar.ts";
import type { QueryContext } from "./context.ts";
import { query } from "./operations.ts";
import { ownedItems } from "../progression/items.ts";
import { levelOf } from "../progression/levels.ts";
import { Amounts, Instant } from "../../common/schemas.ts";
import type { Subject } from "../ledger/subjects.ts";

/** Whether a player can sign in from another browser. Only a guest may be unable to. */
export const isSaved = ({ origin, saved = false }: Subject): boolean => origin !== "guest" || saved;

const proEnd = ({ proUntil = 0 }: Subject, now: number): string | null =>
  proUntil > now ? toInstant(proUntil) : null;

export const isPremium = ({ content, now }: QueryContext, player: Subject): boolean =>
  proEnd(player, now) !== null || ownedItems(content, player).some(({ premium }) => premium);

export const PlayerView = z.object({
  id: z.string(),
  name: z.string(),
  createdAt: Instant,
  balances: Amounts,
  refills: z
    .record(z.string(), z.object({ nextAt: Instant, fullAt: Instant }))
    .describe("For each currency that is refilling, when its next and its last unit come."),
  items: z.array(z.string()),
  stock: Amounts.describe("How many of each consumable the player holds."),
  equipped: z.record(z.string(), z.string()),
  image: z.string().nullable().describe("The address of a custom image, while one is shown."),
  stats: z.record(z.string(), z.number()).describe("A stat is absent until an event counts."),
  level: z.int(),
  xp: z.int().describe("The lifetime total."),
  levelProgress: z.object({ into: z.int(), span: z.int().nullable() }),
  plan: z.enum(["free", "pro"]),
  proUntil: Instant.nullable(),
  premium: z.boolean().describe("True on the pro plan, and for the owner of a premium item."),
  frozen: z.boolean().describe("True while staff keep the player from playing."),
});
export type PlayerView = z.output<typeof PlayerView>;

const viewRefill = ({
  currency,
  nextAt,
  fullAt,
}: RefillState): [string, PlayerView["refills"][string]][] =>
  nextAt && fullAt ? [[currency, { nextAt: toInstant(nextAt), fullAt: toInstant(fullAt) }]] : [];

export const readPlayer = query({
  name: "read_player",
  summary: "Reads a player's balances, items, stats and level.",
  route: "GET /v1/players/{id}",
  access: "member",
  result: PlayerView,
  cacheable: ({ refills, proUntil }) => proUntil === null && Object.keys(refills).length === 0,
  async run(ctx) {
    const player = await ctx.subject();
    const items = ownedItems(ctx.content, player);
    const xp = player.stats.xp ?? 0;
    const { level, into, span } = levelOf(ctx.content.levels, xp);
    const proUntil = proEnd(player, ctx.now);
    return {
      id: ctx.player,
      name: player.name,
      createdAt: toInstant(player.createdAt),
      balances: await ctx.balances(),
      refills: Object.fromEntries((await ctx.refills()).flatMap(viewRefill)),
      items: items.map(({ id }) => id),
      stock: player.stock ?? {},
      equipped: player.equipped,
      image: player.image ?? null,
      stats: player.stats,
      level,
      xp,
      levelProgress: { into, span },
      plan: proUntil ? ("pro" as const) : ("free" as const),
      proUntil,
      premium: isPremium(ctx, player),
      frozen: player.frozen ?? false,
    };
  },
});
