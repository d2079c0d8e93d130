import { inventory, levelOf, query, z, type QueryContext, type Subject } from "guildhall/sdk";
import { bandOf, isPremium } from "../../engine/index.ts";
import { AchievementView, viewAchievements } from "../achievements/index.ts";
import { imagesOf } from "../portraits/index.ts";
import { ItemView, viewItems } from "../shop/index.ts";
import { outfitOf } from "./rules/outfit.ts";

/** The level that `rank` shows. A member who has one must not take the games' level for it. */
export const ACTIVITY_LEVEL = "activity_level";

const Medal = AchievementView.pick({ id: true, name: true, icon: true, rarity: true }).extend({
  color: z.string(),
});
export type Medal = z.output<typeof Medal>;

export const CardView = z.object({
  id: z.string(),
  name: z.string(),
  title: z.string().nullable().describe("The equipped title, else the tier's."),
  premium: z.boolean(),
  image: z
    .string()
    .nullable()
    .describe("The address of a custom image or a Discord avatar, which covers the picture."),
  worn: z
    .array(
      ItemView.pick({ id: true, slot: true, name: true, rarity: true, default: true, look: true }),
    )
    .describe("What stands in each slot: picture, tier, border, title, aura and a maker's own."),
  level: z.int(),
  levelProgress: z.object({ into: z.int(), span: z.int().nullable() }),
  rank: z.int().nullable().describe("On the xp board; null before the first XP."),
  ranks: z
    .array(
      z.object({
        id: z.string(),
        band: z.string(),
        name: z.string(),
        icon: z.string(),
        color: z.string(),
        next: z.object({ band: z.string(), from: z.number() }).nullable(),
      }),
    )
    .describe("Each declared ladder on which the player has reached a band."),
  medals: z.array(Medal).describe("One for each unlocked achievement, rarest first."),
  badges: z.array(Medal).describe("Those that nobody else in the realm has."),
  stats: z
    .array(
      z.object({
        id: z.string(),
        name: z.string(),
        category: z.string().optional(),
        value: z.number(),
      }),
    )
    .describe("The named stats that an event has counted for."),
});
export type CardView = z.output<typeof CardView>;

async function viewHonours(ctx: QueryContext): Promise<Pick<CardView, "medals" | "badges">> {
  const unlocked = (await viewAchievements(ctx)).filter(({ unlockedAt }) => unlockedAt);
  const honours = [...ctx.content.rarities.values()]
    .reverse()
    .flatMap(({ id, color }) =>
      unlocked.filter(({ rarity }) => rarity === id).map((each) => ({ ...each, color })),
    );
  return {
    medals: honours.filter(({ badge }) => !badge),
    badges: honours.filter(({ badge }) => badge),
  };
}

const viewRanks = ({ content, locale }: QueryContext, player: Subject): CardView["ranks"] =>
  [...content.ranks.values()].flatMap((ladder) => {
    const { band, next } = bandOf(content, ladder, player) ?? {};
    if (!band) return [];
    const title = ladder.title?.[locale] ?? "{rank}";
    return {
      ...band,
      id: ladder.id,
      band: band.id,
      name: title.replaceAll("{rank}", () => band.name[locale]),
      next: next ? { band: next.id, from: next.from } : null,
    };
  });

/** A card has room for a few, so one ranked stat of each category leads, and every game shows. */
function viewStats({ content, locale }: QueryContext, player: Subject): CardView["stats"] {
  const stats = [...content.stats.values()].flatMap(({ id, name, category }) => {
    const value = player.stats[id];
    return name && value !== undefined ? { id, name: name[locale], category, value } : [];
  });
  const onBoards = new Set([...content.boards.values()].map(({ stat }) => stat));
  const ranked = stats.filter(({ id }) => onBoards.has(id));
  const leads = ranked.filter(
    (stat) => stat === ranked.find(({ category }) => category === stat.category),
  );
  return [...new Set([...leads, ...stats])];
}

export const readCard = query({
  name: "read_card",
  summary: "Reads a player's public card. It holds no balances.",
  route: "GET /v1/players/{id}/card",
  access: "public",
  result: CardView,
  async run(ctx) {
    const { content } = ctx;
    const player = await ctx.subject();
    const items = [...content.slots.values()]
      .filter(({ equippable, subject }) => equippable && subject === "player")
      .flatMap(({ id }) => inventory.wornItem(content, player, id) ?? []);
    const worn = await viewItems(ctx, items);
    const { level, into, span } = levelOf(content.levels, player.stats.xp ?? 0);
    const board = content.boards.get("xp");
    return {
      id: ctx.player,
      name: player.name,
      title: outfitOf(worn).title ?? null,
      premium: isPremium(ctx, player),
      image: (await imagesOf(ctx, [ctx.self], [player]))[0] ?? null,
      worn,
      level,
      levelProgress: { into, span },
      rank: (board && (await ctx.standing(board))?.rank) ?? null,
      ranks: viewRanks(ctx, player),
      ...(await viewHonours(ctx)),
      stats: viewStats(ctx, player),
    };
  },
});
