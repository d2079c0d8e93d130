import { createHash } from "node:crypto";
import { Refusal, type Params } from "guildhall/sdk";
import { AmountReader, asXp, excerpt, readId, readLevel, readName, textIn } from "./cells.ts";
import type { Cell, Fault } from "./cells.ts";
import { keyOf, type Columns, type ReadOptions } from "./columns.ts";
import type { Polynomial } from "./levels.ts";
import { RowPacker, unpack, type Row, type Rows } from "./rows.ts";

const LISTED = 1000;
const LINES_NAMED = 20;
const TOTALS = /^((grand|sub)?totals?|sum|summe|gesamt|جمع|جمعکل|مجموع)$/;

export type Format =
  "csv" | "json" | "json_lines" | "unbelievaboat" | "red" | "mee6" | "polaris" | "lurkr";

export interface BadRow {
  line: number;
  fault: Fault;
  value: string;
}

/** A file, read and judged. It is plain data, so it can be made on a worker thread. */
export interface Reading {
  format: Format;
  /** The curve of levels, in a file that states its own. */
  polynomial?: Polynomial;
  /** The good ones. */
  rows: Rows;
  accounts: number;
  total: number;
  largest: number;
  /** The names of the columns that were taken. */
  columns: { id: string; balance: string[]; name: string | null; level?: string };
  /** The same for the same ids and amounts, whatever their order or format. */
  digest: string;
  /** How many rows are bad. Only the first thousand are in `bad`. */
  rejected: number;
  bad: BadRow[];
  /** Each has the message `import.warning.<code>`. */
  warnings: { code: string; params: Params }[];
}

/** Gathers a file's rows, in whatever format they came. */
export class Sheet {
  readonly amounts: AmountReader;
  readonly #packer = new RowPacker();
  readonly #bad: BadRow[] = [];
  readonly #warnings: Reading["warnings"] = [];
  #columns: Reading["columns"] = { id: "", balance: [], name: null };
  readonly #unnamed = { count: 0, lines: [] as number[] };
  readonly #isXp: boolean;
  #rejected = 0;
  #sum = 0;

  constructor({ decimalMark, xp = false }: ReadOptions) {
    this.#isXp = xp;
    this.amounts = new AmountReader(decimalMark);
  }

