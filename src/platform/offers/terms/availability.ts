import { inventory, ok, refuse, waitUntil, type Content, type Result } from "guildhall/sdk";
import {
  isStillCurrent,
  periodOf,
  PERIODS,
  type Every,
  type Offer,
} from "../../../engine/index.ts";
import type { BoughtRole } from "../roles.ts";
import { paramsOf } from "../rules/wording.ts";
import { canGiveAnything } from "./novelty.ts";
import { judgeRequirement, type PlayerState } from "./requirements.ts";
import { isListed } from "./rotation.ts";

const EVER = "ever";

type Counts = Readonly<Record<string, number>>;

export interface Buyer extends PlayerState {
  content: Content;
  taken: Readonly<Record<string, Counts>>;
  /** Left out for a player who cannot have roles. `approved` has the ids of offers. */
  roles?: { bought: readonly BoughtRole[]; approved: ReadonlySet<string> };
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
export const spansOf = (buyer: Buyer, offer: Offer): string[] => [
  EVER,
  ...PERIODS.map((every) => spanOf(buyer, offer, every)),
];

export const isOnSaleTo = ({ content, now, roles }: Buyer, offer: Offer): boolean =>
  isListed(content, offer, now) && (!offer.role || roles?.approved.has(offer.id) === true);

/** All that may stand in the way of taking an offer, apart from its cost. */
export function checkOffer(buyer: Buyer, offer: Offer, stock: Stock, count: number): Result<null> {
  const { content, now, subject } = buyer;
  const { id, gives, cost, requires, role, prize } = offer;
  if (!isOnSaleTo(buyer, offer)) return refuse("not_for_sale", { of: "offer", offer: id });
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

  if (buyer.roles?.bought.some((held) => held.role === role?.id && held.forGood)) {
    return refuse("already_owned", { of: "offer", offer: id });
  }
  if (role || prize) return count > 1 ? refuse("one_at_a_time", { offer: id }) : ok(null);
  // An item that is part of the cost is gone by the time that the offer gives.
  if (!canGiveAnything(content, gives, (item) => inventory.owns(subject, item) && !cost[item.id])) {
    return refuse("already_owned", { of: "offer", offer: id });
  }
  const canRunOut = !canGiveAnything(content, gives, () => true);
  return count > 1 && canRunOut ? refuse("one_at_a_time", { offer: id }) : ok(null);
}
