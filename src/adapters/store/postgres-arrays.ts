// Rows travel as one array for each column, so that one statement serves any number of them.
import { columnOf, type ColumnType, type Table, type Value } from "./database.ts";

const OIDS: Record<ColumnType, number> = { text: 25, bigint: 20, float8: 701 };
const HEADER_BYTES = 20;

/** PostgreSQL's text cannot hold a NUL, and asking for one would fail a stranger's read too. */
export const canBeStored = (value: unknown): boolean => !String(value).includes("\0");

export const columnArrays = <Row, Key extends keyof Row & string>(
  table: Table<Row>,
  by: readonly Key[],
  rows: readonly Pick<Row, Key>[],
): Buffer[] =>
  by.map((property) =>
    binaryArray(
      table.columns[property],
      rows.map((row) => row[property] as Value),
    ),
  );

/** Whether a statement's rows are of one realm, or each has its own in one more array. */
type Realms = "one" | "many";

/** The rows `given` by the arrays. An array of realms comes first. */
export function unnestSql<Row>(
  table: Table<Row>,
  by: readonly (keyof Row & string)[],
  realms: Realms = "many",
): string {
  const columns = by.map((property) => [columnOf(property), table.columns[property]]);
  if (realms === "many") columns.unshift(["realm", "text"]);
  const arrays = columns.map(([, type]) => `?::${type}[]`);
  return `unnest(${arrays.join()}) as given (${columns.map(([name]) => name).join()})`;
}

/** Selects `results` from each key `given` and the `columns` of the row `found`. One realm comes last. */
export function lookUpSql<Row>(
  table: Table<Row>,
  by: readonly (keyof Row & string)[],
  results: string,
  columns: string,
  realms: Realms = "many",
): string {
  const matches = [
    realms === "many" ? "realm = given.realm" : "realm = ?",
    ...by.map(columnOf).map((column) => `${column} = given.${column}`),
  ];
  // The limit keeps this one index look-up for each key, whatever the planner has guessed.
  const one = `select ${columns} from ${table.name} where ${matches.join(" and ")} limit 1`;
  return `select ${results} from ${unnestSql(table, by, realms)}, lateral (${one}) as found`;
}

/**
 * An array in PostgreSQL's binary form. As text, each quote in each document would have to be
 * escaped here and unescaped there, which took a tenth of a wager's time.
 */
export function binaryArray(type: ColumnType, values: readonly Value[]): Buffer {
  let size = HEADER_BYTES;
  for (const value of values)
    size += 4 + (typeof value === "string" ? Buffer.byteLength(value) : 8);
  const bytes = Buffer.allocUnsafe(size);

  let at = 0;
  const [dimensions, mayHaveNulls, firstIndex] = [1, 1, 1];
  for (const word of [dimensions, mayHaveNulls, OIDS[type], values.length, firstIndex]) {
    at = bytes.writeInt32BE(word, at);
  }
  for (const value of values) {
    const length = value === null ? -1 : writeValue(bytes, at + 4, type, value);
    at = bytes.writeInt32BE(length, at) + Math.max(length, 0);
  }
  return bytes.subarray(0, at);
}

/** Returns how many bytes it wrote. */
function writeValue(bytes: Buffer, at: number, type: ColumnType, value: string | number): number {
  if (type === "text" && typeof value === "string") return bytes.write(value, at);
  if (type === "float8" && typeof value === "number") bytes.writeDoubleBE(value, at);
  else if (type === "bigint" && Number.isInteger(value)) bytes.writeBigInt64BE(BigInt(value), at);
  else throw new TypeError(`A column of ${type} cannot hold this ${typeof value}`);
  return 8;
}
