import { closeSync, existsSync, fstatSync, openSync, readSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Option, type Command } from "commander";
import { allRows, compileContent, DEFAULT_REALM, engineStrings } from "../../engine/index.ts";
import { Refusal, toInstant, type Balances, type Engine } from "../../engine/index.ts";
import { knownFeatures } from "../../guildhall.ts";
import { Translator } from "../../i18n/index.ts";
import { applyImport, checkReading, IMPORT_LIMIT } from "../../admin/import-export/index.ts";
import { importExport, importIdOf, listImports } from "../../admin/import-export/index.ts";
import { previewLevels, sizeVault, xpConverter } from "../../admin/import-export/index.ts";
import { unpack } from "../../admin/import-export/reading/rows.ts";
import { reverseImport, rewardsInNewRealm } from "../../admin/import-export/index.ts";
import type { ImportOutcome, LevelsPreview } from "../../admin/import-export/index.ts";
import type { Reading, ReadOptions } from "../../admin/import-export/reading/index.ts";
import { sqlitePath } from "../store/index.ts";
import { contentOptionsOf } from "./content-options.ts";
import {
  ENGINE_SETTINGS,
  ask,
  JSON_FLAG,
  knownRealms,
  print,
  STORE_SETTINGS,
  type Report,
} from "./reports.ts";
import { COMMAND_LINE, REASON_FLAG, withEngine } from "./reports.ts";
import { readSettings, UsageError, withSettings } from "./settings.ts";
import { progressPrinter } from "./progress.ts";

const BAD_ROWS_SHOWN = 50;

type Flags = {
  realm: string;
  json?: boolean;
  skipBad?: boolean;
  dryRun?: boolean;
  partly?: boolean;
  withRewards?: boolean;
  reason?: string;
};
type ImportFlags = Flags &
  Pick<ReadOptions, keyof ReadOptions> & { xpColumn?: string; sizeVault?: boolean };
/** `vault` is the size that a vault which was too small has been given, or could be. */
type Outcome = ImportOutcome & { levels?: LevelsPreview; vault?: number };

const messages = { ...engineStrings.en, ...importExport.strings.en };
const t = new Translator({ locale: "en", messages, names: {} });

const COLUMN_HINT = "Use --{part}-column, with the column's number if the file has no header.";

/** The flag that settles a refusal or a warning, by its code. */
const HINTS: Record<string, string> = {
  invalid_import_column: COLUMN_HINT,
  invalid_import_columns: COLUMN_HINT,
  invalid_import_mark: 'Use --decimal-mark "." or --decimal-mark ",".',
  invalid_import_guild: "Use --guild.",
  invalid_import_rows: "--skip-bad does that.",
  import_spent: "--partly takes what is left.",
  bank: "Use --balance-column, as in balance+bank.",
};

const hinted = (message: string, { code, params }: Pick<Refusal, "code" | "params">): string =>
  `${message} ${HINTS[code]?.replace("{part}", String(params.part)) ?? ""}`.trim();

/** Undefined when there is nothing to tell. */
function sayAmounts(amounts: Balances = {}): string | undefined {
  const parts = Object.entries(amounts).map(([currency, amount]) => t.money(amount, currency));
  return parts.length > 0 ? t.list(parts) : undefined;
}

