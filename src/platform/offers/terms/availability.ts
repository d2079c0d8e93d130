import { inventory, ok, refuse, waitUntil, type Content, type Result } from "guildhall/sdk";
import { periodOf, PERIODS, type Offer } from "../../../engine/index.ts";
import { canGiveAnything } from "./novelty.ts";
import { judgeRequirement, type PlayerState } from "./requirements.ts";
import { isListed } from "./rotation.ts";

const EVER = "ever";

type Counts = Readonly<Record<string, number>>;

export interface Buyer extends PlayerState {
  content: Content;
  now: number;
  taken: Readonly<Record<string, Counts>>;
}

export interface Stock {
  sold: number;
  added: number;
}

export const stockLeft = ({ stock }: Offer, { sold, added }: Stock): number | undefined =>
  stock && Math.max(0, stock + added - sold);

export function limitOf(
  { content, now, taken }: Buyer,
  { id, limit }: Offer,
): { left: number; resetsAt?: number } | undefined {
  if (!limit) return undefined;
  const period = limit.per && periodOf(now, limit.per, content.calendar);
  const left = Math.max(0, limit.count - (taken[id]?.[period?.id ?? EVER] ?? 0));
  return { left, resetsAt: period?.endsAt };
}

/** Every kind of period is counted, so a limit still holds when the content changes its `per`. */
export function countsAfter({ content, now, taken }: Buyer, { id }: Offer, count: number): Counts {
  const spans = [EVER, ...PERIODS.map((every) => periodOf(now, every, content.calendar).id)];
  return Object.fromEntries(spans.map((span) => [span, (taken[id]?.[span] ?? 0) + count]));
}

/** All that may stand in the way of taking an offer, apart from its cost. */
export function checkOffer(buyer: Buyer, offer: Offer, stock: Stock, count: number): Result<null> {
  const { content, now, subject } = buyer;
  const { id, gives, cost, requires } = offer;
  if (!isListed(content, offer, now))
    return refuse("not_for_sale", { of: "offer", offer: id, why: "unlisted" });
  if (!requires.every((each) => judgeRequirement(content, each, buyer).met)) {
    return refuse("not_for_sale", { of: "offer", offer: id, why: "locked" });
  }

  const limit = limitOf(buyer, offer);
  if (limit && limit.left < count) {
    const wait = limit.resetsAt !== undefined && {
      of: "period",
      ...waitUntil(limit.resetsAt, now),
    };
    return refuse("limit_reached", { offer: id, left: limit.left, ...wait });
  }
  const left = stockLeft(offer, stock);
  if (left !== undefined && left < count)
    return refuse("sold_out", { of: "offer", offer: id, left });

  // An item that is part of the cost is gone by the time that the offer gives.
  if (!canGiveAnything(content, gives, (item) => inventory.owns(subject, item) && !cost[item.id])) {
    return refuse("already_owned", { of: "offer", offer: id });
  }
  const canRunOut = !canGiveAnything(content, gives, () => true);
  return count > 1 && canRunOut ? refuse("one_at_a_time", { offer: id }) : ok(null);
}
