// What a deleted player left in the logs. No index leads there, since one would slow every wager.
import type { Reworder, StoredEvent, Traces } from "../engine/index.ts";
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
    const keys = await database.reads.query<{ key: string }>(
      "select key from replies where realm = ? and key > ? order by key limit ?",
      [realm, after, REPLIES_AT_ONCE],
    );
    const last = keys.at(-1)?.key;
    if (last === undefined) return undefined;
    const inRange = "realm = ? and key > ? and key <= ? and at <= ?";
    const range = [realm, after, last, before];
    const mentions = await database.reads.query<Row>(
      `select key, outcome as json from replies
       where ${inRange} and (${holdsAny("outcome", reworder)})`,
      [...range, ...reworder.needles],
    );
    const hasOwn = keys.some(({ key }) => key.startsWith(ownPrefix));
    if (hasOwn || mentions.length > 0) {
      await database.transaction(async (tx) => {
        const own = `delete from replies where ${inRange} and substr(key, 1, ${ownPrefix.length}) = ?`;
        if (hasOwn) await tx.query(own, [...range, ownPrefix]);
        await reword(tx, ["replies", "key", "outcome"], realm, mentions, reworder);
      });
    }
    return keys.length < REPLIES_AT_ONCE ? undefined : last;
  },
});
