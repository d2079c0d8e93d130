import { Refusal } from "../../common/refusal.ts";
import type { Store } from "../../engine/index.ts";
import type { Database } from "./database.ts";
import { SqlReader } from "./reader.ts";
import { documents, entries, events } from "./tables.ts";

export const logTrimmer =
  (database: Database): NonNullable<Store["trimLogs"]> =>
  (realm, decide) =>
    database.transaction(async (connection) => {
      const reader = new SqlReader(connection, realm);
      const before = await reader.sequence(database.dialect.forUpdate);
      if (before === undefined) throw new Refusal("unknown_realm", { id: realm });
      // A new sequence tells every server that its cache, and any batch that it has run, are outdated.
      const sequence = before + 1;
      const { documents: changed, range } = await decide(reader, sequence);
      await connection.query("update realms set sequence = ? where id = ?", [sequence, realm]);
      await connection.insert(documents, realm, changed);
      if (!range) return;
      for (const { name } of [entries, events]) {
        const sql = `delete from ${name} where realm = ? and id > ? and id <= ?`;
        await connection.query(sql, [realm, range.after, range.until]);
      }
    });
