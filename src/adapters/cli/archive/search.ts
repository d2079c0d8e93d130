import { holderOfAccount, isEntry, kindOf, playerKey, type LogRow } from "../../../engine/index.ts";
import { lineOf, readArchiveFile } from "../../store/archive-file.ts";

export interface Search {
  player?: string;
  /** An entry's reason or its first part, or an event's type. */
  kind?: string;
  id?: number;
  from?: number;
  before?: number;
}

function fits(row: LogRow, { player, kind, id, from, before }: Search): boolean {
  const [holders, kinds] = isEntry(row)
    ? [[row.source, row.target].map(holderOfAccount), [row.reason, kindOf(row.reason)]]
    : [[row.subject], [row.type]];
  return (
    (player === undefined || holders.includes(playerKey(player))) &&
    (kind === undefined || kinds.includes(kind)) &&
    row.id === (id ?? row.id) &&
    row.at >= (from ?? -Infinity) &&
    row.at < (before ?? Infinity)
  );
}

/** Writes the rows that fit as JSON lines, each with its realm, and returns how many did. */
export async function searchFiles(
  paths: readonly string[],
  search: Search,
  write: (line: string) => Promise<void> | void,
): Promise<number> {
  let found = 0;
  for (const path of paths) {
    await readArchiveFile(path, (row, realm) => {
      if (!fits(row, search)) return;
      found += 1;
      return write(`${JSON.stringify({ realm, ...lineOf(row) })}\n`);
    });
  }
  return found;
}
