import { createHash } from "node:crypto";
import type { Content } from "guildhall/sdk";
import {
  isDefinedByStaff,
  isSwitchedOff,
  periodOf,
  type Offer,
  type RotatingShop,
} from "../../../engine/index.ts";

export const digestOf = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex");

export const startOf = ({ from }: Offer): number => (from ? Date.parse(from) : -Infinity);
export const endOf = ({ until }: Offer): number => (until ? Date.parse(until) : Infinity);

export interface Rotation {
  shop: RotatingShop;
  offers: string[];
  startsAt: number;
  endsAt: number;
}

/** Realms share a shop even where staff have changed its offers or switches, so each pick notes those. */
const latest = new WeakMap<
  RotatingShop,
  Rotation & { among: Pick<Content, "closed" | "offers"> }
>();

/** It is retired, or staff have switched off the feature that it or its items belong to. */
const isWithdrawn = (content: Content, { id, gives, retired }: Offer): boolean =>
  retired === true ||
  [`offers.${id}`, ...Object.keys(gives).map((item) => `items.${item}`)].some((path) =>
    isSwitchedOff(content, path),
  );

/**
 * What a shop has picked for the running period. Its offers are ranked by a hash of their ids and
 * the period's, so nothing is stored, and adding an offer displaces one pick at most.
 */
export function rotationOf(content: Content, shop: RotatingShop, now: number): Rotation {
  const { id: period, startsAt, endsAt } = periodOf(now, shop.every, content.calendar);
  const known = latest.get(shop);
  const among = { closed: content.closed, offers: content.offers };
  const isCurrent = known?.startsAt === startsAt && known.endsAt === endsAt;
  if (isCurrent && known.among.closed === among.closed && known.among.offers === among.offers)
    return known;

  const ranked = shop.from
    .flatMap((id) => content.offers.get(id) ?? [])
    .filter(
      (offer) => startOf(offer) < endsAt && endOf(offer) > startsAt && !isWithdrawn(content, offer),
    )
    .map(({ id }) => ({ id, rank: digestOf([shop.id, period, id]) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1));
  const offers = ranked.slice(0, shop.pick).map(({ id }) => id);
  const rotation = { shop, offers, startsAt, endsAt, among };
  latest.set(shop, rotation);
  return rotation;
}

export const rotationsOf = (content: Content, now: number): Rotation[] =>
  [...content.shops.values()].map((shop) => rotationOf(content, shop, now));

/** Within its dates, and picked by one of its shops if it has any. */
export function isListed(content: Content, offer: Offer, now: number): boolean {
  if (now < startOf(offer) || now >= endOf(offer) || isWithdrawn(content, offer)) return false;
  const own = rotationsOf(content, now).filter(({ shop }) => shop.from.includes(offer.id));
  return own.length === 0 || own.some(({ offers }) => offers.includes(offer.id));
}

export function staffsFirst(content: Content, all = [...content.offers.values()]): Offer[] {
  const isOwn = ({ id }: Offer): boolean => isDefinedByStaff(content, `offers.${id}`);
  return [...all.filter(isOwn), ...all.filter((offer) => !isOwn(offer))];
}
