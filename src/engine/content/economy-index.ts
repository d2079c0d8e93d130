import type { Text } from "../../common/text.ts";
import type { EventRules } from "./events.ts";
import type { ParsedContent } from "./schema.ts";
import { nameFromId, table } from "./tables.ts";

type Defined<Key extends "loot" | "offers" | "shops" | "calendars" | "passes"> = Readonly<
  ParsedContent[Key][string] & { id: string }
>;

export type LootTable = Defined<"loot"> & { readonly name: Text };
export type Offer = Defined<"offers">;
export type RotatingShop = Defined<"shops">;
export type RewardCalendar = Defined<"calendars">;
export type Pass = Defined<"passes">;

export interface Economy {
  /** Each event's bounds, cost and cooldown. */
  readonly eventRules: ReadonlyMap<string, EventRules>;
  readonly loot: ReadonlyMap<string, LootTable>;
  readonly offers: ReadonlyMap<string, Offer>;
  readonly shops: ReadonlyMap<string, RotatingShop>;
  readonly calendars: ReadonlyMap<string, RewardCalendar>;
  readonly passes: ReadonlyMap<string, Pass>;
  readonly market: ParsedContent["market"];
  /** The ids of the currencies that refill. */
  readonly refilling: readonly string[];
}

export const refillingIn = (currencies: ParsedContent["currencies"]): string[] =>
  Object.keys(currencies).filter((id) => currencies[id]?.refill);

/** Adds the names of what it indexes to `names`. */
export function indexEconomy(parsed: ParsedContent, names: Map<string, Text>): Economy {
  const { offers, shops, calendars, passes, market, currencies } = parsed;
  const loot = Object.fromEntries(
    Object.entries(parsed.loot).map(([id, each]) => [
      id,
      { ...each, name: each.name ?? nameFromId(id) },
    ]),
  );
  const named = { loot, offer: offers, shop: shops, calendar: calendars, pass: passes };
  for (const [kind, section] of Object.entries<Record<string, { name: Text }>>(named)) {
    for (const [id, { name }] of Object.entries(section)) {
      names.set(`${kind}.${id}`, name);
    }
  }
  return {
    eventRules: new Map(Object.entries(parsed.events)),
    loot: table(loot),
    offers: table(offers),
    shops: table(shops),
    calendars: table(calendars),
    passes: table(passes),
    market,
    refilling: refillingIn(currencies),
  };
}
