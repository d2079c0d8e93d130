// The one currency is the one that is wagered, since that was never for sale. No balance is converted,
// so money that was bought can never be wagered or passed on. Only prices and rewards change.
import { branchOf, declarerOf, isOrNeeds, isTree, type Tree } from "../../engine/index.ts";
import { inEveryLocale, type Text } from "../../engine/index.ts";
import type { ChatFeature } from "../../chat/index.ts";
import { COINS_PER_CASH } from "../shop/index.ts";
import { oneCurrencySettings } from "./settings.ts";

export const ONE_CURRENCY = "cookies";
export const DAILY_CALENDAR = "daily_reward";

const SECTIONS = [
  ...["items", "offers", "loot", "passes", "calendars"],
  ...["achievements", "quests", "payouts", "leaderboards"],
];
const DAILY_TENTHS = [10, 11, 12, 13, 14, 15, 20];

/**
 * The games that do not play for the one currency. They keep their coins, since their stakes and
 * top-ups would get around the limits on gifts.
 */
const coinGamesAmong = (features: readonly ChatFeature[]): ChatFeature[] =>
  features.filter(
    (feature) =>
      feature.game &&
      isOrNeeds(features, feature, ({ id }) => id === "currencies") &&
      !isOrNeeds(features, feature, ({ id }) => id === ONE_CURRENCY),
  );

function sayOnlyFor(games: readonly ChatFeature[]): Text {
  const main = games.filter(({ needs }) => !games.some(({ id }) => needs?.includes(id)));
  return inEveryLocale((locale) => {
    const titles = main.map(({ id, strings }) => strings?.[locale]?.[`feature.${id}`] ?? id);
    return `${{ en: "Only for", fa: "فقط برای" }[locale]} ${new Intl.ListFormat(locale).format(titles)}`;
  });
}

const range = (amount: unknown): [number, number] =>
  isTree(amount) ? [Number(amount.min), Number(amount.max)] : [Number(amount), Number(amount)];

/** A price lists alternatives, of which the first stands. Any other bundle adds up. */
function convertBundle(bundle: Tree, into: string, isPrice: boolean): Tree {
  const converted: Tree = {};
  for (const [id, amount] of Object.entries(bundle)) {
    const key = id === "coins" || id === "cash" ? into : id;
    const rate = id === "cash" ? COINS_PER_CASH : 1;
    if (isPrice && key in converted) continue;
    const [[least, most], [low, high]] = [range(amount), range(converted[key] ?? 0)];
    const [min, max] = [low + least * rate, high + most * rate];
    converted[key] = min === max ? min : { min, max };
  }
  return converted;
}

/** Converts every bundle within a definition. A `where` tests an event's fields, and is none. */
function convert(value: unknown, into: string, key = ""): unknown {
  if (Array.isArray(value)) return value.map((each) => convert(each, into));
  if (!isTree(value) || key === "where") return value;
  if ("coins" in value || "cash" in value) return convertBundle(value, into, key === "price");
  return Object.fromEntries(Object.entries(value).map(([k, part]) => [k, convert(part, into, k)]));
}

const mapTable = (table: Tree, change: (row: Tree, id: string) => unknown): Tree =>
  Object.fromEntries(Object.keys(table).map((id) => [id, change(branchOf(table, id), id)]));

function convertSections(features: readonly ChatFeature[], own: Tree, merged: Tree): Tree {
  const coinGames = coinGamesAmong(features);
  const games = features.filter((each) =>
    isOrNeeds(features, each, (other) => coinGames.includes(other)),
  );
  const isOfGame = (path: string): boolean =>
    games.some((game) => game === declarerOf(features, path));
  const sections = SECTIONS.filter((section) => isTree(merged[section])).map((section) => [
    section,
    mapTable(branchOf(merged, section), (row, id) => {
      const path = `${section}.${id}`;
      // What a maker added may trade with their other currencies, in ways that only `check` can judge.
      const isMakers = id in branchOf(own, section) && !declarerOf(features, path);
      if (isMakers) return row;
      const goods = Object.keys(branchOf(row, "gives")).map((item) => `items.${item}`);
      return convert(row, [path, ...goods].some(isOfGame) ? "coins" : ONE_CURRENCY);
    }),
  ]);
  return Object.fromEntries(sections) as Tree;
}

function convertCurrencies(games: ChatFeature[], own: Tree, currencies: Tree): Tree {
  const written = JSON.stringify(SECTIONS.map((section) => own[section]));
  const usedBy = (id: string, users: ChatFeature[]): Tree =>
    written.includes(`"${id}"`) ? {} : { usedBy: users.map((each) => each.id) };
  const changes: Record<string, Tree> = {
    [ONE_CURRENCY]: {
      transferable: true,
      description: { en: "For the shop, games and gifts", fa: "برای فروشگاه، بازی و هدیه دادن" },
    },
    coins: {
      // This leaves the commonest name free for the realm's own currency.
      name: branchOf(branchOf(own, "currencies"), "coins").name ?? { en: "Tokens", fa: "ژتون" },
      singular: branchOf(branchOf(own, "currencies"), "coins").name ? undefined : "Token",
      description: sayOnlyFor(games),
      ...usedBy("coins", games),
    },
    cash: usedBy("cash", []),
  };
  // The first currency is the one that `/top` and the forms open on.
  return mapTable({ [ONE_CURRENCY]: {}, ...currencies }, (currency, id) => ({
    ...currency,
    ...changes[id],
    buyable: false,
  }));
}

const withoutCash = (tree: Tree): Tree =>
  Object.fromEntries(
    Object.entries(tree).map(([key, part]) => [
      key,
      isTree(part) ? withoutCash(part) : key === "cash" ? 0 : part,
    ]),
  );

function convertSettings(games: ChatFeature[], settings: Tree): Tree {
  const changes: Record<string, (old: Tree) => Tree> = {
    sales: () => ({ currency: ONE_CURRENCY, worth: {} }),
    payments(old) {
      const products = branchOf(old, "products");
      const plans = Object.keys(products).filter(
        (id) => "proDays" in branchOf(branchOf(products, id), "gives"),
      );
      return { products: Object.fromEntries(plans.map((id) => [id, products[id]])) };
    },
  };
  return mapTable(settings, (old, id) =>
    games.some((game) => game.builtIn && game.settings?.id === id)
      ? withoutCash(old)
      : { ...old, ...changes[id]?.(old) },
  );
}

export function inOneCurrency(given: {
  features: readonly ChatFeature[];
  own: Tree;
  merged: Tree;
}): Tree {
  const { features, own, merged } = given;
  const [settings, currencies] = [branchOf(merged, "settings"), branchOf(merged, "currencies")];
  const chosen = oneCurrencySettings.schema.safeParse(settings[oneCurrencySettings.id]).data;
  if (!chosen?.enabled || !(ONE_CURRENCY in currencies)) return merged;

  const games = coinGamesAmong(features);
  const sections = convertSections(features, own, merged);
  const daily = {
    name: { en: "Daily reward", fa: "پاداش روزانه" },
    days: DAILY_TENTHS.map((tenths) => ({
      [ONE_CURRENCY]: Math.floor((chosen.daily * tenths) / 10),
    })),
    repeats: true,
  };
  return {
    ...merged,
    ...sections,
    calendars: { [DAILY_CALENDAR]: daily, ...branchOf(sections, "calendars") },
    currencies: convertCurrencies(games, own, currencies),
    settings: convertSettings(games, settings),
  };
}
