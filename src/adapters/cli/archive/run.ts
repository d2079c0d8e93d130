import { setTimeout as sleep } from "node:timers/promises";
import { ArchiveError, checkNoContentJob, deleteNextRows } from "../../../engine/index.ts";
import { everyLogPage, findStretch, listArchiveFiles } from "../../../engine/index.ts";
import { readArchive, recordFile } from "../../../engine/index.ts";
import type { ArchiveFile, Engine, QueryContext, Stretch } from "../../../engine/index.ts";
import { readRecordedFile, writeArchiveFile } from "../../store/archive-file.ts";
import { describeMissing } from "../plans.ts";
import { countEconomy, findHolds } from "./holds.ts";

/** After each step the lock is left free for as long as the step held it, and at least this long. */
const LEAST_REST_MS = 4;

export interface ArchiveOptions {
  /** Rows from before this moment go. */
  before: number;
  /** Where the files go. Without it, this is a dry run. */
  folder?: string;
  /** Called once a file is on record, and after each step that deletes its rows. */
  onStep?: (realm: string, file: ArchiveFile, deletedUpTo: number) => Promise<void> | void;
}

export interface Archived {
  realm: string;
  /** The file of an earlier run whose rows were not all deleted. */
  resumed?: string;
  /** Left out when nothing was written. */
  file?: string;
  entries: number;
  events: number;
  /** Why some rows that are old enough stay. */
  heldBack?: string;
}

async function deleteRows(
  engine: Engine,
  realm: string,
  file: ArchiveFile,
  { onStep }: ArchiveOptions,
): Promise<void> {
  const carriers = engine.features.filter(({ id }) => file.carriers.includes(id));
  const report = async (): Promise<void> =>
    onStep?.(realm, file, (await readArchive(engine.store.reader(realm))).deleted);
  await report();
  for (let isLeft = true; isLeft;) {
    const began = performance.now();
    isLeft = await deleteNextRows(engine.store, realm, file, carriers);
    await sleep(Math.max(LEAST_REST_MS, performance.now() - began));
    await report();
  }
}

/** Finishes a run that was cut short, if there is one, and returns the name of its file. */
async function resume(
  engine: Engine,
  realm: string,
  options: ArchiveOptions,
): Promise<string | undefined> {
  const reader = engine.store.reader(realm);
  const { until, deleted } = await readArchive(reader);
  const file = deleted < until ? (await listArchiveFiles(reader)).at(-1) : undefined;
  if (file && options.folder !== undefined) {
    await readRecordedFile(options.folder, file).catch((cause: Error) => {
      throw new ArchiveError(`an unfinished run needs its file. ${cause.message}`, { cause });
    });
    await deleteRows(engine, realm, file, options);
  }
  return file?.name;
}

/** The rows that are old enough, up to the first that something has yet to read. */
async function choose(
  engine: Engine,
  ctx: QueryContext,
  { before, folder }: ArchiveOptions,
): Promise<{ stretch: Stretch; heldBack?: string }> {
  const reader = engine.store.reader(ctx.realm);
  const { until: after } = await readArchive(reader);
  const find = (until: number): Promise<Stretch> =>
    findStretch(reader, { after, until }, { before, now: engine.now() });
  const old = await find((await reader.sequence()) ?? 0);
  if (old.until === after) return { stretch: old };

  const uncounted = folder === undefined ? [] : await countEconomy(engine, ctx, old.until);
  const [first] = [...uncounted, ...(await findHolds(engine, ctx))].sort((a, b) => a.id - b.id);
  if (!first || first.id > old.until) return { stretch: old };
  return { stretch: await find(first.id - 1), heldBack: first.why };
}

/**
 * Moves a realm's old entries and events to a new file. Wherever it is cut short, each row is in the
 * database or in a file on record, and the next run goes on from there.
 * @throws ArchiveError
 */
export async function archiveRealm(
  engine: Engine,
  realm: string,
  options: ArchiveOptions,
): Promise<Archived> {
  const [{ folder }, reader] = [options, engine.store.reader(realm)];
  const ctx = await engine.peek(realm);
  // Only a feature's own code knows what its audit needs to have carried forward.
  const { missing } = ctx.content;
  if (missing.length > 0) throw new ArchiveError(describeMissing(missing).replace(/\.$/, ""));

  const resumed = await resume(engine, realm, options);
  const { stretch, heldBack } = await choose(engine, ctx, options);
  const { after, until, at, entries, events, eventTypes } = stretch;
  const found = { realm, resumed, entries, events, heldBack };
  if (until === after) return found;
  await checkNoContentJob(reader);
  if (folder === undefined) return found;

  const range = { after, until };
  const written = await writeArchiveFile(folder, { realm, ...range }, everyLogPage(reader, range));
  const carriers = engine.features.filter((each) => each.carriesForward).map(({ id }) => id);
  const file = { ...written, ...range, at, carriers };
  await recordFile(engine.store, realm, file, eventTypes);
  await deleteRows(engine, realm, file, options);
  return { ...found, file: file.name, entries: file.entries, events: file.events };
}
