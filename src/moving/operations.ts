// The pieces that `importing.ts` calls in order. Each is small enough for the writer or a read.
import { z } from "zod";
import { BALANCE_LIMIT, command, everyListed, find, Nothing, query } from "../engine/index.ts";
import { Reference, Refusal, startJob, type QueryContext } from "../engine/index.ts";
import { importJob, loadChunk, recordOf, recoverable } from "./job.ts";
import { accountOf, Chunk, IMPORT_LIST, ImportRecord } from "./records.ts";
import { imports, putChunk, sumOf } from "./records.ts";

const internal = { route: undefined, access: "key" } as const;
const Named = z.strictObject({ id: Reference });

/** A reversed import may be made again. */
const standing = async (ctx: QueryContext, id: string): Promise<ImportRecord | undefined> => {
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

export const listImports = query({
  name: "list_imports",
  summary: "Lists a realm's imports, newest first.",
  ...internal,
  input: Nothing,
  result: z.array(ImportRecord),
  run: async (ctx) =>
    Promise.all((await everyListed(ctx, IMPORT_LIST)).map((id) => recordOf(ctx, id))),
});

export const readHeadroom = query({
  name: "read_import_headroom",
  summary: "Tells how much a user's balance has room for; with no user, how much everyone's has.",
  ...internal,
  input: z.strictObject({ currency: Reference, user: z.string().optional() }),
  result: z.int(),
  async run(ctx, { currency, user }) {
    const { start } = find(ctx.content.currencies, "currency", currency);
    if (user !== undefined) {
      const key = accountOf(user);
      return BALANCE_LIMIT - ((await ctx.exists(key)) ? await ctx.balance(currency, key) : start);
    }
    const board = ctx.content.boards.get(currency);
    const [richest] = board ? (await ctx.standings(board, { limit: 1 })).data : [];
    return BALANCE_LIMIT - Math.max(start, richest?.score ?? 0);
  },
});

export const stageChunk = command({
  name: "stage_import",
  summary: "Stores some rows of an import that is yet to begin.",
  ...internal,
  input: Named.extend({ index: z.int().nonnegative(), chunk: Chunk }),
  result: Nothing,
  async run(ctx, { id, index, chunk }) {
    if (!(await standing(ctx, id))) putChunk(ctx, id, index, chunk);
    return {};
  },
});

export const acceptImport = command({
  name: "accept_import",
  summary: "Begins an import whose rows are all stored. False if it had begun before.",
  ...internal,
  input: ImportRecord.pick({ id: true, currency: true, accounts: true, total: true }),
  result: z.boolean(),
  async run(ctx, details) {
    const { id, accounts } = details;
    if (await standing(ctx, id)) return false;
    await startJob(ctx, importJob, { id, next: 0, accounts });
    const begun = { at: ctx.now, by: `${ctx.caller.kind}:${ctx.caller.id}` };
    ctx.put(imports, id, {
      ...details,
      ...begun,
      status: "running",
      uncredited: 0,
      unrecovered: 0,
    });
    return true;
  },
});

export const readSpent = query({
  name: "read_import_spent",
  summary: "Tells how much of one chunk of an import its players no longer hold.",
  ...internal,
  input: Named.extend({ index: z.int().nonnegative() }),
  result: z.int(),
  async run(ctx, { id, index }) {
    const { currency } = await recordOf(ctx, id);
    const chunk = await loadChunk(ctx, id, index);
    return sumOf(chunk.amounts) - sumOf(await recoverable(ctx, chunk, currency));
  },
});

export const acceptReversal = command({
  name: "reverse_import",
  summary: "Begins to take an import back.",
  ...internal,
  input: Named,
  result: Nothing,
  async run(ctx, { id }) {
    const record = await recordOf(ctx, id);
    if (record.status === "reversed") throw new Refusal("import_reversed", { id });
    await startJob(ctx, importJob, { id, next: 0, accounts: record.accounts });
    ctx.put(imports, id, { ...record, status: "reversing" });
    return {};
  },
});
