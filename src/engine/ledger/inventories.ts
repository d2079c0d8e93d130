// Items are on the ledger as money is. Their entries name the asset `item:<id>`, and each holder's
// items have an account of their own, so that a holder's history lists money alone.
import { ITEM } from "../content/bundles.ts";
import { MINT } from "./accounts.ts";

export const INVENTORY = "inventory/";

/** The account of a holder's items. The mint has one account for everything. */
export const inventoryOf = (holder: string): string =>
  holder === MINT ? MINT : INVENTORY + holder;

export const holderOfAccount = (account: string): string =>
  account.startsWith(INVENTORY) ? account.slice(INVENTORY.length) : account;

export const isItemEntry = ({ currency }: { currency: string }): boolean =>
  currency.startsWith(ITEM);

/** How many of each item a subject holds, by its asset's name. */
export function itemBalancesOf(subject: {
  items: Readonly<Record<string, number>>;
  stock?: Readonly<Record<string, number>>;
}): Record<string, number> {
  return Object.fromEntries([
    ...Object.keys(subject.items).map((id) => [ITEM + id, 1] as const),
    ...Object.entries(subject.stock ?? {}).map(([id, count]) => [ITEM + id, count] as const),
  ]);
}

export interface ItemTransfer {
  /** A subject's key, the mint, or a feature's own account, such as an escrow. */
  from: string;
  to: string;
  item: string;
  /** Above 1 only for a consumable. */
  count: number;
  reason: string;
}
