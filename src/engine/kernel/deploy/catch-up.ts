// Awards what existing players are due. A dry run and the real job share it, so their sums agree.
import { isItemEntry } from "../../ledger/inventories.ts";
import { z } from "zod";
import type { Watcher } from "../../content/definitions.ts";
import type { Content } from "../content.ts";
import type { QueryContext } from "../context.ts";
import { accounts, MINT } from "../../ledger/accounts.ts";
import { countCollected, meetsGoal } from "../../progression/achievements.ts";
import { levelOf } from "../../progression/levels.ts";
import { kindOf, subjects, type Subject } from "../../ledger/subjects.ts";
import type { Execution } from "../writer/execution.ts";
import type { Overlay } from "../writer/overlay.ts";
import { watchersIn, type Work } from "./difference.ts";
import { openEvent } from "./replay.ts";

const SUBJECTS_AT_ONCE = 250;

const Counts = z.record(z.string(), z.number());

export const Paid = z.object({
  /** How many subjects unlocked each achievement. */
  unlocks: Counts,
  /** How many gained each item. */
  items: Counts,
  minted: Counts,
});
export type Paid = z.output<typeof Paid>;

export const NOTHING_PAID: Paid = { unlocks: {}, items: {}, minted: {} };

export function addPaid(before: Paid, { events, entries }: Overlay): Paid {
  const paid = structuredClone(before);
  const add = (counts: Record<string, number>, id: unknown, amount = 1): void => {
    counts[String(id)] = (counts[String(id)] ?? 0) + amount;
  };
  for (const { type, data } of events.map(openEvent)) {
    if (type === "achievement_unlocked") add(paid.unlocks, data.achievement);
    if (type === "item_gained") add(paid.items, data.item);
  }
  for (const { source, currency, amount } of entries) {
    if (source === MINT && !isItemEntry({ currency })) add(paid.minted, currency, amount);
  }
  return paid;
}

/** The keys of the next subjects, whose balances and unlocks are loaded too. */
export async function nextSubjects(ctx: QueryContext, after: string): Promise<string[]> {
  const keys = await ctx.scan(subjects, { after, limit: SUBJECTS_AT_ONCE });
  await ctx.preload(keys);
  return keys;
}

/** A subject without what the new content gives no meaning to. */
export function tidy(content: Content, { forget }: Work, subject: Subject): Subject {
  const kept = (values: Subject["stats"]): Subject["stats"] =>
    Object.fromEntries(Object.entries(values).filter(([id]) => !forget.includes(id)));
  const worn = Object.entries(subject.equipped).filter(
    ([slot, id]) => content.items.get(id)?.slot === slot,
  );
  const equipped = Object.fromEntries(worn);
  return { ...subject, stats: kept(subject.stats), runs: kept(subject.runs), equipped };
}

/** The goals that a subject meets as they stand, each with the value that meets it. */
export async function goalsMet(
  ctx: QueryContext,
  key: string,
  { stats }: Subject,
  watchers: readonly Watcher[],
): Promise<Map<Watcher, number>> {
  const { content } = ctx;
  const [balances, held] = [await ctx.get(accounts, key), await ctx.unlocks(key)];
  const met = new Map<Watcher, number>();
  for (const watcher of watchers) {
    if (watcher.subject !== kindOf(key)) continue;
    const { stat, balance, collects } = watcher.condition;
    let value: number | undefined;
    if (stat) value = stats[stat];
    else if (balance) value = balances?.[balance];
    else if (collects) value = countCollected(content, collects, held);
    if (value !== undefined && meetsGoal(content, watcher.condition, value))
      met.set(watcher, value);
  }
  return met;
}

/** A prize that the rules refuse, as at the balance limit, is passed over and stops nothing else. */
export async function award(ctx: Execution, key: string, prizes: Iterable<Watcher>): Promise<void> {
  for (const watcher of prizes) {
    await ctx.attempt((apart) => apart.settlement.win(key, watcher));
  }
}

/** Gives each of the new badges to the subject that the plan named. */
export async function awardBadges(ctx: Execution, winners: Record<string, string>): Promise<void> {
  for (const [prize, key] of Object.entries(winners)) {
    await award(ctx, key, watchersIn(ctx.content, [prize]));
  }
}

/** Brings subjects, whose stats are already right, up to their level, prizes and boards. */
export async function catchUp(ctx: Execution, work: Work, keys: readonly string[]): Promise<void> {
  const watchers = watchersIn(ctx.content, work.prizes);
  for (const key of keys) {
    const subject = await ctx.subject(key);
    if (work.relist) ctx.put(subjects, key, subject);
    await award(ctx, key, (await goalsMet(ctx, key, subject, watchers)).keys());
    if (!work.relevel) continue;
    const { stats } = await ctx.subject(key);
    const { level } = levelOf(ctx.content.levels, stats.xp ?? 0);
    if (level > (stats.level ?? 1)) {
      await ctx.attempt((apart) => apart.emit("level_reached", { level }, key));
    }
  }
}
