import { setImmediate as nextTurn } from "node:timers/promises";
import { defineJob, MINT, Refusal, z, type CommandContext, type QueryContext } from "guildhall/sdk";
import type { Unlocks } from "../../engine/index.ts";
import { raiseXp, takeXp } from "./levels.ts";
import { accountsOf, CHUNK_ROWS, chunkId, chunks, chunksIn, imports, sumOf } from "./records.ts";
import type { Chunk, ImportRecord } from "./records.ts";
import { addUp, bringsRewards, paidBetween } from "./rewards.ts";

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
  await ctx.preload(await accountsOf(ctx, chunk.users));
  return chunk;
}

/** What each player of a chunk could give back now. One who was deleted since has lost it all. */
export async function recoverable(
  ctx: QueryContext,
  { users, amounts, creditedBy = Infinity }: Chunk,
  currency: string,
): Promise<number[]> {
  const keys = await accountsOf(ctx, users);
  const players = await ctx.subjects(keys);
  return Promise.all(
    keys.map(async (key, at) =>
      (players[at]?.firstId ?? 0) > creditedBy
        ? 0
        : Math.min(amounts[at] ?? 0, await ctx.balance(currency, key)),
    ),
  );
}

async function credit(
  ctx: CommandContext,
  record: ImportRecord,
  index: number,
): Promise<ImportRecord> {
  const { id, currency, xp } = record;
  const { users, amounts, names } = await loadChunk(ctx, id, index);
  const keys = await accountsOf(ctx, users);
  const reason = `import:${id}`;
  let creditedBy = ctx.id;
  const credited = [...amounts];
  const attempt = (from: number, until: number): Promise<Refusal | undefined> =>
    ctx.attempt(async (part) => {
      creditedBy = part.id;
      for (let at = from; at < until; at++) {
        const [user = "", amount = 0] = [users[at], amounts[at]];
        const to = keys[at] ?? "";
        if (!(await part.exists(to))) {
          await part.createSubject({ name: names[at] || user, origin: "import" }, to);
        }
        if (xp) credited[at] = await raiseXp(part, to, amount);
        else await part.transfer({ from: MINT, to, currency, amount, reason });
      }
    });

  const watched = !xp && bringsRewards(ctx.content, currency) ? keys : [];
  const unlocksNow = (): Promise<Unlocks[]> => Promise.all(watched.map((key) => ctx.unlocks(key)));
  const before = await unlocksNow();
  for (let from = 0; from < users.length; from += ROWS_TOGETHER) {
    // A chunk takes long enough to hold up every request and slash command of the process.
    await nextTurn();
    const until = Math.min(from + ROWS_TOGETHER, users.length);
    if (!(await attempt(from, until))) continue;
    for (let at = from; at < until; at++) if (await attempt(at, at + 1)) credited[at] = 0;
  }
  const rewards = (await unlocksNow()).map((after, at) => paidBetween(before[at] ?? {}, after));
  ctx.put(chunks, chunkId(id, index), { users, amounts: credited, names: [], creditedBy, rewards });
  if (xp) return { ...record, added: (record.added ?? 0) + sumOf(credited) };
  return {
    ...record,
    uncredited: record.uncredited + sumOf(amounts) - sumOf(credited),
    rewards: addUp([record.rewards ?? {}, ...rewards]),
  };
}

/** Takes as much of a chunk's amounts as its players still hold, and returns how much that was. */
async function take(
  ctx: CommandContext,
  id: string,
  chunk: Chunk,
  currency: string,
): Promise<number> {
  const taken = await recoverable(ctx, chunk, currency);
  for (const [at, from] of (await accountsOf(ctx, chunk.users)).entries()) {
    const amount = taken[at] ?? 0;
    await ctx.transfer({ from, to: MINT, currency, amount, reason: `import_reversal:${id}` });
  }
  return sumOf(taken);
}

async function takeBack(
  ctx: CommandContext,
  record: ImportRecord,
  { next: index, withRewards }: { next: number; withRewards?: boolean },
): Promise<ImportRecord> {
  const { id } = record;
  const chunk = await loadChunk(ctx, id, index);
  const back = await (record.xp ? takeXp(ctx, chunk) : take(ctx, id, chunk, record.currency));
  const spent = sumOf(chunk.amounts) - back;
  const rewards = (withRewards && chunk.rewards) || [];
  const taken: Record<string, number> = {};
  for (const currency of Object.keys(addUp(rewards))) {
    if (!ctx.content.currencies.has(currency)) continue;
    const amounts = rewards.map((paid) => paid[currency] ?? 0);
    taken[currency] = await take(ctx, id, { ...chunk, amounts }, currency);
  }
  return {
    ...record,
    unrecovered: record.unrecovered + spent,
    rewardsTaken: addUp([record.rewardsTaken ?? {}, taken]),
  };
}

/** Applies or reverses an import. A chunk's entries commit with the cursor, so each lands once. */
export const importJob = defineJob({
  kind: "import",
  silent: true,
  state: z.object({
    id: z.string(),
    next: z.int(),
    accounts: z.int(),
    withRewards: z.boolean().optional(),
  }),
  async step(ctx, state) {
    const before = await recordOf(ctx, state.id);
    const forwards = before.status === "running";
    const record = await (forwards
      ? credit(ctx, before, state.next)
      : takeBack(ctx, before, state));

    const next = state.next + 1;
    const done = next === chunksIn(record.accounts);
    record.done = Math.min(next * CHUNK_ROWS, record.accounts);
    if (done) record.status = forwards ? "imported" : "reversed";
    ctx.put(imports, record.id, record);
    return { state: { ...state, next }, done };
  },
});
