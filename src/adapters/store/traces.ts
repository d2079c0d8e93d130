// What a deleted player left in the logs. No index leads there, since one would slow every wager.
import type { Reworder, StoredEvent, Traces } from "../../engine/index.ts";
import { selectList, type Connection, type Database } from "./database.ts";
import { events } from "./tables.ts";

const REPLIES_AT_ONCE = 2000;
const IN_RANGE = "realm = ? and id > ? and id <= ?";

interface Row {
  key: string | number;
  json: string;
}

/** The two databases spell a search for a part of a text differently, and `replace` alike. */
const holdsAny = (column: string, { needles }: Reworder): string =>
  needles.map(() => `replace(${column}, ?, '') <> ${column}`).join(" or ");

async function reword(
  connection: Connection,
  [table, key, column]: [string, string, string],
  realm: string,
  rows: readonly Row[],
  reworder: Reworder,
): Promise<void> {
  for (const row of rows) {
    const json = reworder.reword(row.json);
    if (json === row.json) continue;
    const sql = `update ${table} set ${column} = ? where realm = ? and ${key} = ?`;
    await connection.query(sql, [json, realm, row.key]);
  }
}

export const sqlTraces = (database: Database): Traces => ({
  events: (realm, subject, { after, until }) =>
    database.reads.query<StoredEvent>(
      `select ${selectList(events)} from events where ${IN_RANGE} and subject = ? order by id`,
      [realm, after, until, subject],
    ),

  async eraseLog(realm, { player, subject }, { after, until }, reworder) {
    const range = [realm, after, until];
    const mentions = await database.reads.query<Row>(
      `select id as key, data as json from notices
       where ${IN_RANGE} and (${holdsAny("data", reworder)})`,
      [...range, ...reworder.needles],
    );
    await database.transaction(async (tx) => {
      await tx.query(`delete from events where ${IN_RANGE} and subject = ?`, [...range, subject]);
      await tx.query(`delete from notices where ${IN_RANGE} and recipient = ?`, [...range, player]);
      await tx.query(
        `update entries set note = null
         where ${IN_RANGE} and note is not null and (source = ? or target = ?)`,
        [...range, subject, subject],
      );
      await reword(tx, ["notices", "id", "data"], realm, mentions, reworder);
    });
  },

  async eraseReplies(realm, { ownPrefix, after, before }, reworder) {
    const [last] = await database.reads.query<{ at: number }>(
      "select at from replies where at > ? and at < ? order by at limit 1 offset ?",
      [after, before, REPLIES_AT_ONCE],
    );
    // Given a plain `realm = ?`, SQLite walks all of the realm's replies instead of those of this age.
    const inRange = "at > ? and at <= ? and realm || '' = ?";
    const range = [after, last?.at ?? before, realm];
    const own = `from replies where ${inRange} and substr(key, 1, ?) = ?`;
    const ownValues = [...range, ownPrefix.length, ownPrefix];
    const mentions = await database.reads.query<Row>(
      `select key, outcome as json from replies
       where ${inRange} and (${holdsAny("outcome", reworder)})`,
      [...range, ...reworder.needles],
    );
    const hasOwn = (await database.reads.query(`select 1 ${own} limit 1`, ownValues)).length > 0;
    if (hasOwn || mentions.length > 0) {
      await database.transaction(async (tx) => {
        if (hasOwn) await tx.query(`delete ${own}`, ownValues);
        await reword(tx, ["replies", "key", "outcome"], realm, mentions, reworder);
      });
    }
    return last?.at;
  },
});
