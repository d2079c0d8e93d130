import { renamedIn, everyCarriedPosting, isItemEntry, type Posting } from "../../engine/index.ts";
import { find, toInstant } from "guildhall/sdk";
import { everyPlayer, everyPosting, type Engine, type Reader } from "../../engine/index.ts";

type Cell = string | number | null;

export const EXPORTS = ["balances", "ledger"] as const;
export const EXPORT_FORMATS = ["csv", "jsonl"] as const;

export interface ExportOptions {
  realm: string;
  what: (typeof EXPORTS)[number];
  format: (typeof EXPORT_FORMATS)[number];
  /** Left out, every currency. */
  currency?: string;
  /** Begins CSV with a byte-order mark, without which Excel reads Persian names in a code page. */
  forSpreadsheet?: boolean;
  /** Heads the CSV column of a renamed currency as in `Gems (cookies)`. Scripts go by the bare id. */
  withNames?: boolean;
}

/** What a spreadsheet would run as a formula, or turn into a number or date that loses its form. */
const UNSAFE = /^\s*[=+\-@＝＋－＠]|^[\t\r']|^(?![1-9]\d{0,10}$)[\d.][\d.:\-eE]*$/;

function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = UNSAFE.test(cell) ? `'${cell}` : cell;
  // Where the comma is the decimal mark, a spreadsheet splits at semicolons.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const LEDGER_COLUMNS = [
  "entry",
  "at",
  "account",
  "currency",
  "amount",
  "balance",
  "reason",
  "note",
];

async function* wholeLedger(reader: Reader): AsyncGenerator<Posting[]> {
  yield* everyCarriedPosting(reader);
  yield* everyPosting(reader);
}

async function* ledgerRows(reader: Reader, only: string | undefined): AsyncGenerator<Cell[][]> {
  for await (const page of wholeLedger(reader)) {
    yield page
      .filter(({ currency }) => currency === (only ?? currency) && !isItemEntry({ currency }))
      .map(({ id, at, account, currency, amount, balance, reason, note }) => {
        return [id, toInstant(at), account, currency, amount, balance, reason, note];
      });
  }
}

async function* balanceRows(reader: Reader, currencies: string[]): AsyncGenerator<Cell[][]> {
  for await (const page of everyPlayer(reader)) {
    yield page.map(({ id, name, balances }) => [
      id,
      name,
      ...currencies.map((c) => balances[c] ?? 0),
    ]);
  }
}

/** Writes one snapshot of a realm, a page at a time, and returns how many rows that was. */
export async function exportRealm(
  engine: Engine,
  { realm, what, format, currency, forSpreadsheet, withNames }: ExportOptions,
  write: (text: string) => Promise<unknown>,
): Promise<number> {
  const content = await engine.content(realm);
  const known = content.currencies;
  const currencies = currency ? [find(known, "currency", currency).id] : [...known.keys()];
  const columns = what === "ledger" ? LEDGER_COLUMNS : ["id", "name", ...currencies];
  const { locale } = content.realm;
  const renamed = [...renamedIn(content, locale).values()];
  function headingOf(column: string): string {
    const name = withNames && currencies.includes(column) && known.get(column)?.name[locale];
    return name && renamed.includes(name) ? `${name} (${column})` : column;
  }
  const lineOf = (row: Cell[]): string =>
    format === "csv"
      ? `${row.map(csvCell).join()}\n`
      : `${JSON.stringify(Object.fromEntries(columns.map((name, at) => [name, row[at]])))}\n`;

  return engine.store.snapshot(realm, async (reader) => {
    if (format === "csv")
      await write((forSpreadsheet ? "\ufeff" : "") + lineOf(columns.map(headingOf)));
    const pages =
      what === "ledger" ? ledgerRows(reader, currency) : balanceRows(reader, currencies);
    let count = 0;
    for await (const rows of pages) {
      await write(rows.map(lineOf).join(""));
      count += rows.length;
    }
    return count;
  });
}
