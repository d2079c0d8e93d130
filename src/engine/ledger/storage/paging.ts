import { z } from "zod";
import type { DocumentReads } from "./context.ts";
import type { StoredType } from "./documents.ts";
import type { Position, Reader, StoredDocument } from "./port.ts";
import { Refusal } from "../../../common/refusal.ts";

const PAGE_LIMIT = 100;

export const PageRequest = z.strictObject({
  limit: z.coerce
    .number<number>()
    .int()
    .positive()
    .default(PAGE_LIMIT)
    .transform((limit) => Math.min(limit, PAGE_LIMIT))
    .describe(`Capped at ${PAGE_LIMIT}.`),
  cursor: z.string().max(1000).optional().describe("The `next` of the page before."),
});
export type PageRequest = z.output<typeof PageRequest>;

export interface Page<T> {
  data: T[];
  next: string | null;
}

export const pageOf = <S extends z.ZodType>(
  row: S,
): z.ZodObject<{ data: z.ZodArray<S>; next: z.ZodNullable<z.ZodString> }> =>
  z.object({ data: z.array(row), next: z.string().nullable() });

export const cursorOf = (position: unknown): string =>
  Buffer.from(JSON.stringify(position)).toString("base64url");

export function readCursor<T>(schema: z.ZodType<T>, cursor: string | undefined): T | undefined {
  if (cursor === undefined) return undefined;
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
  } catch {
    throw new Refusal("invalid_cursor");
  }
}

/** Cuts a page from rows that were fetched with one to spare, which tells whether more follow. */
export function cutPage<T>(rows: T[], limit: number, positionOf: (last: T) => unknown): Page<T> {
  const data = rows.slice(0, limit);
  if (rows.length <= limit) return { data, next: null };
  return { data, next: cursorOf(positionOf(data.at(-1) as T)) };
}

/** A page of a list that is already in memory. */
export function paginate<T>(rows: readonly T[], { limit, cursor }: PageRequest): Page<T> {
  const start = readCursor(z.int().nonnegative(), cursor) ?? 0;
  return cutPage(rows.slice(start, start + limit + 1), limit, () => start + limit);
}

type ReadPage<T> = (cursor: string | undefined) => Promise<Page<T>>;

/** Follows a list's cursors to its end, with one page in memory at a time. */
export async function* everyPage<T>(read: ReadPage<T>): AsyncGenerator<T[]> {
  let cursor: string | undefined;
  do {
    const { data, next } = await read(cursor);
    yield data;
    cursor = next ?? undefined;
  } while (cursor);
}

export async function* everyRow<T>(read: ReadPage<T>): AsyncGenerator<T> {
  for await (const rows of everyPage(read)) yield* rows;
}

/** A whole list, for one that is known to be short. */
export async function allRows<T>(read: ReadPage<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const rows of everyPage(read)) all.push(...rows);
  return all;
}

/** The stored documents of one kind, in order of id, with one page in memory at a time. */
export async function* everyDocumentPage(
  reader: Reader,
  kind: string,
  after = "",
): AsyncGenerator<StoredDocument[]> {
  for (;;) {
    const page = await reader.scan(kind, after, 1000);
    const last = page.at(-1);
    if (!last) return;
    yield page;
    after = last.id;
  }
}

/** The ids of all the documents in a list. */
export async function everyListed(ctx: DocumentReads, list: string): Promise<string[]> {
  const all: Position[] = [];
  for (;;) {
    const page = await ctx.list(list, { after: all.at(-1), limit: 1000 });
    if (page.length === 0) return all.map(({ id }) => id);
    all.push(...page);
  }
}

/** A cursor comes from outside, and PostgreSQL fails on a NUL in any text. */
export const ListCursor = z.object({ sort: z.number(), id: z.string().regex(/^\P{Cc}*$/u) });

/** A page of the documents that stand in a stored list, in its order. */
export async function pageOfList<T>(
  ctx: DocumentReads,
  type: StoredType<T>,
  list: string,
  { limit, cursor }: PageRequest,
): Promise<Page<T>> {
  const after = readCursor(ListCursor, cursor);
  const rows = await ctx.list(list, { after, limit: limit + 1 });
  const { data, next } = cutPage(rows, limit, ({ sort, id }) => ({ sort, id }));
  const ids = data.map(({ id }) => id);
  return { data: (await ctx.getMany(type, ids)).filter((each) => each !== undefined), next };
}
