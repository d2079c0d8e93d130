import { Refusal } from "../../engine/index.ts";
import { textIn } from "./cells.ts";
import { findColumns, keyOf, type Columns, type ReadOptions } from "./columns.ts";
import { Scanner, type Fields } from "./scanner.ts";
import { Sheet, type Format, type Reading } from "./sheet.ts";
import { allOf, type Text } from "./text.ts";

/** The first record may lack a field, so the columns are chosen from this many. */
const RECORDS_SAMPLED = 200;
const RED_BANK = "384734293238749";
const LISTS = /^(users|members|players|accounts|balances|leaderboard|data|results|rows|records)$/;

/** Turns records, which each name their own fields, into the rows of a sheet. */
class Records {
  readonly sheet: Sheet;
  readonly #options: ReadOptions;
  #sample: [line: number, fields: Fields][] = [];
  #layout: { names: string[]; columns: Columns } | undefined;

  constructor(options: ReadOptions) {
    this.sheet = new Sheet(options);
    this.#options = options;
  }

  add(line: number, fields: Fields): void {
    if (this.#layout) {
      const { names, columns } = this.#layout;
      const cells = names.map((name) => fields.get(name));
      this.sheet.add(line, cells, columns);
    } else if (this.#sample.push([line, fields]) === RECORDS_SAMPLED) this.#chooseColumns();
  }

  /** Reads the account that stands under its id, as an object or as a bare amount. */
  addKeyed(scanner: Scanner, id: string): void {
    const { line } = scanner;
    const fields = scanner.read(new Map(), scanner.peek() === "{" ? "" : "balance");
    this.add(line, fields.set("discord_id", id));
  }

  finish(format: Format): Reading {
    if (this.#sample.length > 0) this.#chooseColumns();
    const isBoat = ["rank", "cash", "bank"].every((name) => this.#layout?.names.includes(name));
    return this.sheet.finish(isBoat ? "unbelievaboat" : format);
  }

  #chooseColumns(): void {
    const names = [...new Set(this.#sample.flatMap(([, fields]) => [...fields.keys()]))];
    this.#layout = { names, columns: findColumns(names, this.#options) };
    this.sheet.noteColumns(names, this.#layout.columns);
    for (const [line, fields] of this.#sample.splice(0)) this.add(line, fields);
  }
}

/** Red keeps one bank for all its servers or one for each, and the idle kind may linger. */
function readRed(scanner: Scanner, options: ReadOptions): Records {
  const [global, local] = [new Records(options), new Records(options)];
  const settings: Fields = new Map();
  const guilds: string[] = [];
  const readBank = (bank: Records): void => scanner.members((id) => bank.addKeyed(scanner, id));
  scanner.members((scope) => {
    if (scope === "USER") return readBank(global);
    if (scope !== "MEMBER") return void scanner.read(settings, scope);
    scanner.members((guild) => {
      guilds.push(guild);
      if (guild === (options.guild ?? guilds[0])) readBank(local);
      else scanner.members(() => void scanner.read());
    });
  });

  if (textIn(settings.get("GLOBAL.is_global")) === "true") return global;
  if (options.guild === undefined ? guilds.length <= 1 : guilds.includes(options.guild))
    return local;
  const found = guilds.filter((guild) => /^\d{1,20}$/.test(guild)).slice(0, 100);
  throw new Refusal("invalid_import_guild", { found: found.join(", ") });
}

/** Lists of records, pages that hold such lists, accounts by id, or records one after another. */
function readDocuments(scanner: Scanner, options: ReadOptions): Reading {
  const records = new Records(options);
  const pages = { read: 0, all: 0 };
  let red: Records | undefined;

  function readObject(): void {
    const { line } = scanner;
    const fields: Fields = new Map();
    let holdsOthers = false as boolean;
    scanner.members((key) => {
      const next = scanner.peek();
      if (key === RED_BANK && next === "{") red = readRed(scanner, options);
      else if (/^\d{17,20}$/.test(key) || (holdsOthers && /^\d/.test(key))) {
        records.addKeyed(scanner, key);
      } else if (next === "[" && LISTS.test(keyOf(key))) readList();
      else return scanner.member(fields, "", key);
      holdsOthers = true;
    });
    if (!holdsOthers) return records.add(line, fields);
    pages.read++;
    pages.all = Math.max(pages.all, Number(textIn(fields.get("total_pages"))) || 0);
  }

  const readList = (): void => scanner.items(() => records.add(scanner.line, scanner.read()));

  for (let next = scanner.peek(); next !== ""; next = scanner.peek()) {
    if (next === "[") readList();
    else readObject();
  }
  if (pages.read < pages.all) records.sheet.warn("pages", pages);
  return red?.finish("red") ?? records.finish("json");
}

function* linesOf(text: Text): Generator<string> {
  let begun = "";
  for (const piece of allOf(text)) {
    const [first = "", ...others] = piece.split("\n");
    const lines = [begun + first, ...others];
    begun = lines.pop() ?? "";
    yield* lines;
  }
  yield begun;
}

/** Each line stands alone, so a broken one is a bad row and spoils no other. */
function readLines(text: Text, options: ReadOptions): Reading {
  const records = new Records(options);
  let line = 0;
  for (const content of linesOf(text)) {
    const scanner = new Scanner([content.replace(/,\s*$/, "")], ++line);
    const found: Fields[] = [];
    try {
      while (scanner.peek() !== "") found.push(scanner.read());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      records.sheet.reject(line, "malformed");
      continue;
    }
    for (const fields of found) records.add(line, fields);
  }
  return records.finish("json_lines");
}

/** A title such as `[Draft] Balances` is not the start of a list. */
export const isJson = (head: string): boolean =>
  /^(\s|\/\/.*\n|\/\*[^]{0,2000}?\*\/)*(\{|\[\s*([{[\]/]|$))/.test(head.slice(0, 4096));

export function readJson(text: Text, options: ReadOptions): Reading {
  const [first = "", second = ""] = text.head.split("\n", 100).filter((line) => line.trim() !== "");
  const isLines = /^\s*\{.*\},?\s*$/.test(first) && /^\s*\{/.test(second) && !/"users"/.test(first);
  return isLines ? readLines(text, options) : readDocuments(new Scanner(allOf(text)), options);
}
