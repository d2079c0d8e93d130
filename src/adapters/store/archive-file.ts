// An archive is a sealed file with a line for each entry and event of a range of ids, oldest first.
import { link, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { ArchiveError, isEntry, toInstant } from "../../engine/index.ts";
import type { ArchiveFile, IdRange, LogRow } from "../../engine/index.ts";
import { NEWER, PARTIAL, parseLine, readSealed, writeSealed } from "./sealed-file.ts";

const FORMAT = 1;
export const ARCHIVE_SUFFIX = ".jsonl.gz";

const Header = z.object({ format: z.int(), realm: z.string(), after: z.int(), until: z.int() });
type Header = z.output<typeof Header>;

const Common = z.object({ id: z.int(), at: z.string().transform(Date.parse).pipe(z.number()) });
const Line = z.discriminatedUnion("kind", [
  Common.extend({
    kind: z.literal("entry"),
    command: z.string(),
    commandId: z.int(),
    actor: z.string(),
    reason: z.string(),
    note: z.string().nullable(),
    currency: z.string(),
    amount: z.int(),
    source: z.string(),
    target: z.string(),
    sourceBalance: z.int().nullable(),
    targetBalance: z.int().nullable(),
  }),
  Common.extend({
    kind: z.literal("event"),
    subject: z.string(),
    type: z.string(),
    data: z.unknown().transform((data) => JSON.stringify(data)),
  }),
]);

export const lineOf = (row: LogRow): object =>
  isEntry(row)
    ? { kind: "entry", ...row, at: toInstant(row.at) }
    : { kind: "event", ...row, at: toInstant(row.at), data: JSON.parse(row.data) as unknown };

/** How the names of a realm's files begin. No realm's id has a plus, so no other's begin so. */
export const prefixOf = (realm: string): string => `${encodeURIComponent(realm)}+`;

const padded = (id: number): string => String(id).padStart(12, "0");

function readHeader(line: Buffer): Header {
  const header = parseLine(Header, line);
  if (header.format > FORMAT) throw new Error(NEWER);
  return header;
}

const failedTo =
  (what: string) =>
  (cause: unknown): never => {
    throw new ArchiveError(`Cannot ${what}: ${(cause as Error).message}`, { cause });
  };

type OnRow = (row: LogRow, realm: string) => Promise<void> | void;

/**
 * Reads a file to its end, and returns its digest. Rows are seen before it is known to be whole.
 * @throws ArchiveError
 */
export async function readArchiveFile(path: string, onRow?: OnRow): Promise<string> {
  const reading = readSealed(path, "archive", readHeader, (line, { realm }) => {
    const row = parseLine(Line, line);
    return onRow?.(row, realm);
  });
  return (await reading.catch(failedTo(`read ${path}`))).sha256;
}

/** As `readArchiveFile`, for a file that must be the one that a realm has on record. */
export async function readRecordedFile(
  folder: string,
  { name, sha256 }: Pick<ArchiveFile, "name" | "sha256">,
  onRow?: OnRow,
): Promise<void> {
  const path = join(folder, name);
  if ((await readArchiveFile(path, onRow)) === sha256) return;
  throw new ArchiveError(`${path} is not the file that was written under that name`);
}

/** A link fails where a rename would overwrite. A run that was cut short may have left the same file. */
async function giveName(partial: string, path: string, sha256: string): Promise<void> {
  if ((await readArchiveFile(partial)) !== sha256) throw new Error("it reads back differently");
  try {
    await link(partial, path);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EEXIST") throw cause;
    if ((await readArchiveFile(path).catch(() => undefined)) === sha256) return;
    throw new Error("a different file has that name. Move it away", { cause });
  }
}

/**
 * Writes a new file, syncs it and reads it back. It counts the rows as they are written, since a
 * player's deletion may have taken some since they were found.
 * @throws ArchiveError
 */
export async function writeArchiveFile(
  folder: string,
  { realm, after, until }: IdRange & { realm: string },
  pages: AsyncIterable<LogRow[]>,
): Promise<Pick<ArchiveFile, "name" | "sha256" | "entries" | "events">> {
  const start = `${prefixOf(realm)}${padded(after + 1)}-`;
  const name = start + padded(until) + ARCHIVE_SUFFIX;
  const path = join(folder, name);
  const counts = { entries: 0, events: 0 };
  async function* lines(): AsyncGenerator<object[]> {
    yield [{ guildhall: "archive", format: FORMAT, realm, after, until }];
    for await (const rows of pages) {
      for (const row of rows) counts[isEntry(row) ? "entries" : "events"]++;
      yield rows.map(lineOf);
    }
  }
  async function write(): Promise<string> {
    for (const left of await readdir(folder)) {
      if (left.startsWith(start) && left.endsWith(PARTIAL))
        await rm(join(folder, left), { force: true });
    }
    return writeSealed(path, lines(), (partial, sha256) => giveName(partial, path, sha256));
  }
  return { name, sha256: await write().catch(failedTo(`write ${path}`)), ...counts };
}
