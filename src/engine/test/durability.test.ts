import { expect, inject, onTestFinished, test } from "vitest";
import { plainPostgres, rawSql } from "../../../test/support/databases.ts";
import { codeOf, openWorkshop } from "../../../test/support/workshop.ts";

// A trigger runs on the connection that commits, so it sees the setting that the commit is made
// under. It refuses the entry for 13 whatever the setting, which shows that it runs.
async function expectSyncedCommits(hall) {
  const ann = await hall.join("ann");
  const twin = await openWorkshop({ database: hall.database });
  const codes = [];
  // Without another writer a commit takes no lock, and after one it does.
  for (const who of [ann, ann, ann, twin.as("ann"), ann, ann])
    codes.push(await codeOf(who.grant(1)));
  expect(codes).toEqual(Array(6).fill("ok"));
  await expect(ann.grant(13)).rejects.toThrow("not synced");
}

test.each([undefined, "serving", "bulk"])(
  "SQLite syncs each commit (thread: %s)",
  async (thread) => {
    const hall = await openWorkshop();
    await rawSql(
      hall.database,
      `create trigger synced before insert on entries
     when new.amount = 13 or (select synchronous from pragma_synchronous) < 2
     begin select raise(abort, 'not synced'); end`,
    );
    const { openStore } = await import("../../../dist/adapters/store/index.js");
    const built = await openStore({ ...hall.database, commitThread: thread });
    onTestFinished(() => built.close());
    // A batch that fails on the thread is tried again under the lock, so a failure must be noted here.
    const failed = [];
    hall.engine.store.commit = (realm, from, changes) =>
      built.commit(realm, from, changes).catch((error) => {
        if (error.message === "not synced") failed.push(changes.entries[0].amount);
        throw error;
      });
    await expectSyncedCommits(hall);
    expect(failed).toEqual([13]);
  },
);

test.skipIf(!inject("services").postgresUrl)(
  "PostgreSQL syncs each commit, even where the database's default is not to",
  async () => {
    const database = await plainPostgres();
    const name = new URL(database.databaseUrl).pathname.slice(1);
    await rawSql(database, `alter database ${name} set synchronous_commit = off`);
    const hall = await openWorkshop({ database });
    await rawSql(
      database,
      `create sequence unsynced;
       create function synced() returns trigger language plpgsql as $$ begin
         if current_setting('synchronous_commit') = 'off' then perform nextval('unsynced'); end if;
         if new.amount = 13 then raise 'not synced'; end if;
         return new;
       end $$;
       create trigger synced before insert on entries for each row execute function synced()`,
    );
    await expectSyncedCommits(hall);
    expect(await rawSql(database, "select is_called from unsynced")).toEqual([
      { is_called: false },
    ]);
  },
);
