// Paying and receiving bundles. Every reward and every cost goes through `give` or `charge`.
import { between, type Random } from "../../common/random.ts";
import { Refusal, unwrap } from "../../common/refusal.ts";
import { itemIdOf, kindOfPart, rangeOf, type Bundle, type Cost } from "../content/bundles.ts";
import { find, type Definitions } from "../content/definitions.ts";
import { BALANCE_LIMIT } from "../content/parts.ts";
import { MINT, post } from "../ledger/accounts.ts";
import { subjects, type Subject } from "../ledger/subjects.ts";
import type { ProgressionWrites } from "./context.ts";
import { countOf, owns } from "./items.ts";
import { missesAfter, rollTable } from "./loot.ts";

/** The most rolls in one grant, which keeps a command short. */
const ROLLS_AT_ONCE = 100_000;

export interface BundleOptions {
  /** For the ledger, such as `offer:forge`. */
  reason: string;
  /** Whose it is. Left out, the player's. */
  subject?: string;
  /** How many times over. Ranges and tables are rolled anew each time. */
  times?: number;
}

export interface GiveOptions extends BundleOptions {
  /** Gives what fits under the balance limit instead of refusing, for when others would be held up. */
  capped?: boolean;
}

/** A bundle of plain numbers. */
export type Amounts = Record<string, number>;

/**
 * What a bundle comes to for a subject: its ranges drawn, its tables rolled, and second copies of
 * items turned into their `duplicate`. It leaves out a part that the content no longer has.
 */
export function rollBundle(
  content: Definitions,
  bundle: Bundle,
  subject: Subject,
  random: Random,
  times = 1,
): { gained: Amounts; misses: Subject["misses"] } {
  const gained: Amounts = {};
  let { misses } = subject;
  let rolls = 0;

  function roll(id: string): void {
    if (++rolls > ROLLS_AT_ONCE) throw new Refusal("too_many_rolls", { limit: ROLLS_AT_ONCE });
    const table = find(content.loot, "loot", id);
    const before = misses?.[id] ?? {};
    const hit = rollTable(table, before, random);
    const after = missesAfter(table, before, hit);
    if (Object.keys(after).length > 0) misses = { ...misses, [id]: after };
    add(table.drops[hit]?.gives ?? {});
  }

  function add(parts: Bundle): void {
    for (const [id, amount] of Object.entries(parts)) {
      const { min, max } = rangeOf(amount);
      const count = min === max ? min : between(random, min, max);
      const kind = kindOfPart(content, id);
      const item = kind === "item" ? content.items.get(itemIdOf(id)) : undefined;
      if (kind === "loot") for (let left = count; left > 0; left--) roll(id);
      else if (item && !item.consumable) {
        const isNew = count > 0 && !owns(subject, item) && !gained[id];
        if (isNew) gained[id] = 1;
        const copies = Math.min(count - Number(isNew), ROLLS_AT_ONCE);
        for (let left = copies; item.duplicate && left > 0; left--) add(item.duplicate);
      } else if (kind && count > 0) {
        gained[id] = Math.min((gained[id] ?? 0) + count, BALANCE_LIMIT + 1);
      }
    }
  }

  for (let left = times; left > 0; left--) add(bundle);
  return { gained, misses };
}

export async function give(
  ctx: ProgressionWrites,
  bundle: Bundle,
  { reason, subject: to = ctx.self, times, capped }: GiveOptions,
): Promise<Amounts> {
  const { content } = ctx;
  const subject = await ctx.subject(to);
  const { gained, misses } = rollBundle(content, bundle, subject, ctx.random, times);

  // Every part is fitted before any is given, so a refusal that is caught changes nothing.
  const parts = Object.entries(gained).map(([id, amount]) => ({ id, amount }));
  for (const part of parts) {
    const { id, amount } = part;
    const kind = kindOfPart(content, id);
    const item = kind === "item" ? content.items.get(itemIdOf(id)) : undefined;
    const held = item ? countOf(subject, item) : await ctx.balance(id, to);
    if (kind === "xp" || held + amount <= BALANCE_LIMIT) continue;
    if (capped) part.amount = gained[id] = BALANCE_LIMIT - held;
    else if (item) throw new Refusal("item_limit", { item: item.id, limit: BALANCE_LIMIT });
    else throw new Refusal("balance_limit", { currency: id, limit: BALANCE_LIMIT });
  }

  if (misses !== subject.misses) ctx.put(subjects, to, { ...subject, misses });
  for (const { id, amount } of parts) {
    const kind = kindOfPart(content, id);
    if (kind === "currency") await ctx.transfer({ from: MINT, to, currency: id, amount, reason });
    else if (kind === "xp") ctx.addXp(amount, to);
    else if (amount > 0) await ctx.grantItem(itemIdOf(id), to, amount, reason);
  }
  return gained;
}

export async function charge(
  ctx: ProgressionWrites,
  cost: Cost,
  { reason, subject: from = ctx.self, times = 1 }: BundleOptions,
): Promise<Amounts> {
  const subject = await ctx.subject(from);
  const paid: Amounts = {};
  // Every part is checked before any is taken, so a refusal that is caught takes nothing.
  for (const [id, each] of Object.entries(cost)) {
    // No balance comes near this, so a larger total is refused like any other that is too much.
    const amount = (paid[id] = Math.min(each * times, Number.MAX_SAFE_INTEGER));
    if (ctx.content.currencies.has(id)) {
      unwrap(post({ [id]: await ctx.balance(id, from) }, id, -amount));
      continue;
    }
    const held = countOf(subject, find(ctx.content.items, "item", id));
    if (held < amount) throw new Refusal("not_enough_items", { item: id, held, needed: amount });
  }
  for (const [id, amount] of Object.entries(paid)) {
    if (ctx.content.currencies.has(id)) {
      await ctx.transfer({ from, to: MINT, currency: id, amount, reason });
    } else await ctx.moveItem({ from, to: MINT, item: id, count: amount, reason });
  }
  return paid;
}
