import { describe, expect, inject, test } from "vitest";
import { plainPostgres, rawSql } from "../../../test/support/databases.ts";
import { openStore } from "./index.ts";

describe.skipIf(!inject("services").postgresUrl)(
  "a PostgreSQL database is refused, with the fix,",
  () => {
    test("when its encoding cannot hold Persian", async () => {
      const terms = "encoding 'LATIN1' locale 'C' template template0";
      await expect(openStore(await plainPostgres(terms))).rejects.toThrow(/LATIN1.*UTF8/);
    });

    test("while it rounds scores", async () => {
      const database = await plainPostgres();
      const name = new URL(database.databaseUrl).pathname.slice(1);
      await rawSql(database, `alter database ${name} set extra_float_digits = 0`);
      await expect(openStore(database)).rejects.toThrow("set extra_float_digits = 3");
      await rawSql(
        database,
        `alter role current_user in database ${name} set extra_float_digits = 3`,
      );
      await (await openStore(database)).close();
    });
  },
);
