import { kindOf, paging, query, schemas, toInstant, z, type Content } from "guildhall/sdk";
import type { Bundle, QueryContext } from "guildhall/sdk";
import { goalOf, isSwitchedOff, progressOf, unlockOf, watchersOf } from "../../engine/index.ts";
import type { Achievement, Unlock } from "../../engine/index.ts";

export const AchievementView = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().optional(),
  category: z.string(),
  rarity: z.string(),
  icon: z.string(),
  badge: z.boolean().describe("Nobody else in the realm has it."),
  goal: z.number(),
  progress: z.number().describe("Equal to the goal once it is unlocked."),
  fraction: z.number().describe("How near the goal is, from 0 to 1."),
  reward: schemas.Amounts,
  items: z.array(z.string()).describe("The items that it grants, or that its goal earns."),
  gives: schemas.Bundle.describe("The whole reward. Once it is unlocked, its money is as paid."),
  unlockedAt: schemas.Instant.nullable(),
});
export type AchievementView = z.output<typeof AchievementView>;

function itemsOf(content: Content, { items, stat = "", goal }: Achievement): string[] {
  const alongside = watchersOf(content, "stat", stat)
    .filter(({ prize, condition }) => prize === "item" && condition.goal === goal)
    .map(({ id }) => id);
  return [...new Set([...items, ...alongside])];
}

/** Content may have changed since an unlock, which records the money that it paid. */
function givesOf({ currencies }: Content, { gives }: Achievement, unlock?: Unlock): Bundle {
  if (!unlock) return gives;
  const others = Object.entries(gives).filter(([id]) => !currencies.has(id));
  return { ...unlock.paid, ...Object.fromEntries(others) };
}

/** What a subject has, badges included, and what they can see and still earn. */
export async function viewAchievements(
  ctx: QueryContext,
  key = ctx.self,
): Promise<AchievementView[]> {
  const { content, locale } = ctx;
  const unlocks = await ctx.unlocks(key);
  const { stats } = await ctx.subject(key);
  const state = { unlocks, stats, balances: await ctx.balances(key) };
  const all = [...content.achievements.values()];
  if (Object.keys(unlocks).some((id) => !content.achievements.has(id))) {
    const badges = (await ctx.badges()).map(({ achievement }) => achievement);
    all.push(...badges.filter(({ id }) => !content.achievements.has(id)));
  }

  return all.flatMap((achievement) => {
    const { id, category, rarity, icon, badge, hidden, manual, retired } = achievement;
    const unlock = unlockOf(unlocks, achievement);
    if (achievement.subject !== kindOf(key)) return [];
    if (!unlock && (badge || hidden || manual || retired)) return [];
    if (!unlock && isSwitchedOff(content, `achievements.${id}`)) return [];

    const goal = goalOf(content, achievement);
    return {
      id,
      name: achievement.name[locale],
      description: achievement.description?.[locale],
      category,
      rarity,
      icon,
      badge,
      goal,
      ...(unlock ? { progress: goal, fraction: 1 } : progressOf(content, achievement, state)),
      reward: unlock?.paid ?? achievement.reward,
      items: itemsOf(content, achievement),
      gives: givesOf(content, achievement, unlock),
      unlockedAt: unlock ? toInstant(unlock.at) : null,
    };
  });
}

export const readAchievements = query({
  name: "read_achievements",
  summary: "Lists a player's achievements, locked and unlocked.",
  route: "GET /v1/players/{id}/achievements",
  access: "member",
  input: paging.Request,
  result: paging.pageOf(AchievementView),
  run: async (ctx, page) => paging.paginate(await viewAchievements(ctx), page),
});

export const readAllAchievements = query({
  name: "read_all_achievements",
  summary: "Lists a player's achievements in one piece, for a screen to sort.",
  access: "member",
  result: z.array(AchievementView),
  run: (ctx) => viewAchievements(ctx),
});
