import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Refusal } from "guildhall/sdk";
import { SYSTEM, type Balances, type Call, type Engine } from "../../engine/index.ts";
import { ACTIVITY_XP } from "../../community/activity/index.ts";
import { importJob } from "./job.ts";
import { xpConverter } from "./levels.ts";
import {
  acceptImport,
  acceptReversal,
  readAhead,
  readHeadroom,
  readImportRecord,
} from "./operations.ts";
import { findRowOverLimit, readExpectedRewards, readSpent, stageChunk } from "./operations.ts";
import type { Reading } from "./reading/index.ts";
import { unpack, type Row } from "./reading/rows.ts";
import { CHUNK_ROWS, chunksIn, type Chunk, type ImportRecord } from "./records.ts";
import { addUp } from "./rewards.ts";

const STAGED_AT_ONCE = 10;

interface Asking extends Pick<Call, "realm" | "caller" | "key"> {
  /** For the staff log. */
  reason?: string;
  /** Hears how many accounts are done, after each chunk. */
  onProgress?: (done: number, accounts: number) => void;
}

export interface ImportOptions extends Asking {
  currency: string;
  /** The reading is of activity XP, and `currency` plays no part. */
  xp?: boolean;
  skipBad?: boolean;
  dryRun?: boolean;
}

export interface ImportOutcome {
  id: string;
  /** `resumed` finished one that had been cut off, and `repeated` did nothing. */
  status: "checked" | "imported" | "resumed" | "repeated";
  uncredited: number;
  /** What the achievements that it unlocked paid, or in a dry run would pay. */
  rewards: Balances;
}

const callOf = ({ realm, caller, key }: Asking): Call => ({ realm, caller, key });
const ownCall = ({ realm }: Asking): Call => ({ realm, caller: SYSTEM });

const recordIn = (engine: Engine, id: string, asking: Asking): Promise<ImportRecord | undefined> =>
  engine.call(readImportRecord, { id }, ownCall(asking));

async function finishJob(engine: Engine, { realm, onProgress }: Asking): Promise<void> {
  const job = await engine.jobs.finishPipelined(realm, importJob, ({ state: { next, accounts } }) =>
    onProgress?.(next * CHUNK_ROWS, accounts),
  );
  if (job?.done === false) throw new Refusal("busy");
}

/** For a server, which goes on answering meanwhile. */
export async function finishImport(engine: Engine, realm: string): Promise<void> {
  if ((await engine.jobs.finish(realm, importJob))?.done === false) throw new Refusal("busy");
}

async function checkRoom(engine: Engine, reading: Reading, options: ImportOptions): Promise<void> {
  const { currency } = options;
  if (reading.largest <= (await engine.call(readHeadroom, { currency }, ownCall(options)))) return;
  for (let index = 0; index < chunksIn(reading.accounts); index++) {
    await nextTurn();
    const chunk = chunkOf(reading, index);
    const at = await engine.call(findRowOverLimit, { currency, chunk }, ownCall(options));
    const [problem] = at < 0 ? [] : unpack(reading.rows, index * CHUNK_ROWS + at);
    if (problem) throw new Refusal("import_over_limit", { line: problem.line });
  }
}

/** What the achievements that a reading would unlock would pay. */
export async function previewRewards(
  engine: Engine,
  reading: Reading,
  options: ImportOptions,
): Promise<Balances> {
  const all: Balances[] = [];
  for (let index = 0; !options.xp && index < chunksIn(reading.accounts); index++) {
    await nextTurn();
    const input = { currency: options.currency, chunk: chunkOf(reading, index) };
    const rewards = await engine.call(readExpectedRewards, input, ownCall(options));
    if (!rewards) break;
    all.push(rewards);
  }
  return addUp(all);
}

export interface LevelsPreview {
  /** The rows that get more XP than the file has, so as to keep their level. */
  raised: number;
  /** The players who have more XP here, and keep it. */
  ahead: number;
}

export async function previewLevels(
  engine: Engine,
  reading: Reading,
  options: Asking,
): Promise<LevelsPreview> {
  const xpOf = xpConverter(await engine.content(options.realm), reading);
  const preview = { raised: 0, ahead: 0 };
  for (let index = 0; index < chunksIn(reading.accounts); index++) {
    await nextTurn();
    const [own, chunk] = [chunkOf(reading, index), chunkOf(reading, index, xpOf)];
    preview.raised += chunk.amounts.filter((xp, at) => xp !== own.amounts[at]).length;
    preview.ahead += await engine.call(readAhead, { chunk }, ownCall(options));
  }
  return preview;
}

type AmountOf = (row: Row) => number;

function chunkOf(
  { rows }: Reading,
  index: number,
  amountOf: AmountOf = (row) => row.amount,
): Chunk {
  const some = [...unpack(rows, index * CHUNK_ROWS, (index + 1) * CHUNK_ROWS)];
  return {
    users: some.map(({ id }) => String(id)),
    amounts: some.map(amountOf),
    names: some.map(({ name }) => name),
  };
}

