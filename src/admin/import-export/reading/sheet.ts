import { createHash } from "node:crypto";
import { Refusal, type Params } from "guildhall/sdk";
import { AmountReader, excerpt, readId, readName, textIn, type Cell, type Fault } from "./cells.ts";
import { keyOf, type Columns, type ReadOptions } from "./columns.ts";
import { RowPacker, unpack, type Row, type Rows } from "./rows.ts";

const LISTED = 1000;
const LINES_NAMED = 20;
const TOTALS = /^((grand|sub)?totals?|sum|summe|gesamt|جمع|جمعکل|مجموع)$/;

export type Format = "csv" | "json" | "json_lines" | "unbelievaboat" | "red";

export interface BadRow {
  line: number;
  fault: Fault;
  value: string;
}

/** A file, read and judged. It is plain data, so it can be made on a worker thread. */
export interface Reading {
  format: Format;
  /** The good ones. */
  rows: Rows;
  accounts: number;
  total: number;
  largest: number;
  /** The names of the columns that were taken. */
  columns: { id: string; balance: string[]; name: string | null };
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
  #rejected = 0;
  #sum = 0;

  constructor({ decimalMark }: ReadOptions) {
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
    const amount = this.amounts.read(parts, line);
    if (typeof amount === "string") this.reject(line, amount, parts.map(textIn).join(" + "));
    else this.#sum += amount;
    if (name === undefined && this.#unnamed.count++ < LINES_NAMED) this.#unnamed.lines.push(line);
    this.#packer.add({ id, amount: Number(amount), line, name: name ?? "" });
  }

  reject(line: number, fault: Fault, value = ""): void {
    if (this.#rejected++ < LISTED) this.#bad.push({ line, fault, value: excerpt(value) });
  }

  warn(code: string, params: Params): void {
    if (this.#warnings.length < LISTED) this.#warnings.push({ code, params });
  }

  noteColumns(names: readonly string[], { id, balance, name }: Columns): void {
    const nameOf = (at: number): string => names[at] ?? "";
    this.#columns = {
      id: nameOf(id),
      balance: balance.map(nameOf),
      name: name === undefined ? null : nameOf(name),
    };
    // Money in a bank column that is not counted would be lost without a word.
    const bank = names.findIndex((name) => keyOf(name) === "bank");
    if (bank >= 0 && !balance.includes(bank)) this.warn("bank", {});
  }

  finish(format: Format): Reading {
    this.amounts.confirm();
    const rows = this.#withoutBad(this.#packer.sorted());
    const accounts = rows.starts.length;
    if (accounts + this.#rejected === 0) throw new Refusal("invalid_import_empty");

    const hash = createHash("sha256");
    const rounded = { count: 0, line: Infinity };
    let [total, largest] = [0, 0];
    for (const { id, amount, line } of unpack(rows)) {
      hash.update(`${id} ${amount}\n`);
      total += amount;
      largest = Math.max(largest, amount);
      // A spreadsheet keeps fifteen digits, and writes zeros for the rest.
      if (id % 1000n !== 0n) continue;
      rounded.count++;
      rounded.line = Math.min(rounded.line, line);
    }
    if (!Number.isSafeInteger(total)) throw new Refusal("invalid_import_total");
    if (rounded.count > 0) this.warn("rounded_ids", rounded);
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
