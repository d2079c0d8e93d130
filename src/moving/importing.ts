import { createHash } from "node:crypto";
import { Refusal, type Call, type Engine } from "../engine/index.ts";
import { importJob } from "./job.ts";
import { acceptImport, acceptReversal, readHeadroom, readImportRecord } from "./operations.ts";
import { readSpent, stageChunk } from "./operations.ts";
import type { Reading } from "./reading/index.ts";
import { unpack } from "./reading/rows.ts";
import { CHUNK_ROWS, chunksIn, type Chunk, type ImportRecord } from "./records.ts";

const STAGED_AT_ONCE = 10;

interface Errand extends Pick<Call, "realm" | "caller"> {
  /** Hears how many accounts are done, after each chunk. */
  onProgress?: (done: number, accounts: number) => void;
}

export interface ImportOptions extends Errand {
  currency: string;
  skipBad?: boolean;
  dryRun?: boolean;
}

export interface ImportOutcome {
  id: string;
  /** `resumed` finished one that had been cut off, and `repeated` did nothing. */
  status: "checked" | "imported" | "resumed" | "repeated";
  uncredited: number;
}

const callOf = ({ realm, caller }: Errand): Call => ({ realm, caller });

async function finishJob(engine: Engine, { realm, onProgress }: Errand): Promise<void> {
  const job = await engine.jobs.finish(realm, importJob, ({ state: { next, accounts } }) =>
    onProgress?.(next * CHUNK_ROWS, accounts),
  );
  if (job?.done === false) throw new Refusal("busy");
}

async function checkRoom(engine: Engine, { rows }: Reading, options: ImportOptions): Promise<void> {
  const { currency } = options;
  const roomOf = (user?: string): Promise<number> =>
    engine.call(readHeadroom, { currency, user }, callOf(options));
  const safe = await roomOf();
  for (const { id, amount, line } of unpack(rows)) {
    if (amount > safe && amount > (await roomOf(String(id)))) {
      throw new Refusal("import_over_limit", { line });
    }
  }
}

function chunkOf({ rows }: Reading, index: number): Chunk {
  const some = [...unpack(rows, index * CHUNK_ROWS, (index + 1) * CHUNK_ROWS)];
  return {
    users: some.map(({ id }) => String(id)),
    amounts: some.map(({ amount }) => amount),
    names: some.map(({ name }) => name),
  };
}

/** Stored rows move no money until the import is accepted, so a cut here leaves nothing half done. */
async function stage(engine: Engine, id: string, reading: Reading, call: Call): Promise<void> {
  const indexes = Array.from({ length: chunksIn(reading.accounts) }, (_, index) => index);
  while (indexes.length > 0) {
    await Promise.all(
      indexes
        .splice(0, STAGED_AT_ONCE)
        .map((index) =>
          engine.call(stageChunk, { id, index, chunk: chunkOf(reading, index) }, call),
        ),
    );
  }
}

/** Refuses a reading that may not be applied, in any realm. */
export function checkReading({ accounts, rejected }: Reading, skipBad = false): void {
  if (rejected > 0 && !skipBad) throw new Refusal("invalid_import_rows", { count: rejected });
  if (accounts === 0) throw new Refusal("invalid_import_empty");
}

export const importIdOf = ({ digest }: Reading, currency: string): string =>
  createHash("sha256").update(`${currency} ${digest}`).digest("hex").slice(0, 16);

/** Adds a reading to a realm's balances, once, and returns when it is done. */
export async function applyImport(
  engine: Engine,
  reading: Reading,
  options: ImportOptions,
): Promise<ImportOutcome> {
  const { currency, skipBad, dryRun } = options;
  checkReading(reading, skipBad);
  const call = callOf(options);
  const id = importIdOf(reading, currency);
  const read = (): Promise<ImportRecord | undefined> => engine.call(readImportRecord, { id }, call);
  const ending = async (status: ImportOutcome["status"]): Promise<ImportOutcome> => ({
    id,
    status,
    uncredited: (await read())?.uncredited ?? 0,
  });

  const before = (await read())?.status;
  if (before === "imported") return ending("repeated");
  if (before === "running") {
    if (!dryRun) await finishJob(engine, options);
    return ending(dryRun ? "repeated" : "resumed");
  }
  await checkRoom(engine, reading, options);
  if (dryRun) return ending("checked");

  // Another import or a reversal may have been cut off.
  await finishJob(engine, options);
  await stage(engine, id, reading, call);
  const { accounts, total } = reading;
  const { result: isNew } = await engine.call(
    acceptImport,
    { id, currency, accounts, total },
    call,
  );
  await finishJob(engine, options);
  return ending(isNew ? "imported" : "repeated");
}

/**
 * Takes back what an import credited. Its players and their unlocks stay. Unless `partly`, it is
 * refused when some of the money is spent.
 */
export async function reverseImport(
  engine: Engine,
  id: string,
  options: Errand & { partly?: boolean },
): Promise<ImportRecord> {
  const call = callOf(options);
  async function read(): Promise<ImportRecord> {
    const record = await engine.call(readImportRecord, { id }, call);
    if (!record) throw new Refusal("unknown_import", { id });
    return record;
  }

  const { status, accounts, currency } = await read();
  if (status === "reversed") throw new Refusal("import_reversed", { id });
  await finishJob(engine, options);
  if (status === "reversing") return read();

  let spent = 0;
  for (let index = 0; !options.partly && index < chunksIn(accounts); index++) {
    spent += await engine.call(readSpent, { id, index }, call);
  }
  if (spent > 0) throw new Refusal("import_spent", { spent, currency });
  await engine.call(acceptReversal, { id }, call);
  await finishJob(engine, options);
  return read();
}
