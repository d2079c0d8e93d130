import { Refusal } from "guildhall/sdk";
import type { ReadOptions } from "./columns.ts";
import { textIn } from "./cells.ts";
import { GLOBAL_BANK, ShapeWalker, type Find } from "./json-shapes.ts";
import { Pages, polynomialIn, type Polynomial } from "./levels.ts";
import { Records } from "./records.ts";
import { Scanner } from "./scanner.ts";
import type { Format, Reading } from "./sheet.ts";
import { allOf, linesOf, type Text } from "./text.ts";

const SERVERS_NAMED = 100;

/** Sorts a file's accounts into its banks, and picks the bank to import. */
class Banks {
  /** The accounts that are in no bank, which in most files is all of them. */
  readonly #plain: Records;
  readonly #options: ReadOptions;
  readonly #global: Records;
  /** Of the server that was asked for, or else the first. */
  readonly #local: Records;
  readonly #servers = new Set<string>();
  readonly #pages = { read: 0, all: 0 };
  readonly #numbered = new Pages();
  #sinceLastPage = 0;
  #polynomial: Polynomial | undefined;
  #red: { isGlobal: boolean } | undefined;
  #firstPlainLine: number | undefined;

  constructor(options: ReadOptions) {
    this.#options = options;
    this.#plain = new Records(options);
    this.#global = new Records(options);
    this.#local = new Records(options);
  }

  readonly add = (find: Find): void => {
    if (find.kind === "red") this.#red = find;
    else if (find.kind === "page") {
      this.#pages.read++;
      this.#pages.all = Math.max(
        this.#pages.all,
        Number(textIn(find.fields.get("total_pages"))) || 0,
      );
      this.#numbered.add(find.fields, this.#sinceLastPage);
      this.#sinceLastPage = 0;
      this.#polynomial ??= polynomialIn(find.fields);
    } else if (find.bank === GLOBAL_BANK) this.#global.add(find.line, find.fields);
    else if (find.bank !== undefined) {
      const [first] = this.#servers.add(find.bank);
      if (find.bank === (this.#options.guild ?? first)) this.#local.add(find.line, find.fields);
    } else {
      // Beside servers, an id with nothing under it is a server with no accounts.
      if (find.fields.size > 1) this.#firstPlainLine ??= find.line;
      this.#plain.add(find.line, find.fields);
      this.#sinceLastPage++;
    }
  };

  /** Nobody can tell which bank a broken line was of. */
  rejectLine(line: number): void {
    for (const { sheet } of [this.#plain, this.#global, this.#local])
      sheet.reject(line, "malformed");
  }

  finish(format: Format): Reading {
    if (this.#red?.isGlobal) return this.#global.finish("red");
    if (!this.#red && this.#servers.size === 0) {
      if (this.#pages.read < this.#pages.all) this.#plain.sheet.warn("pages", this.#pages);
      return this.#options.xp ? this.#finishLevels(format) : this.#plain.finish(format);
    }
    const { guild } = this.#options;
    if (guild === undefined ? this.#servers.size > 1 : !this.#servers.has(guild)) {
      const found = [...this.#servers].filter((id) => /^\d{1,20}$/.test(id));
      throw new Refusal("invalid_import_guild", {
        found: found.slice(0, SERVERS_NAMED).join(", "),
      });
    }
    const line = this.#firstPlainLine;
    if (line !== undefined) this.#local.sheet.warn("outside_server", { line });
    return this.#local.finish("red");
  }

  #finishLevels(format: Format): Reading {
    const { servers } = this.#numbered;
    if (servers.length > 1) {
      throw new Refusal("invalid_import_servers", { found: servers.slice(0, 5).join(", ") });
    }
    const doubt = this.#numbered.doubt();
    if (doubt) this.#plain.sheet.warn(...doubt);
    const polynomial = this.#polynomial;
    return polynomial
      ? { ...this.#plain.finish("polaris"), polynomial }
      : this.#plain.finish(format);
  }
}

function readDocuments(scanner: Scanner, options: ReadOptions): Reading {
  const banks = new Banks(options);
  const walker = new ShapeWalker(scanner, banks.add, options.xp);
  while (scanner.hasMore()) walker.read(0);
  return banks.finish("json");
}

/** Each line stands alone, so a broken one is a bad row and spoils no other. */
function readLines(text: Text, options: ReadOptions): Reading {
  const banks = new Banks(options);
  let line = 0;
  for (const content of linesOf(text)) {
    const scanner = new Scanner([content], ++line);
    const finds: Find[] = [];
    const walker = new ShapeWalker(scanner, (find) => finds.push(find), options.xp);
    try {
      while (scanner.hasMore()) walker.read(1);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      banks.rejectLine(line);
      continue;
    }
    finds.forEach(banks.add);
  }
  return banks.finish("json_lines");
}

/** A title such as `[Draft] Balances` is not the start of a list. */
export const isJson = (head: string): boolean =>
  /^(\s|\/\/.*\n|\/\*[^]{0,2000}?\*\/)*(\{|\[\s*([{[\]/]|$))/.test(head.slice(0, 4096));

export function readJson(text: Text, options: ReadOptions): Reading {
  const [first = "", second = ""] = text.head.split("\n", 100).filter((line) => line.trim() !== "");
  const isLines = /^\s*\{.*\},?\s*$/.test(first) && /^\s*\{/.test(second) && !/"users"/.test(first);
  return isLines ? readLines(text, options) : readDocuments(new Scanner(allOf(text)), options);
}
