// What a step can give at most. Where `Gains` guesses, as at which payouts a built-in event sets off,
// this takes whatever may happen. It adds these assets to those of steps.ts:
//   roll:<table>     one roll of a loot table
//   payout:<id>      one payment, or one unit of the field that multiplies it
//   climb:           one XP toward a level
//   turn:<anything>  one of the times that something may be done in the day
import { itemIdOf, kindOfPart, matches, rangeOf, watchersOf, XP } from "../../engine/index.ts";
import type { Bundle, Content, EventData, Stat } from "../../engine/index.ts";
import { add, assetOf, Gains } from "../steps.ts";

export const CLIMB = "climb:";

/** Whether the fields that are known leave it possible. */
const mayMatch = (where: Stat["where"], known: EventData): boolean =>
  Object.entries(where).every(
    ([field, test]) => !(field in known) || matches({ [field]: test }, known),
  );

export class MostGains extends Gains {
  readonly #isLucky: boolean;

  /** @param isLucky Every range gives its most, instead of its mean. */
  constructor(content: Content, isLucky: boolean) {
    super(content, new Map());
    this.#isLucky = isLucky;
  }

  override bundle(bundle: Bundle, times = 1): this {
    for (const [part, range] of Object.entries(bundle)) {
      const { min, max } = rangeOf(range);
      if (max === 0) continue;
      const each = this.#isLucky ? max : (min + max) / 2;
      const kind = kindOfPart(this.content, part);
      const item = kind === "item" ? this.content.items.get(itemIdOf(part)) : undefined;
      if (kind === "loot") add(this.assets, `roll:${part}`, each * times);
      else if (item?.consumable) this.item(item, each * times, times);
      else add(this.assets, item ? `copy:${item.id}` : assetOf(this.content, part), each * times);
      if (kind === "currency") this.#watch("balance", part, {}, times);
      if (assetOf(this.content, part) !== XP) continue;
      add(this.assets, CLIMB, each * times);
      this.#pay("xp_gained", {}, { amount: each }, times).progress("xp_gained", {}, times);
    }
    return this;
  }

  override event(type: string, data: EventData, times = 1): this {
    if (type !== "item_bought")
      return this.#pay(type, data, data, times).progress(type, data, times);
    // A step has the lowest price, but the event may tell of a higher one.
    const { price, ...known } = data;
    const most = { price: Math.max(Number(price), this.#highestPrice(known)) };
    return this.#pay(type, known, most, times).progress(type, known, times);
  }

  /** The payouts for an event of which some fields are known, and no number is above `most`. */
  report(type: string, known: EventData, most: EventData): this {
    return this.#pay(type, known, most, 1).progress(type, {}, 1);
  }

  /** Takes every goal that the event moves to be one step away. */
  progress(type: string, known: EventData, times: number): this {
    const { statsOn, followers } = this.content;
    const { quests = [], passes = [], boards = [] } = followers.get(type) ?? {};
    this.#watch("event", type, known, times);
    for (const { id, where, among } of statsOn.get(type) ?? []) {
      if (!mayMatch(where, known) || !mayMatch(among, known)) continue;
      this.#watch("stat", id, {}, times);
      for (const [section, all] of Object.entries({ passes, leaderboards: boards })) {
        for (const each of all.filter(({ stat }) => stat === id)) {
          add(this.assets, `toward:${section}.${each.id}`, times);
        }
      }
    }
    for (const { id, measure } of quests) {
      if (mayMatch(measure.where, known)) add(this.assets, `toward:quests.${id}`, times);
    }
    return this;
  }

  collected(collection: string): this {
    this.#watch("collection", collection, {}, 1);
    return this;
  }

  #pay(type: string, known: EventData, most: EventData, times: number): this {
    for (const { id, where, per } of this.content.payoutsOn.get(type) ?? []) {
      const units = per === undefined ? 1 : Math.ceil(Number(most[per] ?? 0));
      if (mayMatch(where, known)) add(this.assets, `payout:${id}`, times * units);
    }
    return this;
  }

  #watch(
    input: Parameters<typeof watchersOf>[1],
    id: string,
    known: EventData,
    times: number,
  ): void {
    for (const { prize, id: won, condition, subject } of watchersOf(this.content, input, id)) {
      if (subject !== "player" || !mayMatch(condition.where ?? {}, known)) continue;
      const item = prize === "item" ? this.content.items.get(won) : undefined;
      if (item?.consumable) this.item(item, times);
      else add(this.assets, item ? `earned:${won}` : `toward:achievements.${won}`, times);
    }
  }

  #highestPrice({ item, currency }: EventData): number {
    const { items, offers } = this.content;
    const selling = [...offers.values()].filter(({ gives }) => String(item) in gives);
    const costs = [items.get(String(item))?.price, ...selling.map(({ cost }) => cost)];
    return Math.max(...costs.map((cost) => cost?.[String(currency)] ?? 0));
  }
}
