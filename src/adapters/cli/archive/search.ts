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

/** Writes the rows that fit as JSON lines, each with its realm. It needs no database. */
export async function searchFiles(
  paths: readonly string[],
  search: Search,
  write: (line: string) => Promise<void> | void,
): Promise<void> {
  for (const path of paths) {
    await readArchiveFile(path, (row, realm) =>
      fits(row, search) ? write(`${JSON.stringify({ realm, ...lineOf(row) })}\n`) : undefined,
    );
  }
}
