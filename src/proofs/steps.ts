// Everything that a player can do with the content, as steps that take and give assets. An asset is
// a currency, `item:<id>` or XP, or one of these, which link one step to another:
//   copy:<id>    an item that is held once, and may turn out to be a duplicate
//   earned:<id>  the condition of such an item was met, which grants it if it is not held
//   gone:<id>    room for such an item, which a cost has made
//   gained:<id>  an `item_gained` event
//   toward:<section>.<id>  progress toward an achievement, a quest, a pass or a board
import { cutBy, cutCost, isOnSale, ITEM, itemIdOf, kindOfPart, matches } from "../engine/index.ts";
import { oddsOf, pricesOf, purchaseIn, rangeOf, XP } from "../engine/index.ts";
import type { Bundle, Content, Cost, EventData, Item, Price } from "../engine/index.ts";
import type { RecurringSale, Stat } from "../engine/index.ts";
import { likelyReports } from "./reports.ts";

export type Assets = Map<string, number>;

export interface Step {
  /** Such as "buy iron". Empty for what merely follows from another step. */
  name: string;
  path: string[];
  takes: Assets;
  /** At the expected value. */
  gives: Assets;
  /** No limit, stock or cooldown bounds it. */
  isRepeatable: boolean;
  /** It needs a key that the first release did not have. */
  isNew: boolean;
}

export function add(assets: Assets, asset: string, amount: number): void {
  if (amount > 0) assets.set(asset, (assets.get(asset) ?? 0) + amount);
}

export const assetOf = (content: Content, part: string): string =>
  ({ item: ITEM + itemIdOf(part), xp: XP })[kindOfPart(content, part) as string] ?? part;

/** Collects what one step gives, with the payouts of the events that it causes. */
export class Gains {
  readonly assets: Assets = new Map();
  isNew = false;
  protected readonly content: Content;
  readonly #tables: Map<string, Assets>;

  /** @param tables What one roll of each loot table gives, as far as that is worked out. */
  constructor(content: Content, tables: Map<string, Assets>) {
    this.content = content;
    this.#tables = tables;
  }

  bundle(bundle: Bundle, times = 1): this {
    for (const [part, amount] of Object.entries(bundle)) {
      const { min, max } = rangeOf(amount);
      const mean = ((min + max) / 2) * times;
      const kind = kindOfPart(this.content, part);
      const item = kind === "item" ? this.content.items.get(itemIdOf(part)) : undefined;
      if (mean === 0) continue;
      if (kind === "loot") {
        for (const [asset, each] of this.#roll(part)) add(this.assets, asset, each * mean);
      } else if (item && !item.consumable) add(this.assets, `copy:${item.id}`, mean);
      else if (item) this.item(item, mean, Math.min(times, 1));
      else add(this.assets, assetOf(this.content, part), mean);
      if (kind === "currency") this.#watch(`balance:${part}`, {}, times);
      if (kind === "xp") this.event("xp_gained", { amount: (min + max) / 2 }, times);
    }
    return this;
  }

  item({ id }: Item, count = 1, events = count): this {
    add(this.assets, ITEM + id, count);
    add(this.assets, `gained:${id}`, events);
    return this;
  }

  event(type: string, data: EventData, times = 1): this {
    const { payoutsOn, statsOn, followers } = this.content;
    for (const { where, gives, pay, xp, per } of payoutsOn.get(type) ?? []) {
      if (!matches(where, data)) continue;
      this.isNew ||= Object.keys(gives).length > Object.keys(pay).length + Number(xp > 0);
      this.bundle(gives, times * (per === undefined ? 1 : Math.max(0, Number(data[per]))));
    }
    this.#watch(`event:${type}`, data, times);
    const { quests = [], passes = [], boards = [] } = followers.get(type) ?? {};
    const counts = ({ where, among }: Stat): boolean =>
      matches(where, data) && matches(among, data);
    for (const stat of statsOn.get(type)?.filter(counts) ?? []) {
      // A record cannot be broken again and again.
      const isRecord = stat.fold === "highest" || stat.fold === "lowest";
      this.#watch(`stat:${stat.id}`, data, times, !isRecord);
      for (const [section, all] of Object.entries({ passes, leaderboards: boards })) {
        for (const { id } of all.filter((each) => each.stat === stat.id)) {
          add(this.assets, `toward:${section}.${id}`, times);
        }
      }
    }
    for (const { id, measure } of quests) {
      if (counts(measure)) add(this.assets, `toward:quests.${id}`, times);
    }
    return this;
  }

  /** A goal is taken as met. From then on, each change of its input grants its item anew. */
  #watch(input: string, data: EventData, times: number, repeats = true): void {
    for (const { prize, id, condition } of this.content.watchers.get(input) ?? []) {
      if (!matches(condition.where ?? {}, data)) continue;
      const item = prize === "item" ? this.content.items.get(id) : undefined;
      if (!item) add(this.assets, `toward:achievements.${id}`, times);
      else if (repeats && item.consumable) this.item(item, times);
      else if (repeats) add(this.assets, `earned:${id}`, times);
    }
  }

