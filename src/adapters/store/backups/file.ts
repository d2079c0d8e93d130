// A backup is gzipped JSON lines: a header, pages of rows, and last a digest of all before it.
import { createHash, randomBytes } from "node:crypto";
import { createReadStream, existsSync, statSync } from "node:fs";
import { open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import type { Value } from "../database.ts";
import { MIGRATIONS } from "../migrations.ts";

const FORMAT = 1;
const MAGIC = '{"guildhall":"backup",';
const NEWLINE = 10;
export const PARTIAL = ".partial";

export class BackupError extends Error {
  override readonly name = "BackupError";
}

export interface BackupSummary {
  /** How many migrations the database had had. */
  schema: number;
  takenAt: string;
  /** By table. */
  rows: Record<string, number>;
}

export interface Page {
  table: string;
  columns: string[];
  rows: Value[][];
}

const SqlName = z.string().regex(/^[a-z_]+$/);
const Header = z.object({ format: z.int(), schema: z.int().positive(), takenAt: z.string() });
const Line = z.union([
  z.object({
    table: SqlName,
    columns: z.array(SqlName),
    rows: z.custom<Value[][]>(Array.isArray),
  }),
  z.object({ sha256: z.string() }),
]);

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "this user may not read it",
};
const NOT_A_BACKUP = "it is not a Guildhall backup";
const DAMAGED = "the file is damaged or cut short";

async function* linesOf(file: string): AsyncGenerator<Buffer> {
  const unzipped = createGunzip({ chunkSize: 2 ** 16 });
  // Whatever goes wrong here also ends the loop below, which reports it.
  pipeline(createReadStream(file), unzipped).catch(() => undefined);
  let pieces: Buffer[] = [];
  try {
    for await (let chunk of unzipped as AsyncIterable<Buffer>) {
      for (let end; (end = chunk.indexOf(NEWLINE) + 1) > 0; chunk = chunk.subarray(end)) {
        yield Buffer.concat([...pieces, chunk.subarray(0, end)]);
        pieces = [];
      }
      if (chunk.length > 0) pieces.push(chunk);
    }
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    const unzipping = message === "incorrect header check" ? NOT_A_BACKUP : DAMAGED;
    throw new Error(code.startsWith("Z_") ? unzipping : (FILE_FAULTS[code] ?? message), { cause });
  }
  if (pieces.length > 0) yield Buffer.concat(pieces);
}

function parseLine<T>(schema: z.ZodType<T>, line: Buffer): T {
  try {
    return schema.parse(JSON.parse(line.toString()));
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

const beginsBackup = (line: Buffer): boolean => line.toString("utf8", 0, MAGIC.length) === MAGIC;

function readHeader(line: Buffer): BackupSummary {
  if (!beginsBackup(line)) throw new Error(NOT_A_BACKUP);
  const { format, schema, takenAt } = parseLine(Header, line);
  if (format > FORMAT || schema > MIGRATIONS.length) {
    throw new Error("a newer Guildhall wrote it. Upgrade Guildhall");
  }
  return { schema, takenAt, rows: {} };
}

function count({ rows }: BackupSummary, page: Page): void {
  rows[page.table] = (rows[page.table] ?? 0) + page.rows.length;
}

/** Reads a backup to its end, and throws unless it is whole. Pages are seen before that is known. */
export async function checkBackup(
  file: string,
  onPage?: (page: Page) => Promise<void>,
): Promise<BackupSummary> {
  const hash = createHash("sha256");
  let summary: BackupSummary | undefined;
  let whole = false;
  for await (const line of linesOf(file)) {
    if (summary) {
      const content = parseLine(Line, line);
      whole = "sha256" in content && content.sha256 === hash.copy().digest("hex");
      if ("table" in content) {
        count(summary, content);
        await onPage?.(content);
      }
    }
    summary ??= readHeader(line);
    hash.update(line);
  }
  if (!summary || !whole) throw new Error(DAMAGED);
  return summary;
}

/** A mistyped path must not overwrite the database, or any file that is not a backup. */
async function mayReplace(file: string): Promise<boolean> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return true;
  if (!found.isFile()) return false;
  const lines = linesOf(file);
  const first = await lines.next().catch(() => undefined);
  await lines.return(undefined);
  return found.size === 0 || (first?.done === false && beginsBackup(first.value));
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** The file gets its name only once it is whole and on the disk. */
export async function writeBackup(
  file: string,
  schema: number,
  pages: AsyncIterable<Page>,
): Promise<BackupSummary> {
  if (!existsSync(dirname(file))) throw new Error(`there is no folder ${dirname(file)}`);
  if (!(await mayReplace(file))) throw new Error(`${file} exists, and is not a backup to replace`);

  const summary: BackupSummary = { schema, takenAt: new Date().toISOString(), rows: {} };
  const hash = createHash("sha256");
  const lineOf = (content: object): Buffer => {
    const line = Buffer.from(`${JSON.stringify(content)}\n`);
    hash.update(line);
    return line;
  };
  async function* lines(): AsyncGenerator<Buffer> {
    yield lineOf({ guildhall: "backup", format: FORMAT, schema, takenAt: summary.takenAt });
    for await (const page of pages) {
      count(summary, page);
      yield lineOf(page);
    }
    yield lineOf({ sha256: hash.copy().digest("hex") });
  }

  const partial = `${file}.${randomBytes(4).toString("hex")}${PARTIAL}`;
  try {
    // It holds the key that signs players' tokens.
    await pipeline(lines, createGzip({ level: 3 }), (zipped) =>
      writeFile(partial, zipped, { mode: 0o600 }),
    );
    await sync(partial, "r+");
    await rename(partial, file);
    if (process.platform !== "win32") await sync(dirname(file), "r");
    return summary;
  } finally {
    await rm(partial, { force: true });
  }
}
