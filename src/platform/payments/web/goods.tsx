import type { ReactNode } from "react";
import { Money, Tag, useStrings, type RowOf } from "guildhall/web";
import { strings } from "./strings.ts";

export type Product = RowOf<"GET /v1/products">;
export type Order = RowOf<"GET /v1/players/{id}/orders">;
export type Goods = Product["gives"];

export const STATUS_COLORS: Record<Order["status"], string> = {
  pending: "#7db8ff",
  processing: "#7db8ff",
  paid: "#5fd483",
  failed: "#ff8088",
  held: "#f2b846",
  refunded: "#a9b2d3",
};

/** Puts a charge in words. Iranians count in Toman, though the banks count in Rials. */
export function usePrice(): (charge: Order["charge"]) => string {
  const t = useStrings(strings);
  return ({ currency, amount }) =>
    currency === "IRR"
      ? t.say("toman", { amount: amount / 10 })
      : (amount / 100).toLocaleString(t.locale, { style: "currency", currency });
}

/** An order's status, with how much has gone back when that is only a part. */
export function OrderStatus({ order: { status, charge, returned } }: { order: Order }): ReactNode {
  const t = useStrings(strings);
  const priceOf = usePrice();
  if (status !== "paid" || returned === 0)
    return <Tag color={STATUS_COLORS[status]}>{t.say(status)}</Tag>;
  const amount = t.isolate(priceOf({ ...charge, amount: returned }));
  return <Tag color={STATUS_COLORS.held}>{t.say("partlyRefunded", { amount })}</Tag>;
}

export function GoodsLabel({ goods }: { goods: Goods }): ReactNode {
  const t = useStrings(strings);
  return "proDays" in goods ? t.say("days", { days: goods.proDays }) : <Money {...goods} />;
}
