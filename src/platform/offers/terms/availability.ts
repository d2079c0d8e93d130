import { inventory, ok, refuse, waitUntil, type Content, type Result } from "guildhall/sdk";
import {
  isStillCurrent,
  periodOf,
  PERIODS,
  type Every,
  type Offer,
} from "../../../engine/index.ts";
import { paramsOf } from "../rules/wording.ts";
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

/** The id under which the running period is counted. A clock that is set back renews no limit. */
function spanOf({ content, now, taken }: Buyer, { id }: Offer, every: Every): string {
  const isRunning = (span: string): boolean => isStillCurrent(span, now, every, content.calendar);
  return Object.keys(taken[id] ?? {}).find(isRunning) ?? periodOf(now, every, content.calendar).id;
}

export function limitOf(
  buyer: Buyer,
  offer: Offer,
): { left: number; resetsAt?: number } | undefined {
  if (!offer.limit) return undefined;
  const { count, per } = offer.limit;
  const taken = buyer.taken[offer.id]?.[per ? spanOf(buyer, offer, per) : EVER] ?? 0;
  const resetsAt = per && periodOf(buyer.now, per, buyer.content.calendar).endsAt;
  return { left: Math.max(0, count - taken), resetsAt };
}

/** Every kind of period is counted, so a limit still holds when the content changes its `per`. */
export function countsAfter(buyer: Buyer, offer: Offer, count: number): Counts {
  const spans = [EVER, ...PERIODS.map((every) => spanOf(buyer, offer, every))];
  const before = buyer.taken[offer.id] ?? {};
  return Object.fromEntries(spans.map((span) => [span, (before[span] ?? 0) + count]));
}

/** All that may stand in the way of taking an offer, apart from its cost. */
export function checkOffer(buyer: Buyer, offer: Offer, stock: Stock, count: number): Result<null> {
  const { content, now, subject } = buyer;
  const { id, gives, cost, requires } = offer;
  if (!isListed(content, offer, now)) return refuse("not_for_sale", { of: "offer", offer: id });
  const unmet = requires
    .map((each) => judgeRequirement(content, each, buyer))
    .find(({ met }) => !met);
  if (unmet) return refuse("not_for_sale", { of: "requirement", offer: id, ...paramsOf(unmet) });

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
