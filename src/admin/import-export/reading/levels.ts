// What is particular to a file of XP: whose it is, the curve that it was earned on, and its pages.
import type { Params } from "guildhall/sdk";
import { textIn, type Cell } from "./cells.ts";
import { keyOf, type ReadOptions } from "./columns.ts";
import type { Fields } from "./scanner.ts";
import { Sheet, type Format, type Reading } from "./sheet.ts";
import { linesOf, type Text } from "./text.ts";

/** Polaris's settings: level L is at the sum of terms[n] × L^n, rounded, up to a highest level. */
export interface Polynomial {
  terms: number[];
  rounding: number;
  top: number;
}

/** The sizes of page that MEE6 serves by default and at most. */
const FULL_PAGES = [100, 1000];

/** By the names of a file's columns. Undefined for a file of no known bot. */
export function botOf(names: readonly string[], format: Format): Format | undefined {
  const has = (...wanted: string[]): boolean => wanted.every((name) => names.includes(name));
  if (has("id", "xp", "level", "message_count")) return "mee6";
  if (has("userId", "xp", "level")) return "lurkr";
  // A spreadsheet may have gained a column of names, or other capitals.
  const keys = names.map(keyOf);
  const isPolaris =
    format === "csv"
      ? keys.includes("id") && keys.includes("totalxp") && !keys.includes("level")
      : has("id", "xp") && names.length === 2;
  return isPolaris ? "polaris" : undefined;
}

/** The curve in a dump of Polaris's, unless it is one that does not rise. */
export function polynomialIn(fields: Fields): Polynomial | undefined {
  const setting = (name: string): number => Number(textIn(fields.get(`settings.${name}`)));
  const terms = [0, 1, 2, 3].map((power) => (power === 0 ? 0 : setting(`curve.${power}`)));
  if (!terms.every((term) => term >= 0 && term <= 1e9) || !terms.some(Boolean)) return undefined;
  const positive = (name: string, usual: number): number =>
    setting(name) >= 1 && setting(name) <= 1e9 ? Math.floor(setting(name)) : usual;
  return { terms, rounding: positive("rounding", 1), top: positive("maxLevel", 1000) };
}

/** The pages of MEE6's leaderboard that a file holds. They do not say how many there are. */
export class Pages {
  readonly #sizes = new Map<number, number>();
  readonly #servers = new Set<string>();

  add(fields: Fields, accounts: number): void {
    const [page, server] = [textIn(fields.get("page")), textIn(fields.get("guild.id"))];
    if (/^\d{1,6}$/.test(page)) this.#sizes.set(Number(page), accounts);
    if (/^\d{17,20}$/.test(server)) this.#servers.add(server);
  }

  get servers(): string[] {
    return [...this.#servers];
  }

  doubt(): [code: string, params: Params] | undefined {
    if (this.#sizes.size === 0) return undefined;
    let page = 0;
    while (this.#sizes.has(page)) page++;
    if (page < this.#sizes.size) return ["page_missing", { page }];
    const isFull = FULL_PAGES.includes(this.#sizes.get(page - 1) ?? 0);
    return isFull ? ["page_full", { page }] : undefined;
  }
}

const DASHED = /^\s*(\d{15,20})\s+[-–—]\s+(.*)$/;

/** Polaris's text export has lines of `<id> - <xp>`. */
export const isDashed = (head: string): boolean =>
  head.split("\n", 50).some((line) => DASHED.test(line));

export function readDashed(text: Text, options: ReadOptions): Reading {
  const sheet = new Sheet(options);
  const columns = { id: 0, balance: [1], name: undefined };
  sheet.noteColumns(["id", "xp"], columns);
  let line = 0;
  for (const content of linesOf(text)) {
    line++;
    const cells: Cell[] = DASHED.exec(content)?.slice(1) ?? content.split(/\s+-\s+/);
    if (/\d{5}/.test(content)) sheet.add(line, cells, columns);
    else if (content.trim() !== "") sheet.warn("note", { line });
  }
  return sheet.finish("polaris");
}
