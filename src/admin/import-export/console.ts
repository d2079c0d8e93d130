// Imports over HTTP. No upload is kept, so a check and the import itself each bring the file.
import { defineTask, effect, find, paging, query, Refusal, schemas } from "guildhall/sdk";
import { toInstant, z, type EffectContext } from "guildhall/sdk";
import { UploadedFile } from "../../engine/index.ts";
import { beginImport, beginReversal, previewLevels, previewRewards } from "./importing.ts";
import { IMPORT_LIMIT } from "./limits.ts";
import { unpack } from "./reading/rows.ts";
import type { readUpload, Upload } from "./reading/upload.ts";
import { IMPORT_LIST, ImportRecord, imports } from "./records.ts";
import { sizeVault } from "./vault.ts";

const ROWS_SHOWN = 5;

const reader = defineTask<typeof readUpload>(import.meta.url, "./reading/upload.ts", "readUpload");
const upload = { field: "file", maxBytes: IMPORT_LIMIT, asFile: true };

const Flag = z.union([z.boolean(), z.stringbool()]);
const Column = z.string().min(1).max(500).optional();

const ImportFile = z.strictObject({
  file: schemas.Bytes.or(UploadedFile),
  currency: schemas.Reference.default("cookies"),
  xp: Flag.optional().describe("The file holds activity XP or levels, and no balances."),
  idColumn: Column.describe("By its header, or by its number if the file has none."),
  balanceColumn: Column.describe("`cash+bank` adds two. With `xp`, the column of XP."),
  nameColumn: Column,
  levelColumn: Column,
  guild: schemas.Reference.optional().describe("The server to take from a Red-DiscordBot bank."),
  decimalMark: z.enum([".", ","]).optional().describe("Settles what `1.250` means."),
});

const Params = z.record(z.string(), z.union([z.string(), z.number()]));
const Coded = z.object({ code: z.string(), params: Params });

function read(ctx: EffectContext, input: z.output<typeof ImportFile>): Promise<Upload> {
  if (!input.xp) find(ctx.content.currencies, "currency", input.currency);
  return ctx.offThread(reader, input);
}

export const checkUpload = effect({
  name: "check_import",
  summary: "Tells what importing a file would do, and changes nothing. The body is the file.",
  route: "POST /v1/staff/import-checks",
  access: "staff",
  upload,
  input: ImportFile,
  result: z.object({
    names: z.array(z.string()).describe("The file's columns."),
    refusal: Coded.nullable().describe("What would stop the import, bad rows aside."),
    repeated: z.boolean().describe("True when these ids and amounts are imported already."),
    rewards: schemas.Amounts.optional().describe(
      "What the achievements that it unlocks would pay.",
    ),
    levels: z
      .object({
        raised: z.int().describe("Rows that get more XP than they have, to keep their level."),
        ahead: z.int().describe("Players who have more XP here, and keep it."),
      })
      .optional(),
    vault: z
      .int()
      .optional()
      .describe("The size that `sizeVault` would give a vault that is too small."),
    reading: z
      .object({
        format: z.string(),
        columns: z.object({
          id: z.string(),
          balance: z.array(z.string()),
          name: z.string().nullable(),
          level: z.string().optional(),
        }),
        accounts: z.int(),
        total: z.int(),
        rows: z
          .array(
            z.object({
              line: z.int(),
              id: z.string(),
              name: z.string(),
              amount: z.int(),
              level: z.int(),
            }),
          )
          .describe("A few of the good ones."),
        rejected: z.int(),
        bad: z
          .array(z.object({ line: z.int(), fault: z.string(), value: z.string() }))
          .describe("The first thousand. Each has the message `import.bad.<fault>`."),
        warnings: z.array(Coded).describe("Each has the message `import.warning.<code>`."),
      })
      .nullable(),
  }),
  async run(ctx, input) {
    const { names, outcome } = await read(ctx, input);
    if ("refusal" in outcome) return { names, ...outcome, repeated: false, reading: null };

    const { reading } = outcome;
    const rows = [...unpack(reading.rows, 0, ROWS_SHOWN)].map((row) => ({
      ...row,
      id: String(row.id),
    }));
    const report = { names, reading: { ...reading, rows }, refusal: null, repeated: false };
    const { realm, caller } = ctx;
    const { currency, xp } = input;
    const trial = { realm, caller, currency, xp, skipBad: true, dryRun: true };
    try {
      const { status } = await beginImport(ctx.engine, reading, trial);
      if (status === "repeated") return { ...report, repeated: true };
      if (xp) return { ...report, levels: await previewLevels(ctx.engine, reading, trial) };
      return {
        ...report,
        rewards: await previewRewards(ctx.engine, reading, trial),
        vault: await ctx.call(sizeVault, { currency, imported: reading.total, dryRun: true }),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...report, refusal: { code: error.code, params: error.params } };
    }
  },
});

export const importUpload = effect({
  name: "import_file",
  summary:
    "Begins to add a file's balances, or its activity XP, to the realm. The body is the file.",
  route: "POST /v1/staff/imports",
  access: "staff",
  upload,
  input: ImportFile.extend({
    badRows: z.enum(["stop", "skip"]).default("stop"),
    sizeVault: Flag.optional().describe("Also enlarges the currency's vault to fit the import."),
    reason: schemas.StaffReason,
  }),
  result: z.object({
    id: z.string(),
    repeated: z.boolean().describe("True when it had been imported, so that nothing changed."),
    accounts: z.int(),
    total: z.int(),
  }),
  async run(ctx, { badRows, sizeVault: sizes, reason, ...input }) {
    const { outcome } = await read(ctx, input);
    if ("refusal" in outcome) throw new Refusal(outcome.refusal.code, outcome.refusal.params);
    const { realm, caller, key } = ctx;
    const { id, status } = await beginImport(ctx.engine, outcome.reading, {
      realm,
      caller,
      key,
      reason,
      currency: input.currency,
      xp: input.xp,
      skipBad: badRows === "skip",
    });
    const { accounts, total } = outcome.reading;
    if (sizes && !input.xp) {
      const sizing = { currency: input.currency, imported: total, reason };
      await ctx.engine.call(sizeVault, sizing, { realm, caller });
    }
    return { id, repeated: status === "repeated", accounts, total };
  },
});

export const listImports = query({
  name: "list_imports",
  summary: "Lists a realm's imports and how far each has come, newest first.",
  route: "GET /v1/staff/imports",
  access: "staff",
  input: paging.Request,
  result: paging.pageOf(ImportRecord.extend({ at: schemas.Instant })),
  async run(ctx, page) {
    const { data, next } = await ctx.listPage(imports, IMPORT_LIST, page);
    return { data: data.map((record) => ({ ...record, at: toInstant(record.at) })), next };
  },
});

export const takeImportBack = effect({
  name: "take_import_back",
  summary: "Begins to take back all that an import credited.",
  route: "POST /v1/staff/imports/{import}/reversal",
  access: "staff",
  input: z.strictObject({
    import: schemas.Reference.regex(/^\w+$/),
    partly: z.boolean().default(false).describe("Where some is spent, takes what is left."),
    withRewards: z
      .boolean()
      .default(false)
      .describe("Also takes back the rewards of the achievements that it unlocked."),
    reason: schemas.StaffReason,
  }),
  async run({ engine, realm, caller, key }, { import: id, ...how }) {
    await beginReversal(engine, id, { realm, caller, key, ...how });
    return {};
  },
});
