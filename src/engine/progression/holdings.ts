// Where items are stored: a player's or a group's in their subject, and an escrow's in its account.
import { Refusal, unwrap } from "../../common/refusal.ts";
import { ITEM, itemIdOf } from "../content/bundles.ts";
import type { Item } from "../content/definitions.ts";
import { accounts, MINT, post } from "../ledger/accounts.ts";
import { itemBalancesOf } from "../ledger/inventories.ts";
import { kindOf, subjects } from "../ledger/subjects.ts";
import type { ProgressionWrites } from "./context.ts";
import { countOf, withItems } from "./items.ts";

/** One side of a move, worked out but not stored yet. Undefined for the mint, which keeps no count. */
export async function holdingAfter(
  ctx: ProgressionWrites,
  holder: string,
  item: Item,
  change: number,
): Promise<{ count: number; store(): void } | undefined> {
  if (holder === MINT) return undefined;
  const isPlayer = kindOf(holder) === "player";
  const subject = await (isPlayer ? ctx.subject(holder) : ctx.get(subjects, holder));
  if (subject) {
    const after = unwrap(withItems(subject, item, change, ctx.now));
    return { count: countOf(after, item), store: () => ctx.put(subjects, holder, after) };
  }

  const balances = (await ctx.get(accounts, holder)) ?? {};
  const held = balances[ITEM + item.id] ?? 0;
  if (held + change < 0)
    throw new Refusal("not_enough_items", { item: item.id, held, needed: -change });
  const after = unwrap(post(balances, ITEM + item.id, change));
  return { count: held + change, store: () => ctx.put(accounts, holder, after) };
}

/** Returns all of a subject's items to the mint, before the subject is removed. */
export async function returnItems(
  ctx: ProgressionWrites,
  from: string,
  reason: string,
): Promise<void> {
  for (const [asset, count] of Object.entries(itemBalancesOf(await ctx.subject(from)))) {
    await ctx.moveItem({ from, to: MINT, item: itemIdOf(asset), count, reason });
  }
}