/** Stored rows move no money until the import is accepted, so a cut here leaves nothing half done. */
async function stage(
  engine: Engine,
  id: string,
  reading: Reading,
  call: Call,
  amountOf?: AmountOf,
): Promise<void> {
  const indexes = Array.from({ length: chunksIn(reading.accounts) }, (_, index) => index);
  while (indexes.length > 0) {
    await Promise.all(
      indexes
        .splice(0, STAGED_AT_ONCE)
        .map((index) =>
          engine.call(stageChunk, { id, index, chunk: chunkOf(reading, index, amountOf) }, call),
        ),
    );
  }
}

/** Refuses a reading that may not be applied, in any realm. */
export function checkReading({ accounts, rejected }: Reading, skipBad = false): void {
  if (rejected > 0 && !skipBad) throw new Refusal("invalid_import_rows", { count: rejected });
  if (accounts === 0) throw new Refusal("invalid_import_empty");
}

export const importIdOf = (
  { digest }: Reading,
  { currency, xp }: Pick<ImportOptions, "currency" | "xp">,
): string =>
  createHash("sha256")
    .update(`${xp ? "XP" : currency} ${digest}`)
    .digest("hex")
    .slice(0, 16);

/** Checks a reading against a realm and, unless it is a dry run, starts the job that credits it. */
export async function beginImport(
  engine: Engine,
  reading: Reading,
  options: ImportOptions,
): Promise<{ id: string; status: "checked" | "begun" | "repeated" }> {
  const { xp, skipBad, dryRun, reason } = options;
  const currency = xp ? ACTIVITY_XP : options.currency;
  checkReading(reading, skipBad);
  const id = importIdOf(reading, options);
  const before = (await recordIn(engine, id, options))?.status;
  if (before === "imported" || before === "running") return { id, status: "repeated" };
  const amountOf = xp ? xpConverter(await engine.content(options.realm), reading) : undefined;
  if (!xp) await checkRoom(engine, reading, options);
  if (dryRun) return { id, status: "checked" };
  if (before === "reversing") throw new Refusal("job_running");

  await stage(engine, id, reading, ownCall(options), amountOf);
  const details = {
    id,
    currency,
    ...(xp && { xp }),
    accounts: reading.accounts,
    total: reading.total,
    reason,
  };
  const { result: isNew } = await engine.call(acceptImport, details, callOf(options));
  return { id, status: isNew ? "begun" : "repeated" };
}

/** Adds a reading to a realm's balances or XP, once, and returns when it is done. */
export async function applyImport(
  engine: Engine,
  reading: Reading,
  options: ImportOptions,
): Promise<ImportOutcome> {
  checkReading(reading, options.skipBad);
  const id = importIdOf(reading, options);
  const wasCut = !options.dryRun && (await recordIn(engine, id, options))?.status === "running";
  const { status } = await beginImport(engine, reading, options).catch(async (error: unknown) => {
    if (!(error instanceof Refusal && error.code === "job_running")) throw error;
    // Another import or a reversal is under way, or was cut off.
    await finishJob(engine, options);
    return beginImport(engine, reading, options);
  });
  if (!options.dryRun) await finishJob(engine, options);
  const record = await recordIn(engine, id, options);
  return {
    id,
    status: wasCut ? "resumed" : status === "begun" ? "imported" : status,
    uncredited: record?.uncredited ?? 0,
    rewards:
      status === "checked"
        ? await previewRewards(engine, reading, options)
        : (record?.rewards ?? {}),
  };
}

interface ReversalOptions extends Asking {
  /** Takes what is left, instead of refusing when some of the money is spent. */
  partly?: boolean;
  /** Also takes what players still hold of the rewards that the import unlocked. */
  withRewards?: boolean;
}

async function knownRecord(engine: Engine, id: string, asking: Asking): Promise<ImportRecord> {
  const record = await recordIn(engine, id, asking);
  if (!record) throw new Refusal("unknown_import", { id });
  return record;
}

/** Starts the job that takes back what an import credited. Its players and their unlocks stay. */
export async function beginReversal(
  engine: Engine,
  id: string,
  options: ReversalOptions,
): Promise<void> {
  const { status, accounts, currency, xp } = await knownRecord(engine, id, options);
  let spent = 0;
  // In any other state, the command refuses it.
  const checked = status === "imported" && !options.partly && !xp ? chunksIn(accounts) : 0;
  for (let index = 0; index < checked; index++) {
    await nextTurn();
    spent += await engine.call(readSpent, { id, index }, ownCall(options));
  }
  if (spent > 0) throw new Refusal("import_spent", { spent, currency });
  const { reason, withRewards } = options;
  await engine.call(acceptReversal, { id, reason, withRewards }, callOf(options));
}

/** Reverses an import, and returns when it is done. */
export async function reverseImport(
  engine: Engine,
  id: string,
  options: ReversalOptions,
): Promise<ImportRecord> {
  const wasCut = (await knownRecord(engine, id, options)).status === "reversing";
  await finishJob(engine, options);
  if (!wasCut) await beginReversal(engine, id, options);
  await finishJob(engine, options);
  return knownRecord(engine, id, options);
}
