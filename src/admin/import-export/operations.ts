// The pieces that `importing.ts` calls in order. Each is small enough for the writer or a read.
import { BALANCE_LIMIT, command, find, Nothing, query, Refusal, schemas, z } from "guildhall/sdk";
import type { QueryContext } from "guildhall/sdk";
import { importJob, loadChunk, recordOf, recoverable } from "./job.ts";
import { countAhead } from "./levels.ts";
import { accountsOf, Chunk, chunkId, chunks, ImportRecord, imports, sumOf } from "./records.ts";
import { addUp, bringsRewards, expectedRewards } from "./rewards.ts";
import { actorOf } from "../../engine/index.ts";

const internal = { route: undefined, access: "system" } as const;
/** The two that begin a job are in the staff log, whoever asks and from wherever. */
const logged = { route: undefined, access: "staff" } as const;
const Named = z.strictObject({ id: schemas.Reference });

/** A reversed import may be made again. */
const unreversedRecord = async (
  ctx: QueryContext,
  id: string,
): Promise<ImportRecord | undefined> => {
  const record = await ctx.get(imports, id);
  return record?.status === "reversed" ? undefined : record;
};

export const readImportRecord = query({
  name: "read_import",
  summary: "Reads how far an import has come.",
  ...internal,
  input: Named,
  result: ImportRecord.optional(),
  run: (ctx, { id }) => ctx.get(imports, id),
});

export const readHeadroom = query({
  name: "read_import_headroom",
  summary: "Tells how much every player's balance has room for.",
  ...internal,
  input: z.strictObject({ currency: schemas.Reference }),
  result: z.int(),
  async run(ctx, { currency }) {
    const { start } = find(ctx.content.currencies, "currency", currency);
    const board = ctx.content.boards.get(currency);
    const [richest] = board ? (await ctx.standings(board, { limit: 1 })).data : [];
    return BALANCE_LIMIT - Math.max(start, richest?.score ?? 0);
  },
});

/** What each player of a chunk would hold once it is credited. */
async function balancesAfter(ctx: QueryContext, chunk: Chunk, currency: string): Promise<number[]> {
  const { start } = find(ctx.content.currencies, "currency", currency);
  const keys = await accountsOf(ctx, chunk.users);
  await ctx.preload(keys);
  return Promise.all(
    keys.map(async (key, at) => {
      const held = (await ctx.exists(key)) ? await ctx.balance(currency, key) : start;
      return held + (chunk.amounts[at] ?? 0);
    }),
  );
}

export const findRowOverLimit = query({
  name: "find_import_misfit",
  summary: "Finds the first of some rows whose player has no room for it; -1 if all have.",
  ...internal,
  input: z.strictObject({ currency: schemas.Reference, chunk: Chunk }),
  result: z.int(),
  run: async (ctx, { currency, chunk }) =>
    (await balancesAfter(ctx, chunk, currency)).findIndex((balance) => balance > BALANCE_LIMIT),
});

export const readExpectedRewards = query({
  name: "read_import_rewards",
  summary:
    "Tells what achievements would pay for some rows. Null if the currency has none that pay.",
  ...internal,
  input: z.strictObject({ currency: schemas.Reference, chunk: Chunk }),
  result: schemas.Amounts.nullable(),
  async run(ctx, { currency, chunk }) {
    if (!bringsRewards(ctx.content, currency)) return null;
    const balances = await balancesAfter(ctx, chunk, currency);
    const keys = await accountsOf(ctx, chunk.users);
    const unlocks = await Promise.all(keys.map((key) => ctx.unlocks(key)));
    return addUp(
      balances.map((balance, at) =>
        expectedRewards(ctx.content, currency, { balance, unlocks: unlocks[at] ?? {} }),
      ),
    );
  },
});

export const readAhead = query({
  name: "count_import_xp_ahead",
  summary: "Counts the players of some rows who have more activity XP than their row.",
  ...internal,
  input: z.strictObject({ chunk: Chunk }),
  result: z.int(),
  run: (ctx, { chunk }) => countAhead(ctx, chunk),
});

export const stageChunk = command({
  name: "stage_import",
  summary: "Stores some rows of an import that is yet to begin.",
  ...internal,
  input: Named.extend({ index: z.int().nonnegative(), chunk: Chunk }),
  async run(ctx, { id, index, chunk }) {
    if (await unreversedRecord(ctx, id)) return {};
    if ((await ctx.readJob(importJob))?.done === false) throw new Refusal("job_running");
    ctx.put(chunks, chunkId(id, index), chunk);
    return {};
  },
});

export const acceptImport = command({
  name: "accept_import",
  summary: "Begins an import whose rows are all stored. False if it had begun before.",
  ...logged,
  input: ImportRecord.pick({
    id: true,
    currency: true,
    xp: true,
    accounts: true,
    total: true,
  }).extend({
    reason: schemas.StaffReason,
  }),
  result: z.boolean(),
  async run(ctx, { id, currency, xp, accounts, total }) {
    await ctx.noteInStaffLog(xp ? { currency: "XP" } : {});
    if (await unreversedRecord(ctx, id)) return false;
    await ctx.startJob(importJob, { id, next: 0, accounts });
    const begun = { at: ctx.now, by: actorOf(ctx.caller) };
    ctx.put(imports, id, {
      id,
      currency,
      xp,
      accounts,
      total,
      ...begun,
      status: "running",
      done: 0,
      uncredited: 0,
      unrecovered: 0,
    });
    return true;
  },
});

/** An import whose first entries are archived is as final as any archived entry. */
async function reversibleRecord(ctx: QueryContext, id: string): Promise<ImportRecord> {
  const record = await recordOf(ctx, id);
  if (record.status === "reversed") throw new Refusal("import_reversed", { id });
  const archive = await ctx.archived();
  if (archive && record.at <= archive.at) throw new Refusal("archived");
  return record;
}

export const readSpent = query({
  name: "read_import_spent",
  summary: "Tells how much of one chunk of an import its players no longer hold.",
  ...internal,
  input: Named.extend({ index: z.int().nonnegative() }),
  result: z.int(),
  async run(ctx, { id, index }) {
    const { currency } = await reversibleRecord(ctx, id);
    const chunk = await loadChunk(ctx, id, index);
    return sumOf(chunk.amounts) - sumOf(await recoverable(ctx, chunk, currency));
  },
});

export const acceptReversal = command({
  name: "reverse_import",
  summary: "Begins to take an import back.",
  ...logged,
  input: Named.extend({ withRewards: z.boolean().optional(), reason: schemas.StaffReason }),
  result: Nothing,
  async run(ctx, { id, withRewards }) {
    const record = await reversibleRecord(ctx, id);
    await ctx.startJob(importJob, { id, next: 0, accounts: record.accounts, withRewards });
    ctx.put(imports, id, { ...record, status: "reversing", done: 0 });
    return {};
  },
});
