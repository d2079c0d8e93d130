import type { CommandContext, Content, Stat } from "guildhall/sdk";
import { millisecondsOf, watchersOf, type EventData, type EventRules } from "../../engine/index.ts";
import { isJustAfterCooldown, isNearBound, WINDOW, type Edge } from "./rules/edge.ts";
import { recentReports } from "./state.ts";

/** Which bound of a field the content rewards. Many honest reports are at the other, such as 0 kills. */
function rewardedBounds(
  content: Content,
  type: string,
  field: string,
  { min, max }: Record<"min" | "max", number>,
): Record<"min" | "max", boolean> {
  const payouts = content.payoutsOn.get(type) ?? [];
  const stats = content.statsOn.get(type) ?? [];
  const quests = content.followers.get(type)?.quests.map(({ measure }) => measure) ?? [];
  const goals = watchersOf(content, "event", type).map(({ condition }) => condition);
  const tests = [...payouts, ...stats, ...quests, ...goals].flatMap(
    ({ where }) => where?.[field] ?? [],
  );
  const asksFor = (bound: number, way: "atLeast" | "atMost"): boolean =>
    tests.some((test) => (typeof test === "object" ? test[way] !== undefined : test === bound));
  const isFolded = (...folds: Stat["fold"][]): boolean =>
    stats.some(({ of, fold }) => of === field && folds.includes(fold));
  return {
    max:
      payouts.some(({ per }) => per === field) ||
      isFolded("sum", "highest", "latest") ||
      asksFor(max, "atLeast"),
    min: isFolded("lowest") || asksFor(min, "atMost"),
  };
}

const boundsReached = (
  content: Content,
  type: string,
  rules: EventRules,
  data: EventData,
): Edge[] =>
  Object.entries(rules.bounds).flatMap(([field, { min, max }]) => {
    if (min === undefined || max === undefined || min === max) return [];
    const bounds = { min, max };
    return (["max", "min"] as const)
      .filter((limit) => isNearBound(Number(data[field]), bounds[limit], max - min))
      .filter((limit) => rewardedBounds(content, type, field, bounds)[limit])
      .map((limit) => ({ limit, field }));
  });

/** Remembers which of its limits a report was at. */
export async function noteReport(
  ctx: CommandContext,
  type: string,
  rules: EventRules,
  data: EventData,
): Promise<void> {
  const { events = {} } = (await ctx.get(recentReports, ctx.player)) ?? {};
  const last = events[type];
  const edges = boundsReached(ctx.content, type, rules, data);
  const cooldown = rules.cooldown && millisecondsOf(rules.cooldown);
  if (last && cooldown && isJustAfterCooldown(ctx.now - last.at, cooldown)) {
    edges.push({ limit: "cooldown", field: "" });
  }
  const reports = [...(last?.reports ?? []), edges].slice(-WINDOW);
  ctx.put(recentReports, ctx.player, {
    player: ctx.player,
    events: { ...events, [type]: { at: ctx.now, reports } },
  });
}
