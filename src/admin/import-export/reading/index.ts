import type { ReadOptions } from "./columns.ts";
import { readCsv } from "./csv.ts";
import { isJson, readJson } from "./json.ts";
import type { Reading } from "./sheet.ts";
import { textOf } from "./text.ts";

export type { ReadOptions, Reading };

/**
 * Reads balances from a file's bytes, in any known format, and touches no realm. A large file keeps
 * a core busy for seconds, so a server calls this on a worker thread.
 * @throws Refusal when the file as a whole can't be read. Bad rows are listed instead.
 */
export async function readImport(
  bytes: Iterable<Uint8Array>,
  options: ReadOptions,
): Promise<Reading> {
  const text = textOf(bytes);
  return isJson(text.head) ? readJson(text, options) : readCsv(text, options);
}
