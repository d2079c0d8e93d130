import { ACTIVITY_LEVEL, TOP_LEVEL } from "../../../community/activity/index.ts";
import { find, levelOf, playerKey, Refusal, SECOND, unlockOf } from "../../../engine/index.ts";
import { millisecondsOf, type Achievement, type QueryContext } from "../../../engine/index.ts";
import { costOf } from "../../../platform/offers/index.ts";
import { levelRolesReplace, offersFor, type Reward, type Terms } from "./state.ts";

/** All that a player can unlock, with the hidden achievements and the manual badges. */
export async function goalsOf(ctx: QueryContext): Promise<Map<string, Achievement>> {
  const badges = (await ctx.badges()).map(({ achievement }) => achievement);
  const all = [...ctx.content.achievements.values(), ...badges];
  return new Map(all.filter(({ subject }) => subject === "player").map((goal) => [goal.id, goal]));
}

export async function goalNameOf(ctx: QueryContext, { terms }: Reward): Promise<string | null> {
  if (terms.kind !== "achievement") return null;
  const id = terms.achievement;
  const goal = ctx.content.achievements.get(id) ?? (await goalsOf(ctx)).get(id);
  return goal?.name[ctx.locale] ?? id;
}

export async function checkTerms(ctx: QueryContext, terms: Terms): Promise<void> {
  if (terms.kind === "sale") find(ctx.content.currencies, "currency", terms.currency);
  else if (terms.kind === "achievement") find(await goalsOf(ctx), "achievement", terms.achievement);
  else if (terms.activity) {
    if (!ctx.content.stats.has(ACTIVITY_LEVEL)) throw new Refusal("no_activity_levels");
    if (terms.level > TOP_LEVEL)
      throw new Refusal("invalid_reward_level", { min: 1, max: TOP_LEVEL });
  } else {
    const max = levelOf(ctx.content.levels, Infinity).level;
    if (terms.level < 2 || terms.level > max)
      throw new Refusal("invalid_reward_level", { min: 2, max });
  }
}

/** A role that is sold shows the price of one of its offers: the one for good, if there is one. */
export function viewTerms(
  { content, now }: QueryContext,
  reward: Reward,
): { terms: Terms; offer?: string; seconds?: number } {
  if (reward.terms.kind !== "offers") return { terms: reward.terms };
  const offers = offersFor(content, reward);
  const offer = offers.find(({ role }) => !role?.lasts) ?? offers[0];
  if (!offer) throw new Error(`The role ${reward.role} has no offer`);
  const [[currency, amount]] = Object.entries(costOf(content, offer, now).cost) as [
    [string, number],
  ];
  const lasts = offer.role?.lasts;
  const seconds = lasts === undefined ? undefined : millisecondsOf(lasts) / SECOND;
  return { terms: { kind: "sale", currency, amount }, offer: offer.id, seconds };
}

/** `outgrown`: a higher level role replaces it. `lost`: an activity level, which can fall, is below it. */
export type Standing = "earned" | "outgrown" | "lost" | "none";

async function standingOf(ctx: QueryContext, { terms }: Reward, key: string): Promise<Standing> {
  if (terms.kind === "level") {
    const { stats } = await ctx.subject(key);
    const level = terms.activity
      ? stats[ACTIVITY_LEVEL]
      : levelOf(ctx.content.levels, stats.xp ?? 0).level;
    if (level === undefined) return "none";
    return level >= terms.level ? "earned" : terms.activity ? "lost" : "none";
  }
  if (terms.kind !== "achievement") return "none";
  const held = await ctx.unlocks(key);
  const achievement = ctx.content.achievements.get(terms.achievement);
  // A manual badge is in no content.
  return (achievement ? unlockOf(held, achievement) : held[terms.achievement]) ? "earned" : "none";
}

const isAbove = (high: Reward, low: Reward): boolean =>
  high.terms.kind === "level" &&
  low.terms.kind === "level" &&
  high.server === low.server &&
  !high.terms.activity === !low.terms.activity &&
  high.terms.level > low.terms.level;

export async function standingsOf(
  ctx: QueryContext,
  rewards: readonly Reward[],
  player: string,
): Promise<Map<Reward, Standing>> {
  const standings = new Map<Reward, Standing>();
  for (const reward of rewards) {
    standings.set(reward, await standingOf(ctx, reward, playerKey(player)));
  }
  const earned = rewards.filter((reward) => standings.get(reward) === "earned");
  const lower = earned.filter((low) => earned.some((high) => isAbove(high, low)));
  if (lower.length > 0 && (await levelRolesReplace(ctx))) {
    for (const reward of lower) standings.set(reward, "outgrown");
  }
  return standings;
}
