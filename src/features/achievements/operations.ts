import { z } from "zod";
import { Amounts, Instant, pageOf, PageRequest, paginate, query } from "../../engine/index.ts";
import { Nothing, toInstant, unlockOf, type QueryContext } from "../../engine/index.ts";

export const AchievementView = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().optional(),
  category: z.string(),
  rarity: z.string(),
  icon: z.string(),
  goal: z.number(),
  progress: z.number().describe("Equal to the goal once it is unlocked."),
  fraction: z.number().describe("How near the goal is, from 0 to 1."),
  reward: Amounts,
  items: z.array(z.string()).describe("The items that it grants."),
  unlockedAt: Instant.nullable(),
});
export type AchievementView = z.output<typeof AchievementView>;

/** Every achievement that the player has or can still earn, in the content's order. */
export async function viewAchievements(ctx: QueryContext): Promise<AchievementView[]> {
  const { content, locale } = ctx;
  const unlocks = await ctx.unlocks();
  const { stats } = await ctx.subject();
  const balances = await ctx.balances();

  return [...content.achievements.values()].flatMap((achievement) => {
    const { id, stat, balance, goal = 1, category, rarity, icon, items } = achievement;
    const unlock = unlockOf(unlocks, achievement);
    if (achievement.subject !== "player" || (achievement.retired && !unlock)) return [];

    const progress = unlock ? goal : ((stat ? stats[stat] : balances[balance ?? ""]) ?? 0);
    const lessIsBetter = content.stats.get(stat ?? "")?.fold === "lowest" && progress > 0;
    const ratio = lessIsBetter ? goal / progress : progress / goal;
    return {
      id,
      name: achievement.name[locale],
      description: achievement.description?.[locale],
      category,
      rarity,
      icon,
      goal,
      progress,
      fraction: unlock ? 1 : Math.min(Math.max(ratio || 0, 0), 1),
      reward: unlock?.paid ?? achievement.reward,
      items,
      unlockedAt: unlock ? toInstant(unlock.at) : null,
    };
  });
}

export const readAchievements = query({
  name: "read_achievements",
  summary: "Lists a player's achievements, locked and unlocked.",
  route: "GET /v1/players/{id}/achievements",
  access: "member",
  input: PageRequest,
  result: pageOf(AchievementView),
  run: async (ctx, page) => paginate(await viewAchievements(ctx), page),
});

export const readAllAchievements = query({
  name: "read_all_achievements",
  summary: "Lists a player's achievements in one piece, for a screen to sort.",
  route: undefined,
  access: "member",
  input: Nothing,
  result: z.array(AchievementView),
  run: viewAchievements,
});
