import type { ColumnType, Value } from "./database.ts";

const OIDS: Record<ColumnType, number> = { text: 25, bigint: 20, float8: 701 };
const HEADER_BYTES = 20;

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