  #roll(id: string): Assets {
    const [known, table] = [this.#tables.get(id), this.content.loot.get(id)];
    if (known || !table) return known ?? new Map<string, number>();
    const gains = new Gains(this.content, this.#tables);
    this.#tables.set(id, gains.assets);
    const odds = oddsOf(table);
    for (const [at, { gives }] of table.drops.entries()) gains.bundle(gives, odds[at]?.overall);
    return gains.assets;
  }
}

/** Each currency in which an item can be bought, with its price under the deepest sale. */
function lowestPrices(
  content: Content,
  item: Item,
  deepest: ((item: Item) => Price[])[],
): Map<string, number> {
  const percent = deepestCut(content, (sale) => isOnSale(sale, item));
  const usual = pricesOf(item).map((price) => ({ ...price, amount: cutBy(price.amount, percent) }));
  const lowest = new Map<string, number>();
  for (const { currency, amount } of [...usual, ...deepest.flatMap((prices) => prices(item))]) {
    lowest.set(currency, Math.min(amount, lowest.get(currency) ?? Infinity));
  }
  return lowest;
}

const deepestCut = ({ sales }: Content, covers: (sale: RecurringSale) => boolean): number =>
  Math.max(0, ...[...sales.values()].filter(covers).map(({ percentOff }) => percentOff));

/** @param collector Makes what collects the gains of each step, where expected values will not do. */
export function stepsOf(content: Content, collector?: () => Gains): Step[] {
  const steps: Step[] = [];
  const tables = new Map<string, Assets>();
  const gains = collector ?? ((): Gains => new Gains(content, tables));
  const deepest = content.features.flatMap((each) => each.economy?.(content).salePrices ?? []);
  function step(
    name: string,
    path: string[],
    cost: Cost,
    { assets, isNew }: Gains,
    more?: Partial<Step>,
  ): void {
    const takes: Assets = new Map();
    for (const [part, amount] of Object.entries(cost)) add(takes, assetOf(content, part), amount);
    steps.push({ name, path, takes, gives: assets, isRepeatable: true, isNew, ...more });
  }

  for (const offer of content.offers.values()) {
    const { id, gives, limit, stock, retired } = offer;
    if (retired) continue;
    const percent = deepestCut(content, ({ offers = [] }) => offers.includes(id));
    const cost = cutCost(content, offer.cost, percent);
    const take = (paid: Cost, gained: Gains, isNew = true): void => {
      const terms = { isNew, isRepeatable: !limit && !stock };
      gained.event("offer_taken", { offer: id });
      step(`take the offer ${id}`, ["offers", id], paid, gained, terms);
    };
    const purchase = purchaseIn(content, offer);
    if (!purchase) {
      take(cost, gains().bundle(gives));
      continue;
    }
    const { item, currency } = purchase;
    const bought = { item: item.id, slot: item.slot, currency, price: cost[currency] ?? 0 };
    if (item.consumable) {
      take(cost, gains().bundle(gives).event("item_bought", bought));
      continue;
    }
    // The built-in shelf sells what the shop does, and must not fail a file of the first release.
    const gained = gains().item(item).event("item_bought", bought);
    const isNew = gained.isNew || !(currency in item.price) || content.payoutsOn.has("offer_taken");
    take({ ...cost, [`gone:${item.id}`]: 1 }, gained, isNew);
    if (item.duplicate) take(cost, gains().bundle(gives));
  }

  for (const item of content.items.values()) {
    const { id, slot, rarity, gives, duplicate, consumable } = item;
    const path = ["items", id];
    for (const [currency, price] of lowestPrices(content, item, deepest)) {
      const gained = gains().item(item).event("item_bought", { item: id, slot, currency, price });
      // What is owned cannot be bought again, unless a cost has taken it meanwhile.
      const cost = { [currency]: price, ...(!consumable && { [`gone:${id}`]: 1 }) };
      step(`buy ${id}`, [...path, "price"], cost, gained);
    }
    step(
      "",
      path,
      { [`gained:${id}`]: 1 },
      gains().event("item_gained", { item: id, slot, rarity }),
    );
    if (consumable) {
      const gained = gains()
        .bundle(gives ?? {})
        .event("item_used", { item: id, slot });
      step(`use ${id}`, path, { [ITEM + id]: 1 }, gained, gives && { isNew: true });
      continue;
    }
    step("", path, { [`copy:${id}`]: 1, [`gone:${id}`]: 1 }, gains().item(item));
    if (item.earned) step("", path, { [`earned:${id}`]: 1, [`gone:${id}`]: 1 }, gains().item(item));
    if (duplicate)
      step("", path, { [`copy:${id}`]: 1 }, gains().bundle(duplicate), { isNew: true });
    if (content.slots.get(slot)?.equippable) {
      step(`equip ${id}`, path, {}, gains().event("item_equipped", { item: id, slot }));
    }
  }

  for (const type of content.reportable) {
    const rules = content.eventRules.get(type);
    // An event that costs nothing is the game itself, which is meant to pay.
    if (!rules || Object.keys(rules.cost).length === 0) continue;
    for (const data of likelyReports(content, type, rules)) {
      const terms = { isNew: true, isRepeatable: !rules.cooldown };
      step(`report ${type}`, ["events", type], rules.cost, gains().event(type, data), terms);
    }
  }

  for (const { takes, gives } of steps) {
    for (const [asset, count] of takes) {
      const item = asset.startsWith(ITEM) ? content.items.get(itemIdOf(asset)) : undefined;
      if (item && !item.consumable) add(gives, `gone:${item.id}`, count);
    }
  }
  return steps.filter(({ gives }) => gives.size > 0);
}
