import { find, levelOf, Refusal, type Achievement } from "../../../engine/index.ts";
import type { QueryContext } from "../../../engine/index.ts";
import type { Terms } from "./state.ts";

/** All that a player can unlock, with the hidden achievements and the manual badges. */
export async function goalsOf(ctx: QueryContext): Promise<Map<string, Achievement>> {
  const badges = (await ctx.badges()).map(({ achievement }) => achievement);
  const all = [...ctx.content.achievements.values(), ...badges];
  return new Map(all.filter(({ subject }) => subject === "player").map((goal) => [goal.id, goal]));
}

export async function goalNameOf(ctx: QueryContext, terms: Terms): Promise<string | null> {
  if (terms.kind !== "achievement") return null;
  const id = terms.achievement;
  const goal = ctx.content.achievements.get(id) ?? (await goalsOf(ctx)).get(id);
  return goal?.name[ctx.locale] ?? id;
}

export async function checkTerms(ctx: QueryContext, terms: Terms): Promise<void> {
  if (terms.kind === "sale") find(ctx.content.currencies, "currency", terms.currency);
  else if (terms.kind === "achievement") find(await goalsOf(ctx), "achievement", terms.achievement);
  else {
    const max = levelOf(ctx.content.levels, Infinity).level;
    if (terms.level < 2 || terms.level > max) throw new Refusal("invalid_reward_level", { max });
  }
}
