import { z } from "zod";
import { defineJob, MINT, Refusal } from "../engine/index.ts";
import type { CommandContext, QueryContext } from "../engine/index.ts";
import { accountOf, CHUNK_ROWS, chunkId, chunks, chunksIn, imports, sumOf } from "./records.ts";
import type { Chunk, ImportRecord } from "./records.ts";

/** Credited as one part, which costs far less than a part for each. */
const ROWS_TOGETHER = 50;

export async function recordOf(ctx: QueryContext, id: string): Promise<ImportRecord> {
  const record = await ctx.get(imports, id);
  if (!record) throw new Refusal("unknown_import", { id });
  return record;
}

/** With the players of its rows loaded. */
export async function loadChunk(ctx: QueryContext, id: string, index: number): Promise<Chunk> {
  const chunk = await ctx.get(chunks, chunkId(id, index));
  if (!chunk) throw new Error(`The import ${id} has lost its chunk ${index}`);
  await ctx.preload(chunk.users.map(accountOf));
  return chunk;
}

/** What each player of a chunk could give back now. One who was deleted since has lost it all. */
export async function recoverable(
  ctx: QueryContext,
  { users, amounts, creditedBy = Infinity }: Chunk,
  currency: string,
): Promise<number[]> {
  const keys = users.map(accountOf);
  const players = await ctx.subjects(keys);
  return Promise.all(
    keys.map(async (key, at) =>
      (players[at]?.firstId ?? 0) > creditedBy
        ? 0
        : Math.min(amounts[at] ?? 0, await ctx.balance(currency, key)),
    ),
  );
}

/** Returns what could not be credited. */
async function credit(ctx: CommandContext, record: ImportRecord, index: number): Promise<number> {
  const { id, currency } = record;
  const { users, amounts, names } = await loadChunk(ctx, id, index);
  const reason = `import:${id}`;
  let creditedBy = ctx.id;
  const attempt = (from: number, until: number): Promise<Refusal | undefined> =>
    ctx.attempt(async (part) => {
      creditedBy = part.id;
      for (let at = from; at < until; at++) {
        const [user = "", amount = 0] = [users[at], amounts[at]];
        const to = accountOf(user);
        if (!(await part.exists(to))) {
          await part.createSubject({ name: names[at] || user, origin: "import" }, to);
        }
        await part.transfer({ from: MINT, to, currency, amount, reason });
      }
    });

  const credited = [...amounts];
  for (let from = 0; from < users.length; from += ROWS_TOGETHER) {
    const until = Math.min(from + ROWS_TOGETHER, users.length);
    if (!(await attempt(from, until))) continue;
    for (let at = from; at < until; at++) if (await attempt(at, at + 1)) credited[at] = 0;
  }
  ctx.put(chunks, chunkId(id, index), { users, amounts: credited, names: [], creditedBy });
  return sumOf(amounts) - sumOf(credited);
}

/** Returns what could not be taken. */
async function takeBack(ctx: CommandContext, record: ImportRecord, index: number): Promise<number> {
  const { id, currency } = record;
  const chunk = await loadChunk(ctx, id, index);
  const taken = await recoverable(ctx, chunk, currency);
  for (const [at, user] of chunk.users.entries()) {
    const [from, amount = 0] = [accountOf(user), taken[at]];
    await ctx.transfer({ from, to: MINT, currency, amount, reason: `import_reversal:${id}` });
  }
  return sumOf(chunk.amounts) - sumOf(taken);
}

/** Applies or reverses an import. A chunk's entries commit with the cursor, so each lands once. */
export const importJob = defineJob({
  kind: "import",
  quiet: true,
  state: z.object({ id: z.string(), next: z.int(), accounts: z.int() }),
  async step(ctx, state) {
    const record = { ...(await recordOf(ctx, state.id)) };
    const forwards = record.status === "running";
    if (forwards) record.uncredited += await credit(ctx, record, state.next);
    else record.unrecovered += await takeBack(ctx, record, state.next);

    const next = state.next + 1;
    const done = next === chunksIn(record.accounts);
    record.done = Math.min(next * CHUNK_ROWS, record.accounts);
    if (done) record.status = forwards ? "imported" : "reversed";
    ctx.put(imports, record.id, record);
    return { state: { ...state, next }, done };
  },
});
