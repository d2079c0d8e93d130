import Sqlite from "better-sqlite3";
import type { ListRow } from "../../src/engine/index.ts";
import { countChanges } from "../../src/adapters/store/ranks.ts";

const ENTRIES_EACH = 10;

/**
 * Copies one player of a SQLite realm as `p0`, `p1` and so on, each with ten entries that lie
 * scattered through the ledger, and with 100,000 to ten million cookies. It writes rows directly,
 * since commands would take an hour.
 */
export function multiply(path: string, model: string, count: number): void {
  const file = new Sqlite(path);
  file.exec(`pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -2000000;
    pragma temp_store = memory; begin;
    create temp table copies as
    with recursive numbers (n) as (select 0 union all select n + 1 from numbers where n < ${count - 1})
    select n, 'player:p' || n as key, cast(pow(10, 4 + 2.0 * (n * 7919 % 100003) / 100003) as integer) as part
    from numbers order by key`);
  const indexes = file
    .prepare<[], { name: string; sql: string }>(
      "select name, sql from sqlite_schema where type = 'index' and tbl_name = 'entries' and sql is not null",
    )
    .all();
  const first = Number(file.prepare("select sequence + 1 from realms").pluck().get());

  for (const { name } of indexes) file.exec(`drop index ${name}`);
  for (let round = 0; round < ENTRIES_EACH; round++) {
    const id = `${first + round * count} + rowid`;
    file.exec(`insert into entries select 'default', ${id}, unixepoch() * 1000, 'grant', ${id},
      'key:bench', 'grant', null, 'cookies', part, 'mint', key, null, part * ${round + 1} from copies`);
  }
  for (const { sql } of indexes) file.exec(sql);

  const cookies = `part * ${ENTRIES_EACH}`;
  file.exec(`
    update realms set sequence = ${first + ENTRIES_EACH * count};
    insert into documents select 'default', 'account', key, 1, json_object('cookies', ${cookies}),
      json_array(json_array('board:cookies', -${cookies})) from copies;
    insert into documents select realm, kind, key, version, data, listings
      from documents cross join copies
      where kind in ('subject', 'unlocks') and id = 'player:${model}';
    insert into lists select realm, list, sort, key from lists cross join copies
      where id = 'player:${model}' and list not in ('board:cookies', 'board:coins');
    insert into lists select 'default', 'board:cookies', -${cookies}, key from copies order by 3, 4;
    delete from tallies`);

  const listed = file.prepare<[], ListRow>("select list, sort, id from lists").all();
  const insert = file.prepare(
    "insert into tallies values ('default', @list, @bits, @bucket, @count)",
  );
  for (const tally of countChanges({ listed, unlisted: [] })) insert.run(tally);
  file.exec("commit");
  file.close();
}
