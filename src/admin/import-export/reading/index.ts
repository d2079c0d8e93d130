import type { ReadOptions } from "./columns.ts";
import { readCsv } from "./csv.ts";
import { isJson, readJson } from "./json.ts";
import { isDashed, readDashed } from "./levels.ts";
import type { Reading } from "./sheet.ts";
import { textOf } from "./text.ts";

export type { ReadOptions, Reading };

/**
 * Reads balances or XP from a file's bytes, in any known format, and touches no realm. A large file keeps
 * a core busy for seconds, so a server calls this on a worker thread.
 * @throws Refusal when the file as a whole can't be read. Bad rows are listed instead.
 */
export async function readImport(
  bytes: Iterable<Uint8Array>,
  options: ReadOptions,
): Promise<Reading> {
  const text = textOf(bytes);
  if (isJson(text.head)) return readJson(text, options);
  return options.xp && isDashed(text.head) ? readDashed(text, options) : readCsv(text, options);
}
