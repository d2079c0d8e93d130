// Counting the rows above a player would take time in proportion to the board. So each ranked list
// also stores its row counts by score bucket, in wide buckets and in narrow ones.
import { RANKED, type Changes } from "../../engine/ledger/storage/port.ts";
import type { Connection } from "./database.ts";

/** Each doubling of the score is cut into 2^bits buckets. */
const WIDE = 3;
const NARROW = 11;

export interface BucketCount {
  list: string;
  bits: number;
  /** The least value that falls in it. */
  bucket: number;
  count: number;
}

function bucketOf(sort: number, bits: number): number {
  const size = Math.abs(sort);
  const near = 2 ** Math.floor(Math.log2(size));
  // Just under a power of two, the logarithm rounds up to it.
  const width = Math.max((near > size ? near / 2 : near) / 2 ** bits, Number.MIN_VALUE);
  return Math.floor(sort / width) * width + 0;
}

/** What to add to each bucket's count. Most changes of score stay in their bucket, and so add nothing. */
export function countChanges({
  listed,
  unlisted,
}: Pick<Changes, "listed" | "unlisted">): BucketCount[] {
  const sums = new Map<string, BucketCount>();
  const add = (rows: Changes["listed"], count: number): void => {
    for (const { list, sort } of rows) {
      if (!list.startsWith(RANKED)) continue;
      for (const bits of [WIDE, NARROW]) {
        const bucket = bucketOf(sort, bits);
        const key = `${bits} ${bucket} ${list}`;
        sums.set(key, { list, bits, bucket, count: count + (sums.get(key)?.count ?? 0) });
      }
    }
  };
  add(listed, 1);
  add(unlisted, -1);
  return [...sums.values()].filter(({ count }) => count !== 0);
}

/**
 * The ranked lists that a deleted document stood in. Only these have their empty buckets dropped:
 * elsewhere a bucket soon fills again, and looking for them would slow every change of score.
 */
export function listsLeft({ removed, unlisted }: Pick<Changes, "removed" | "unlisted">): string[] {
  const gone = new Set(removed.map(({ id }) => id));
  const left = unlisted.filter(({ list, id }) => gone.has(id) && list.startsWith(RANKED));
  return [...new Set(left.map(({ list }) => list))];
}

const tallied = (bits: number): string => `(select coalesce(sum(count), 0) from tallies
  where realm = ? and list = ? and bits = ${bits} and bucket >= ? and bucket < ?)`;
const COUNT_BEFORE = `select cast(${tallied(WIDE)} + ${tallied(NARROW)} + (select count(*) from lists
  where realm = ? and list = ? and sort >= ? and sort < ?) as bigint) as count`;

export async function countBefore(
  connection: Connection,
  realm: string,
  list: string,
  sort: number,
): Promise<number> {
  const [wide, narrow] = [bucketOf(sort, WIDE), bucketOf(sort, NARROW)];
  const [row] = await connection.query<{ count: number }>(COUNT_BEFORE, [
    ...[realm, list, -Number.MAX_VALUE, wide],
    ...[realm, list, wide, narrow],
    ...[realm, list, narrow, sort],
  ]);
  return row?.count ?? 0;
}