function* bytesOf(file: string, limit: number): Generator<Uint8Array> {
  const tell = progressPrinter();
  let handle: number | undefined;
  try {
    handle = openSync(file, "r");
    // A pipe has no size to go by.
    for (let read = 0; Math.max(read, fstatSync(handle).size) <= limit;) {
      const piece = Buffer.allocUnsafe(2 ** 16);
      const size = readSync(handle, piece);
      if (size === 0) return;
      read += size;
      tell(() => `Reading: ${t.number(Math.ceil(read / 2 ** 20))} MiB`);
      yield piece.subarray(0, size);
    }
    throw new Error(`it is over ${limit / 2 ** 20} MiB. Split it`);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    const cause = { ENOENT: "there is no such file", EISDIR: "it is a folder" }[code] ?? message;
    throw new UsageError(`Cannot read ${file}: ${cause}.`);
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

function showProgress(): (done: number, accounts: number) => void {
  const tell = progressPrinter({ atOnce: true });
  return (done, accounts) => {
    const percent = Math.floor((100 * done) / accounts);
    tell(() => `${t.number(done)} of ${t.number(accounts)} accounts (${percent}%)`);
  };
}

async function inRealm<T>(
  flags: Flags,
  work: (engine: Engine) => Promise<T>,
  mayCreateRealm = false,
): Promise<T> {
  const { content, ...store } = readSettings(ENGINE_SETTINGS, flags);
  const options = {
    ...store,
    ...(await contentOptionsOf(content)),
    mustExist: !mayCreateRealm,
    commitThread: "bulk" as const,
  };
  return withEngine(options, async (engine) => {
    const isNew = (await engine.store.realms()).length === 0;
    if (mayCreateRealm && isNew) await engine.openRealm(DEFAULT_REALM);
    await knownRealms(engine, flags.realm);
    return work(engine);
  });
}

function apply(reading: Reading, flags: ImportFlags): Promise<Outcome> {
  const options = { ...flags, caller: COMMAND_LINE, onProgress: showProgress() };
  const { realm, currency, xp, reason } = flags;
  async function work(engine: Engine): Promise<Outcome> {
    const levels = xp ? await previewLevels(engine, reading, options) : undefined;
    const outcome = await applyImport(engine, reading, options);
    if (xp) return { ...outcome, levels };
    const dryRun = flags.dryRun || !flags.sizeVault;
    const sizing = { currency, imported: reading.total, dryRun, reason };
    return {
      ...outcome,
      vault: await engine.call(sizeVault, sizing, { realm, caller: COMMAND_LINE }),
    };
  }
  return inRealm(flags, work, !flags.dryRun);
}

/** Where no server has ever run there is no realm to ask, and a dry run makes none. */
async function hasNoRealm(flags: Flags): Promise<boolean> {
  const store = readSettings(STORE_SETTINGS, flags);
  if (!store.databaseUrl) return !existsSync(sqlitePath(store.data));
  const realms = await withEngine({ ...store, keepContent: true }, (engine) =>
    engine.store.realms(),
  );
  return realms.length === 0;
}

async function previewWithoutRealm(reading: Reading, flags: ImportFlags): Promise<Outcome> {
  const { content: own, features } = await contentOptionsOf(
    readSettings(ENGINE_SETTINGS, flags).content,
  );
  const content = compileContent(knownFeatures(features), own);
  const outcome = { id: importIdOf(reading, flags), status: "checked", uncredited: 0 } as const;
  if (!flags.xp)
    return { ...outcome, rewards: rewardsInNewRealm(content, reading, flags.currency) };
  const xpOf = xpConverter(content, reading);
  let raised = 0;
  for (const row of unpack(reading.rows)) raised += Number(xpOf(row) !== row.amount);
  return { ...outcome, rewards: {}, levels: { raised, ahead: 0 } };
}

const sayAccounts = (count: number): string =>
  `${t.number(count)} account${count === 1 ? "" : "s"}`;

const sayTotal = (amount: number, { currency, xp }: { currency: string; xp?: boolean }): string =>
  xp ? `${t.number(amount)} XP` : t.money(amount, currency);

function sayVault(size: number, { currency, dryRun, sizeVault }: ImportFlags): string {
  const money = t.money(size, currency);
  if (sizeVault) return `The vault ${dryRun ? "would be" : "was"} enlarged to ${money}.`;
  return `${t.say("import.vault.offer", { money })} Run this again with --size-vault to do that.`;
}

async function runImport(file: string, given: ImportFlags): Promise<Report> {
  if (!given.xp && (given.xpColumn ?? given.levelColumn)) {
    throw new UsageError("--xp-column and --level-column go with --xp.");
  }
  const flags = { ...given, balanceColumn: given.xpColumn ?? given.balanceColumn };
  // Left to itself, the heap grows to four times what a large file needs before it is swept.
  setFlagsFromString("--heap-growing-percent=100");
  // The readers are no part of a server's start.
  const { readImport } = await import("../../admin/import-export/reading/index.ts");
  const reading = await readImport(bytesOf(file, IMPORT_LIMIT), flags);
  const { format, accounts, total, rejected } = reading;
  const { currency, skipBad, dryRun } = flags;
  const warnings = reading.warnings.map(({ code, params }) =>
    hinted(t.say(`import.warning.${code}`, params), { code, params }),
  );
  const bad = reading.bad.map((row) => ({
    ...row,
    cause: t.say(`import.bad.${row.fault}`, { ...row }),
  }));
  for (const { line, cause } of bad.slice(0, BAD_ROWS_SHOWN))
    console.error(t.say("import.line", { line, cause }));
  if (rejected > BAD_ROWS_SHOWN)
    console.error(`…and ${t.number(rejected - BAD_ROWS_SHOWN)} more bad rows.`);
  for (const warning of warnings) console.error(warning);
  checkReading(reading, skipBad);

  const isWithoutRealm = dryRun && (await hasNoRealm(flags));
  const outcome = await (isWithoutRealm ? previewWithoutRealm : apply)(reading, flags);
  const { id, status, uncredited, levels, vault } = outcome;
  const what = `${sayAccounts(accounts)}, ${sayTotal(total, flags)} in total`;
  const rewards = status !== "repeated" && sayAmounts(outcome.rewards);
  const undo = `"guildhall imports reverse ${id}" takes it back.`;
  const lines = [
    {
      checked: `Would import ${what}. Nothing was changed.`,
      imported: `Imported ${what}. ${undo}`,
      resumed: `Finished the interrupted import of ${what}. ${undo}`,
      repeated: `Nothing was changed: the import ${id} already has these ${what}.`,
    }[status],
    rewards && `Achievements that this unlocks ${dryRun ? "would pay" : "paid"} ${rewards} more.`,
    ...Object.entries<number>((status !== "repeated" && { ...levels }) || {}).map(
      ([kind, count]) => count > 0 && t.say(`import.levels.${kind}`, { count }),
    ),
    vault !== undefined && sayVault(vault, flags),
    rejected > 0 && `Bad rows left out: ${t.number(rejected)}.`,
    uncredited > 0 &&
      `The ledger refused ${t.money(uncredited, currency)} of it, for lack of room.`,
  ];
  const json = {
    accounts,
    total,
    ...(flags.xp ? { xp: true } : { currency }),
    format,
    ...outcome,
    rejected,
    bad,
    warnings,
  };
  return { json, text: lines.filter(Boolean).join("\n") };
}

const runList = (flags: Flags): Promise<Report> =>
  inRealm(flags, async (engine) => {
    const data = await allRows((cursor) => ask(engine, flags, listImports, { cursor }));
    const lines = data.map(({ id, at, status, accounts, total, ...kind }) =>
      [id, at, status.padEnd(9), sayAccounts(accounts), sayTotal(total, kind)].join("  "),
    );
    return { json: { data }, text: lines.join("\n") || "Nothing has been imported." };
  });

const runReverse = (id: string, flags: Flags): Promise<Report> =>
  inRealm(flags, async (engine) => {
    const record = await reverseImport(engine, id, {
      ...flags,
      caller: COMMAND_LINE,
      onProgress: showProgress(),
    });
    const { total, uncredited, unrecovered, added = total - uncredited } = record;
    const spent = unrecovered > 0 ? ` Players had spent the other ${t.number(unrecovered)}.` : "";
    const [paid, taken] = [sayAmounts(record.rewards), sayAmounts(record.rewardsTaken)];
    const lines = [
      `Took back ${sayTotal(added - unrecovered, record)}.${spent}`,
      paid && `Its achievements had paid ${paid}, of which ${taken ?? "nothing"} was taken back.`,
    ];
    const text = lines.filter(Boolean).join("\n");
    return { json: { ...record, at: toInstant(record.at) }, text };
  });

function onRealm(
  command: Command,
  make: (argument: string, flags: ImportFlags) => Promise<Report>,
): void {
  withSettings(command, ENGINE_SETTINGS)
    .option("--realm <id>", "the realm", DEFAULT_REALM)
    .option(...JSON_FLAG)
    .action(async () => {
      const flags = command.opts<ImportFlags>();
      const report = await make(command.args[0] ?? "", flags).catch((error: unknown) => {
        throw error instanceof Refusal ? new UsageError(hinted(t.refusal(error), error)) : error;
      });
      print(report, flags);
    });
}

export function addImportCommands(program: Command): void {
  onRealm(
    program
      .command("import <file>")
      .description("add balances or levels from another bot's export, or from a spreadsheet")
      .option("--xp", "set activity XP from MEE6, Polaris, Lurkr or a spreadsheet")
      .option("--currency <id>", "the currency to credit", "cookies")
      .option(...REASON_FLAG)
      .option("--dry-run", "report, and change nothing")
      .option("--skip-bad", "leave bad rows out, instead of stopping")
      .option("--id-column <name>", "the column of Discord ids; a number if there is no header")
      .option("--balance-column <name>", "the column of balances; cash+bank adds two")
      .option("--xp-column <name>", "with --xp: the column of XP")
      .option("--level-column <name>", "with --xp: the column of levels")
      .option("--size-vault", "enlarge the vault to fit the imported balances")
      .option("--name-column <name>", "the column of names")
      .option("--guild <id>", "the server to take from a Red-DiscordBot bank")
      .addOption(
        new Option("--decimal-mark <mark>", "settles what 1.250 means").choices([".", ","]),
      ),
    runImport,
  );
  const imports = program.command("imports").description("list imports, or reverse one");
  onRealm(imports.command("list").description("list a realm's imports"), (_, flags) =>
    runList(flags),
  );
  onRealm(
    imports
      .command("reverse <id>")
      .description("take back all that an import credited")
      .option(...REASON_FLAG)
      .option("--partly", "where some is spent, take what is left")
      .option("--with-rewards", "also take back what the achievements that it unlocked paid"),
    runReverse,
  );
}
