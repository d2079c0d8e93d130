import { pipeline } from "node:stream/promises";
import { Refusal } from "guildhall/sdk";
import { CsvError, parse, type Options } from "csv-parse";
import { parse as parseNow } from "csv-parse/sync";
import { findColumns, likeness, type ReadOptions } from "./columns.ts";
import { botOf } from "./levels.ts";
import { Sheet, type Reading } from "./sheet.ts";
import { allOf, countLines, type Text } from "./text.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const LINES_SEARCHED = 50;
const LONG_NUMBER = /\p{Nd}{15}|\de\+\d/iu;

const CSV: Options = {
  record_delimiter: "\n",
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: 2 ** 20,
};

interface Header {
  names: string[];
  delimiter: string;
  /** How many lines stand above it. */
  above: number;
}

function cellsOf(line: string, delimiter: string): string[] {
  try {
    return parseNow(line, { ...CSV, delimiter })[0] ?? [];
  } catch {
    return [];
  }
}

const isFilled = (cell: string): boolean => cell.trim() !== "";

/** The first line, under any delimiter, that names the most of what is needed. */
function findHeader(head: string, options: ReadOptions): Header {
  const numbered = /^\d+$/.test(options.idColumn ?? "");
  const tries = head.split("\n", LINES_SEARCHED).flatMap((line, above) =>
    DELIMITERS.map((delimiter) => {
      const cells = cellsOf(line, delimiter);
      const names = numbered ? cells.map((_, at) => String(at + 1)) : cells;
      const isRow = LONG_NUMBER.test(line);
      const isTable = cells.filter(isFilled).length > 1;
      const score = isTable && isRow === numbered ? 2 + likeness(names, options) : Number(isTable);
      return { names, delimiter, above, score };
    }),
  );
  return tries.reduce((best, each) => (each.score > best.score ? each : best));
}

export async function readCsv({ head, rest }: Text, options: ReadOptions): Promise<Reading> {
  const { names, delimiter, above } = findHeader(head, options);
  const columns = findColumns(names, options);
  const sheet = new Sheet(options);
  sheet.noteColumns(names, columns);
  if (delimiter === ";") sheet.amounts.expectPoints();

  const lines = head.split("\n");
  for (const [index, text] of lines.slice(0, above).entries()) {
    if (/^\W*\d{17,20}[,;\t|]/.test(text)) sheet.warn("note", { line: index + 1 });
  }

  /** An unquoted 1,250 makes two cells, of which the first would pass for the balance. */
  const isShifted = (cells: string[]): boolean =>
    cells.slice(names.length).some(isFilled) ||
    columns.balance.some(
      (at) =>
        !columns.balance.includes(at + 1) &&
        /^\D*[1-9]\d{0,2},\d{3}$/.test(`${cells[at]}${delimiter}${cells[at + 1]}`),
    );

  function take(cells: string[], line: number): void {
    const filled = cells.filter(isFilled);
    if (filled.length === 0 || cells[columns.id] === names[columns.id]) return;
    const [first = ""] = filled;
    const hasMoney = columns.balance.some((at) => isFilled(cells[at] ?? ""));
    if (filled.length === 1 && !hasMoney && !LONG_NUMBER.test(first)) sheet.warn("note", { line });
    else if (cells.length > names.length && isShifted(cells)) sheet.reject(line, "extra_cells");
    else sheet.add(line, cells, columns);
  }

  let line = above + 1;
  const parser = parse({ ...CSV, delimiter }).on("data", (cells: string[]) => {
    const tall = cells.filter((cell) => cell.includes("\n"));
    // A stray quotation mark swallows the rows up to the next one.
    if (tall.some((cell) => /\n.*\d{17}/.test(cell))) {
      parser.destroy(new Refusal("invalid_import_quote", { line }));
    }
    take(cells, line);
    line += 1 + countLines(tall.join());
  });
  try {
    await pipeline(allOf({ head: lines.slice(above).join("\n"), rest }), parser);
  } catch (error) {
    throw error instanceof CsvError ? new Refusal("invalid_import_quote", { line }) : error;
  }
  return sheet.finish((options.xp && botOf(names, "csv")) || "csv");
}
