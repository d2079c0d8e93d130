import { createKey } from "../../src/adapters/http/index.ts";
import { columnOf, propertiesOf } from "../../src/adapters/store/database.ts";
import type { Database, Table } from "../../src/adapters/store/database.ts";
import * as tables from "../../src/adapters/store/tables.ts";
import type { InstallRecords } from "../../src/engine/index.ts";

/**
 * Copies the rows of `default` as the realms `r1`, `r2` and so on, and returns an API key of each.
 * The staff of each have set a value that no other has.
 */
export function copyRealm(database: Database, count: number): Promise<string[]> {
  const numbers = `with recursive numbers (n) as
    (select 1 where ${count} > 0 union all select n + 1 from numbers where n < ${count})`;
  return database.transaction(async (connection) => {
    await connection.script(`${numbers} insert into realms
      select 'r' || n, created_at, sequence from numbers cross join realms where id = 'default'`);
    for (const table of Object.values(tables) as Table[]) {
      const columns = propertiesOf(table).map(columnOf).join();
      await connection.script(`${numbers} insert into ${table.name} (realm, ${columns})
        select 'r' || n, ${columns} from numbers cross join ${table.name} where realm = 'default'`);
    }
    await connection.script(`update documents set data = replace(data, '"overrides":{}',
      '"overrides":{"wallet.giftDailyCap":1000' || substr(realm, 2) || '}')
      where kind = 'content' and realm <> 'default'`);

    const swap: InstallRecords["swap"] = (key, _expected, value) =>
      connection.query("insert into install values (?, ?)", [key, value]).then(() => true);
    const keys: string[] = [];
    for (let n = 1; n <= count; n++) {
      const details = { realm: `r${n}`, name: "bench", createdAt: 0 };
      keys.push((await createKey({ swap } as InstallRecords, details)).secret);
    }
    return keys;
  });
}
