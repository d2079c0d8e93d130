// A backup is a sealed file whose lines are pages of rows.
import { existsSync, statSync } from "node:fs";
import { rename } from "node:fs/promises";
import { dirname } from "node:path";
import { z } from "zod";
import type { Value } from "../database.ts";
import { MIGRATIONS } from "../migrations.ts";
import { beginsAs, NEWER, parseLine, readSealed, writeSealed } from "../sealed-file.ts";

const FORMAT = 1;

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
const Line = z.object({
  table: SqlName,
  columns: z.array(SqlName),
  rows: z.custom<Value[][]>(Array.isArray),
});

function readHeader(line: Buffer): BackupSummary {
  const { format, schema, takenAt } = parseLine(Header, line);
  if (format > FORMAT || schema > MIGRATIONS.length) throw new Error(NEWER);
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
  const { header } = await readSealed(file, "backup", readHeader, async (line, summary) => {
    const page = parseLine(Line, line);
    count(summary, page);
    await onPage?.(page);
  });
  return header;
}

/** A mistyped path must not overwrite the database, or any file that is not a backup. */
async function mayReplace(file: string): Promise<boolean> {
  const found = statSync(file, { throwIfNoEntry: false });
  return !found || (found.isFile() && (found.size === 0 || (await beginsAs(file, "backup"))));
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
  async function* lines(): AsyncGenerator<object[]> {
    yield [{ guildhall: "backup", format: FORMAT, schema, takenAt: summary.takenAt }];
    for await (const page of pages) {
      count(summary, page);
      yield [page];
    }
  }
  await writeSealed(file, lines(), (partial) => rename(partial, file));
  return summary;
}