  /** Takes a row by its cells, of which `columns` says what they are. */
  add(line: number, cells: readonly Cell[], columns: Columns): void {
    const id = readId(cells[columns.id]);
    const parts = columns.balance.map((at) => cells[at]);
    const name = readName(columns.name === undefined ? undefined : cells[columns.name]);
    if (typeof id === "string") {
      if (id !== "ruined_id" && this.#isTotals(cells, parts)) return this.warn("totals", { line });
      return this.reject(line, id, textIn(cells[columns.id]));
    }
    const levelCell = columns.level === undefined ? undefined : cells[columns.level];
    const level = levelCell === undefined ? undefined : readLevel(levelCell);
    let amount = this.amounts.read(parts, line);
    if (this.#isXp) amount = asXp(amount);
    if (typeof level === "string" || (parts.length === 0 && level === undefined)) {
      this.reject(line, (amount = "bad_level"), textIn(levelCell));
    } else if (typeof amount === "string") this.reject(line, amount, parts.map(textIn).join(" + "));
    else this.#sum += amount;
    if (name === undefined && this.#unnamed.count++ < LINES_NAMED) this.#unnamed.lines.push(line);
    this.#packer.add({
      id,
      amount: Number(amount),
      level: Number(level) || 0,
      line,
      name: name ?? "",
    });
  }

  reject(line: number, fault: Fault, value = ""): void {
    if (this.#rejected++ < LISTED) this.#bad.push({ line, fault, value: excerpt(value) });
  }

  warn(code: string, params: Params): void {
    if (this.#warnings.length < LISTED) this.#warnings.push({ code, params });
  }

  noteColumns(names: readonly string[], { id, balance, name, level }: Columns): void {
    const nameOf = (at: number): string => names[at] ?? "";
    this.#columns = {
      id: nameOf(id),
      balance: balance.map(nameOf),
      name: name === undefined ? null : nameOf(name),
      ...(level !== undefined && { level: nameOf(level) }),
    };
    if (balance.length === 0) this.warn("levels_only", {});
    // Money in a bank column that is not counted would be lost without a word.
    const bank = names.findIndex((name) => keyOf(name) === "bank");
    if (!this.#isXp && bank >= 0 && !balance.includes(bank)) this.warn("bank", {});
  }

  finish(format: Format): Reading {
    this.amounts.confirm();
    const sorted = this.#packer.sorted();
    const rows = this.#isXp ? this.#withHighest(sorted) : this.#withoutBad(sorted);
    const accounts = rows.starts.length;
    if (accounts + this.#rejected === 0) throw new Refusal("invalid_import_empty");

    const hash = createHash("sha256");
    const rounded = { count: 0, line: Infinity };
    let [total, largest] = [0, 0];
    for (const { id, amount, level, line } of unpack(rows)) {
      hash.update(level > 0 ? `${id} ${amount} ${level}\n` : `${id} ${amount}\n`);
      total += amount;
      largest = Math.max(largest, amount);
      // A spreadsheet keeps fifteen digits, and writes zeros for the rest.
      if (id % 1000n !== 0n) continue;
      rounded.count++;
      rounded.line = Math.min(rounded.line, line);
    }
    if (!Number.isSafeInteger(total)) throw new Refusal("invalid_import_total");
    if (rounded.count > 0) this.warn("rounded_ids", rounded);
    const isOfNoBot = ["csv", "json", "json_lines", "red"].includes(format);
    if (this.#isXp && isOfNoBot && !this.#columns.level) this.warn("xp_only", {});
    const { count, lines } = this.#unnamed;
    if (count > 0) {
      this.warn("names", { count, lines: lines.join(", ") + (count > lines.length ? ", …" : "") });
    }

    const bad = this.#bad.sort((a, b) => a.line - b.line);
    const findings = { rejected: this.#rejected, bad, warnings: this.#warnings };
    const sums = { accounts, total, largest, digest: hash.digest("hex") };
    return { format, rows, columns: this.#columns, ...sums, ...findings };
  }

  /** A row that says it is one, or that holds nothing but the sum of those above it. */
  #isTotals(cells: readonly Cell[], parts: readonly Cell[]): boolean {
    const filled = cells.map(textIn).filter((text) => text.trim() !== "");
    if (filled.some((text) => TOTALS.test(keyOf(text)))) return true;
    const amount = new AmountReader().read(parts, 0);
    return filled.length === parts.length && amount === this.#sum;
  }

  /** XP only grows, and pages that were saved minutes apart overlap. So an id's best row counts. */
  #withHighest({ bytes, starts }: Rows): Rows {
    const kept: number[] = [];
    const repeats = { count: 0, line: Infinity };
    let best: Row | undefined;
    let index = -1;
    for (const row of unpack({ bytes, starts })) {
      index++;
      if (Number.isNaN(row.amount)) continue;
      if (best?.id === row.id) {
        repeats.count++;
        repeats.line = Math.min(repeats.line, row.line);
        if ((row.amount - best.amount || row.level - best.level) <= 0) continue;
        kept.pop();
      }
      kept.push(starts[index] ?? 0);
      best = row;
    }
    if (repeats.count > 0) this.warn("repeats", repeats);
    return { bytes, starts: Uint32Array.from(kept) };
  }

  /** Nobody can say which of two rows with one id is right, so neither is taken. */
  #withoutBad({ bytes, starts }: Rows): Rows {
    const good = new Uint8Array(starts.length);
    const drop = ({ id, amount, line }: Row, index: number): void => {
      if (good[index] && !Number.isNaN(amount)) this.reject(line, "duplicate", String(id));
      good[index] = 0;
    };
    let previous: Row | undefined;
    let index = 0;
    for (const row of unpack({ bytes, starts })) {
      good[index] = Number(!Number.isNaN(row.amount));
      if (previous?.id === row.id) {
        drop(previous, index - 1);
        drop(row, index);
      }
      previous = row;
      index++;
    }
    return { bytes, starts: starts.filter((_, at) => good[at]) };
  }
}
