import { z } from "zod";
import { defineDocument, playerKey } from "../engine/index.ts";
import type { CommandContext, QueryContext } from "../engine/index.ts";

/** One step of the job. */
export const CHUNK_ROWS = 1000;
export const IMPORT_LIST = "imports";

const Count = z.int().nonnegative();

export const ImportRecord = z.object({
  id: z.string(),
  currency: z.string(),
  accounts: Count,
  total: Count,
  at: z.number(),
  /** Who asked for it. */
  by: z.string(),
  status: z.enum(["running", "imported", "reversing", "reversed"]),
  /** What the ledger refused, though it had room when the import began. */
  uncredited: Count,
  /** What players had spent by the time that it was reversed. */
  unrecovered: Count,
});
export type ImportRecord = z.output<typeof ImportRecord>;

/** Kept for good, which is how a repeat is known. */
export const imports = defineDocument({
  kind: "import",
  version: 1,
  schema: ImportRecord,
  listings: ({ at }) => [[IMPORT_LIST, -at]],
});

export const Chunk = z.object({
  users: z.array(z.string()).max(CHUNK_ROWS),
  /** What is due, and once the chunk is applied, what was credited. */
  amounts: z.array(Count),
  /** Emptied once they are used. */
  names: z.array(z.string()),
});
export type Chunk = z.output<typeof Chunk>;

export const chunks = defineDocument({ kind: "import_rows", version: 1, schema: Chunk });

/**
 * A chunk is stored as many small documents. SQLite reads a long row whole whenever a search passes
 * it, so a thousand long ones would slow every later look-up of a player.
 */
const SLICE_ROWS = 20;

const sliceIds = (id: string, index: number, rows: number): string[] =>
  Array.from({ length: Math.ceil(rows / SLICE_ROWS) }, (_, slice) => `${id}/${index}/${slice}`);

export function putChunk(ctx: CommandContext, id: string, index: number, chunk: Chunk): void {
  for (const [at, slice] of sliceIds(id, index, chunk.users.length).entries()) {
    const cut = <T>(all: T[]): T[] => all.slice(at * SLICE_ROWS, (at + 1) * SLICE_ROWS);
    ctx.put(chunks, slice, {
      users: cut(chunk.users),
      amounts: cut(chunk.amounts),
      names: cut(chunk.names),
    });
  }
}

export async function getChunk(ctx: QueryContext, id: string, index: number): Promise<Chunk> {
  const stored = await ctx.getMany(chunks, sliceIds(id, index, CHUNK_ROWS));
  const slices = stored.filter((slice) => slice !== undefined);
  if (slices.length === 0) throw new Error(`The import ${id} has lost its chunk ${index}`);
  return {
    users: slices.flatMap(({ users }) => users),
    amounts: slices.flatMap(({ amounts }) => amounts),
    names: slices.flatMap(({ names }) => names),
  };
}

export const chunksIn = (accounts: number): number => Math.ceil(accounts / CHUNK_ROWS);
export const accountOf = (user: string): string => playerKey(`discord:${user}`);
export const sumOf = (amounts: readonly number[]): number => amounts.reduce((a, b) => a + b, 0);
