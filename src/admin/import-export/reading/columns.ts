import { Refusal, texts } from "guildhall/sdk";
import { excerpt, type Mark } from "./cells.ts";

export interface ReadOptions {
  /** A column of this name is the balance, whatever others there are. */
  currency: string;
  /** The file holds activity XP, which then stands wherever this says balance. */
  xp?: boolean;
  /** Each is a column's name, or in a CSV file with no header its number. */
  idColumn?: string;
  /** Several, joined by `+`, are added up. */
  balanceColumn?: string;
  nameColumn?: string;
  levelColumn?: string;
  /** The Discord server whose bank to take from a Red-DiscordBot file. */
  guild?: string;
  decimalMark?: Mark;
  /** Hears the file's column names, even if it is then refused. */
  onColumns?: (names: readonly string[]) => void;
}

/** Positions among a file's column names. */
export interface Columns {
  id: number;
  /** Empty in a file that has only levels. */
  balance: number[];
  name: number | undefined;
  level?: number;
}

/** The usual names, the surest first. Two of the same rank in one file are a question. */
const ID_NAMES = [
  "discordid discorduserid شناسهدیسکورد",
  "userid memberid playerid شناسهکاربر",
  "uid snowflake accountid",
  "id شناسه آیدی",
  "user member player discord",
];
const BALANCE_NAMES = [
  "balance currencyamount bal موجودی",
  "total networth totalbalance",
  "amount money wallet cash points credits coins cookies currency مبلغ مقدار",
];
const XP_NAMES = [
  "totalxp totalexp totalexperience xptotal lifetimexp کلتجربه",
  "xp exp experience experiencepoints تجربه",
];
const LEVEL_NAMES = ["level lvl currentlevel سطح"];
const NAME_NAMES = "name displayname nickname username userusername playername نام".split(" ");

/** `User ID`, `user_id` and `userId` are one name, and so are `Balance` and `Balance (cookies)`. */
export const keyOf = (name: string): string =>
  texts.fold(name).replace(/(?<=\S) ?\([^()]*\)$|[^\p{L}\p{N}]/gu, "");

const placesOf = (keys: readonly string[], wanted: string): number[] =>
  keys.flatMap((key, at) => (wanted.split(" ").includes(key) ? [at] : []));

const best = (keys: readonly string[], ranks: readonly string[]): number[] =>
  ranks.map((rank) => placesOf(keys, rank)).find((places) => places.length > 0) ?? [];

/** For the id and for each part of the balance, the columns that could be it. */
function candidates(names: readonly string[], options: ReadOptions): [number[], ...number[][]] {
  const keys = names.map(keyOf);
  const named = (name: string): number[] => {
    const exact = names.flatMap((each, at) => (each.trim() === name.trim() ? [at] : []));
    return exact.length > 0 ? exact : placesOf(keys, keyOf(name));
  };
  // MongoDB's own `_id` is the last resort.
  const ownKeys = keys.map((key, at) => (names[at] === "_id" ? "_id" : key));
  const id = options.idColumn ? named(options.idColumn) : best(ownKeys, [...ID_NAMES, "_id"]);
  if (options.balanceColumn) return [id, ...options.balanceColumn.split("+").map(named)];
  if (options.xp) {
    const xp = best(keys, XP_NAMES);
    const levels = options.levelColumn ? named(options.levelColumn) : best(keys, LEVEL_NAMES);
    return xp.length === 0 && levels.length > 0 ? [id] : [id, xp];
  }

  // The console's export heads a renamed currency as in `Gems (cookies)`.
  const exported = names.find((name) => name.endsWith(` (${options.currency})`));
  const own = named(exported ?? options.currency);
  const purse = [placesOf(keys, "cash wallet"), placesOf(keys, "bank")];
  const isPurse = purse.every((part) => part.length > 0);
  if (isPurse && (own.length === 0 || options.currency === "cash")) return [id, ...purse];
  return [id, own.length > 0 ? own : best(keys, BALANCE_NAMES)];
}

/** How many of the two things that a header must name these could be. */
export function likeness(names: readonly string[], options: ReadOptions): number {
  const [id, ...balance] = candidates(names, options);
  return Number(id.length > 0) + Number(balance.every((part) => part.length > 0));
}

/** Refuses, with the names that there are, unless each part has exactly one column. */
export function findColumns(names: readonly string[], options: ReadOptions): Columns {
  options.onColumns?.(names);
  const list = (some: readonly string[]): string => some.slice(0, 20).map(excerpt).join(", ");
  const only = (places: number[], part: string): number => {
    const [place, another] = places;
    if (place === undefined)
      throw new Refusal("invalid_import_column", { part, found: list(names) });
    if (another === undefined) return place;
    const found = list(names.filter((_, at) => places.includes(at)));
    throw new Refusal("invalid_import_columns", { part, found });
  };
  const [id, ...balance] = candidates(names, options);
  const keys = names.map(keyOf);
  const { xp, nameColumn, levelColumn } = options;
  const levels = levelColumn ? placesOf(keys, keyOf(levelColumn)) : best(keys, LEVEL_NAMES);
  return {
    id: only(id, "id"),
    balance: balance.map((part) => only(part, xp ? "xp" : "balance")),
    level: xp && (levelColumn || levels.length > 0) ? only(levels, "level") : undefined,
    name: nameColumn ? only(placesOf(keys, keyOf(nameColumn)), "name") : best(keys, NAME_NAMES)[0],
  };
}
