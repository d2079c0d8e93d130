import { find, inventory, memberOf, playerKey, Refusal, roleName, SECOND, z } from "guildhall/sdk";
import type { Content, QueryContext, Subject } from "guildhall/sdk";
import { millisecondsOf } from "../../../engine/index.ts";
import { goalOf, lessIsBetter, meetsGoal, progressOf, unlockOf } from "../../../engine/index.ts";
import type { Balances, Requirement, Unlocks } from "../../../engine/index.ts";

export interface PlayerState {
  subject: Subject;
  balances: Balances;
  unlocks: Unlocks;
  now: number;
  /** When their Discord account was made, or else their profile. */
  createdAt: number;
  /** By id, the roles that are required. */
  requiredRoles: ReadonlyMap<string, { name: string; held: boolean }>;
}

/** All that it takes to judge some requirements. */
export async function readPlayerState(
  ctx: QueryContext,
  requires: readonly Requirement[],
  player = ctx.player,
): Promise<PlayerState> {
  const key = playerKey(player);
  const subject = await ctx.subject(key);
  const concernsMember = requires.some(({ role, accountAge }) => role ?? accountAge);
  const member = concernsMember ? await memberOf(ctx, player) : undefined;
  const requiredRoles = new Map<string, { name: string; held: boolean }>();
  for (const id of new Set(requires.flatMap(({ role }) => role ?? []))) {
    const name = (await roleName(ctx, id)) ?? id;
    requiredRoles.set(id, { name, held: member?.roles.includes(id) ?? false });
  }
  return {
    subject,
    balances: await ctx.balances(key),
    unlocks: await ctx.unlocks(key),
    now: ctx.now,
    createdAt: member?.accountCreatedAt ?? subject.createdAt,
    requiredRoles,
  };
}

export const RequirementView = z.object({
  kind: z.enum(["stat", "currency", "collection", "item", "achievement", "role", "age"]),
  id: z.string().describe("`???` for an achievement that is hidden."),
  name: z.string().optional().describe("Of a role."),
  goal: z.number().describe("An age is in seconds."),
  progress: z.number(),
  met: z.boolean(),
});
export type RequirementView = z.output<typeof RequirementView>;

export function judgeRequirement(
  content: Content,
  requirement: Requirement,
  { subject, balances, unlocks, now, createdAt, requiredRoles }: PlayerState,
): RequirementView {
  const { stat, balance, collects = "", owns, achievement: id, role, accountAge } = requirement;
  if (role) {
    const { name, held: met = false } = requiredRoles.get(role) ?? {};
    return { kind: "role", id: role, name, goal: 1, progress: Number(met), met };
  }
  if (accountAge) {
    const goal = millisecondsOf(accountAge) / SECOND;
    const progress = Math.min(Math.floor((now - createdAt) / SECOND), goal);
    return { kind: "age", id: "account", goal, progress, met: progress >= goal };
  }
  const item = owns && content.items.get(owns);
  if (item) {
    const met = inventory.owns(subject, item) || (subject.stock?.[item.id] ?? 0) > 0;
    return { kind: "item", id: item.id, goal: 1, progress: Number(met), met };
  }
  const achievement = id && content.achievements.get(id);
  if (achievement) {
    const met = unlockOf(unlocks, achievement) !== undefined;
    const shown = achievement.hidden ? "???" : achievement.id;
    return { kind: "achievement", id: shown, goal: 1, progress: Number(met), met };
  }

  const { stats } = subject;
  const { progress } = progressOf(content, requirement, { stats, balances, unlocks });
  // Someone with no best time has not beaten any.
  const isUnset = lessIsBetter(content, requirement) && stats[stat ?? ""] === undefined;
  return {
    kind: stat ? "stat" : balance ? "currency" : "collection",
    id: stat ?? balance ?? collects,
    goal: goalOf(content, requirement),
    progress,
    met: !isUnset && meetsGoal(content, requirement, progress),
  };
}

export async function judgeRequirements(
  ctx: QueryContext,
  requires: readonly Requirement[],
  player = ctx.player,
): Promise<RequirementView[]> {
  if (requires.length === 0) return [];
  const state = await readPlayerState(ctx, requires, player);
  return requires.map((each) => judgeRequirement(ctx.content, each, state));
}

/** For requirements that are kept outside the content, which checks its own. */
export function checkRequirements(content: Content, requires: readonly Requirement[]): void {
  for (const { goal, collects, ...named } of requires) {
    const { stat, balance, owns, achievement } = named;
    const kinds = Object.values(named).filter(Boolean).length;
    if (collects || kinds !== 1 || Boolean(stat ?? balance) !== (goal !== undefined)) {
      throw new Refusal("invalid_requirement");
    }
    if (stat) find(content.stats, "stat", stat);
    if (balance) find(content.currencies, "currency", balance);
    if (owns) find(content.items, "item", owns);
    if (achievement) find(content.achievements, "achievement", achievement);
  }
}
