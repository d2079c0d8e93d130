import { writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { describe, expect, inject, onTestFinished, test, vi } from "vitest";
import { emptyDatabase, onBothDatabases, rawSql } from "../../../test/support/databases.ts";
import { scratchFolder } from "../../../test/support/databases.ts";
import { RANKED, TIMER_LIST } from "../../engine/index.ts";
import { openStore, sqlitePath } from "./index.ts";
import { memoryStore } from "./memory.ts";

const NOTHING = {
  documents: [],
  removed: [],
  listed: [],
  unlisted: [],
  entries: [],
  events: [],
  notices: [],
  replies: [],
};

const document = (id, data = "{}") => ({ kind: "note", id, version: 1, data, listings: "[]" });

const entry = (id, source, target, amount) => ({
  ...{ id, at: 5, command: "test", commandId: 1, actor: "system:test", reason: "test", note: null },
  ...{ currency: "coins", amount, source, target, sourceBalance: null, targetBalance: amount },
});

/** With no database, the store is in memory. */
async function open(database) {
  const store = database ? await openStore(database) : memoryStore();
  onTestFinished(() => store.close());
  await store.createRealm("a", 0);
  const write = (changes, realm = "a") =>
    store.write(realm, async (_reader, sequence) => ({
      ...NOTHING,
      sequence: sequence + 1,
      ...changes,
    }));
  return { store, write, reader: store.reader("a") };
}

function storeSuite(openEmpty) {
  test("keeps, replaces and removes documents, each in its own realm", async () => {
    const { store, write, reader } = await openEmpty();
    await store.createRealm("b", 0);
    const awkward = `"سلام" '{a,b}' \\ NULL ? $1 😀`;
    await write({ documents: [document("x"), document("y"), document(awkward, awkward)] });
    await write({ documents: [document("x", "other realm")] }, "b");
    await write({ documents: [document("x", "2")], removed: [{ kind: "note", id: "y" }] });

    const found = await reader.load(
      ["x", "y", "X", "x\0", awkward].map((id) => ({ kind: "note", id })),
    );
    expect(found).toEqual([document("x", "2"), document(awkward, awkward)]);
    expect(await store.realms()).toEqual(["a", "b"]);
    expect([await reader.sequence(), await store.reader("c").sequence()]).toEqual([2, undefined]);
  });

  test("fails no other realm's read over a plugin's id that is not text", async () => {
    const { store, write, reader } = await openEmpty();
    await write({ documents: [document("x")] });
    const [, read] = await Promise.allSettled([
      (async () => store.reader("b").load([{ kind: "note", id: 5 }, { kind: "note" }]))(),
      reader.load([{ kind: "note", id: "x" }]),
    ]);
    expect(read).toEqual({ status: "fulfilled", value: [document("x")] });
  });

  test("sorts ids by their bytes, and lists by value and then id", async () => {
    const { write, reader } = await openEmpty();
    const rows = [
      [1e15, "a"],
      [0.1, "b"],
      [0.1, "B"],
      [-3, "z"],
      [7, "gone"],
    ].map(([sort, id]) => ({ list: "l", sort, id }));
    await write({ documents: ["b", "_", "B", "a"].map((id) => document(id)), listed: rows });
    await write({ unlisted: [rows[4]] });

    expect((await reader.scan("note", "B", 2)).map(({ id }) => id)).toEqual(["_", "a"]);
    expect(await reader.list("l", undefined, 2)).toEqual([
      { sort: -3, id: "z" },
      { sort: 0.1, id: "B" },
    ]);
    expect(await reader.list("l", { sort: 0.1, id: "B" }, 9)).toEqual([
      { sort: 0.1, id: "b" },
      { sort: 1e15, id: "a" },
    ]);
  });

  test("counts the rows before any value of a ranked list, as its rows move", async () => {
    const { write, reader } = await openEmpty();
    const edges = [0, 1, 2, 1024, 2 ** 49, 2 ** 52].flatMap((n) => [n - 1, n, n + 1, -n, 1 - n]);
    const score = fc.oneof(
      fc.constantFrom(...edges, 1e-320, -1e-320),
      fc.integer({ min: -50_020, max: -50_000 }),
      fc.double({ min: -1e15, max: 1e15, noNaN: true }),
    );
    const rowsOf = (seed) =>
      fc
        .sample(score, { seed, numRuns: 200 })
        .map((sort, id) => ({ list: `${RANKED}b`, sort: sort + 0, id: String(id) }));
    const [first, second] = [rowsOf(1), rowsOf(2)];
    await write({ listed: first });
    await write({ unlisted: first.slice(50), listed: second.slice(50, 180) });

    const rows = [...first.slice(0, 50), ...second.slice(50, 180)];
    for (const { sort } of second) {
      const before = rows.filter((row) => row.sort < sort).length;
      expect(await reader.countBefore(`${RANKED}b`, sort), `before ${sort}`).toBe(before);
    }
  });

  test("shows each account its side of an entry, exactly, up to the balance limit", async () => {
    const { write, reader } = await openEmpty();
    const big = 10 ** 15 - 1;
    await write({
      entries: [entry(1, "mint", "ann", big), entry(2, "ann", "bob", 3), entry(3, "bob", "ann", 1)],
    });

    const brief = (rows) => rows.map(({ account, id, amount }) => `${account} ${id} ${amount}`);
    expect(brief(await reader.history("ann", undefined, 2))).toEqual(["ann 3 1", "ann 2 -3"]);
    expect(await reader.history("ann", 2, 9)).toMatchObject([{ amount: big, balance: big }]);
    expect(brief(await reader.postings({ account: "ann", id: 2 }, 3))).toEqual([
      "ann 3 1",
      "bob 2 3",
      "bob 3 -1",
    ]);
  });

  test("stores none of a batch when one row is refused", async () => {
    const { write, reader } = await openEmpty();
    await expect(
      write({ documents: [document("x")], entries: [entry(1, "mint", "ann", 0)] }),
    ).rejects.toThrow(/check/i);
    expect(await reader.scan("note", "", 9)).toEqual([]);
    await write({ documents: [document("y")] });
    expect(await reader.sequence()).toBe(1);
  });

  test("holds a snapshot still while writes go on", async () => {
    const { store, write, reader } = await openEmpty();
    await write({ documents: [document("x", "old")] });
    const seen = await store.snapshot("a", async (frozen) => {
      await frozen.sequence();
      await write({ documents: [document("x", "new")] });
      return [await frozen.scan("note", "", 9), await reader.scan("note", "", 9)];
    });
    expect(seen).toEqual([[document("x", "old")], [document("x", "new")]]);
  });

  test("writes and reads while any number of snapshots are held", async () => {
    const { store, write, reader } = await openEmpty();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const snapshots = Array.from({ length: 12 }, () => store.snapshot("a", () => held));
    try {
      await write({});
      expect(await reader.sequence()).toBe(1);
    } finally {
      release();
      await Promise.all(snapshots);
    }
  });

  test("finds the due timers of every realm, and notices and replies by their keys", async () => {
    const { store, write, reader } = await openEmpty();
    await store.createRealm("b", 0);
    const notice = (id) => ({ id, at: 1, recipient: null, type: "t", data: "{}" });
    const reply = { key: "k", at: 1, digest: "d", outcome: "{}" };
    const timer = (sort, id) => ({ list: TIMER_LIST, sort, id });
    await write({
      listed: [timer(20, "second"), timer(21, "later")],
      notices: [notice(1), notice(2)],
      replies: [reply],
    });
    await write({ listed: [timer(10, "first"), { list: "other", sort: 1, id: "no timer" }] }, "b");

    expect(await store.dueTimers(20, 9)).toEqual([
      { realm: "b", id: "first" },
      { realm: "a", id: "second" },
    ]);
    expect(await reader.notices(1, 9)).toEqual([notice(2)]);
    expect(await reader.replies(["k", "other"])).toEqual([reply]);
    expect(await store.reader("b").replies(["k"])).toEqual([]);
  });

  test("swaps an install record only for whoever knows its value", async () => {
    const { install } = (await openEmpty()).store;
    const wins = await Promise.all(
      ["1", "2", "3"].map((value) => install.swap("k:a", undefined, value)),
    );
    expect(wins.filter(Boolean)).toHaveLength(1);
    expect(await install.swap("k:a", "wrong", "x")).toBe(false);
    expect(await install.swap("k:a", await install.get("k:a"), "y")).toBe(true);
    await install.swap("l:a", undefined, "z");
    expect(await install.withPrefix("k:")).toEqual([{ key: "k:a", value: "y" }]);
  });
}

onBothDatabases("the store", (kind) => {
  storeSuite(async () => open(await emptyDatabase(kind)));

  test("lets stores that open an empty database together take turns at a realm", async () => {
    const database = await emptyDatabase(kind);
    const all = await Promise.all([open(database), open(database), open(database)]);
    await Promise.all(all.flatMap(({ write }) => Array.from({ length: 15 }, () => write({}))));
    expect(await all[0].reader.sequence()).toBe(45);
  });

  test("commits many realms at once, and fails only the commits that are at fault", async () => {
    const { store } = await open(await emptyDatabase(kind));
    const realms = ["a", "b", "c", "d", "e", "f"];
    for (const realm of realms) await store.createRealm(realm, 0);
    const row = (sort) => ({ list: `${RANKED}b`, sort, id: "x" });
    const reply = (key, outcome) => ({ key, at: 1, digest: "d", outcome });
    const step = (realm, from, more) =>
      store.commit(realm, from, {
        ...NOTHING,
        sequence: from + 1,
        documents: [document("x", `${realm} ${from}`)],
        unlisted: from === 0 ? [] : [row(from - 1)],
        listed: [row(from)],
        replies: [reply(`k${from}`, realm)],
        ...more,
      });
    const failures = async (commits) =>
      (await Promise.allSettled(commits)).map(({ status }) => status === "rejected");

    await Promise.all(realms.map((realm) => step(realm, 0)));
    await Promise.all(realms.slice(1).map((realm) => step(realm, 1)));
    expect(
      await failures([
        step("a", 1),
        step("b", 1),
        step("c", 2, { entries: [entry(1, "mint", "ann", 0)] }),
        step("d", 2, { replies: [reply("k0", "again")] }),
        step("e", 2),
        step("nowhere", 0),
      ]),
    ).toEqual([false, true, true, true, false, true]);
    const rivals = [step("f", 2), step("f", 2, { listed: [row(2.5)], replies: [] })];
    const lost = await failures(rivals);
    expect(lost.toSorted()).toEqual([false, true]);

    const read = (reader) =>
      Promise.all([
        reader.sequence(),
        reader.load([{ kind: "note", id: "x" }]),
        reader.replies(["k0", "k9"]),
        reader.list(`${RANKED}b`, undefined, 9).then((rows) => rows.length),
        reader.countBefore(`${RANKED}b`, 9),
      ]);
    const sequences = [2, 2, 2, 2, 3, 3];
    expect(await Promise.all(realms.map(store.reader).map(read))).toEqual(
      realms.map((realm, at) => [
        sequences[at],
        [document("x", `${realm} ${sequences[at] - 1}`)],
        [reply("k0", realm)],
        1,
        1,
      ]),
    );
  });

  test("refuses a database from a newer version", async () => {
    const database = await emptyDatabase(kind);
    await open(database);
    await rawSql(database, "insert into guildhall_migrations values (999)");
    await expect(openStore(database)).rejects.toThrow(/newer Guildhall wrote it \(format 999/);
  });
});

test.skipIf(!inject("services").postgresUrl)(
  "on PostgreSQL, a realm that another process has locked holds up no other realm's commit",
  async () => {
    const database = await emptyDatabase("PostgreSQL");
    const [{ store }, other] = [await open(database), await open(database)];
    await store.createRealm("b", 0);
    const next = { ...NOTHING, sequence: 1 };
    let waiting;
    await other.store.write("a", async () => {
      waiting = store.commit("a", 0, next);
      await store.commit("b", 0, next);
      return { ...NOTHING, sequence: 0 };
    });
    await waiting;
    expect(await store.sequenceTotals()).toEqual({ count: 2, sum: 2 });
  },
);

describe("the store in memory", () => {
  storeSuite(open);

  test("lets writes take turns, and prunes only what is old and of the kind named", async () => {
    const { store, write, reader } = await open();
    const notice = (id, recipient) => ({ id, at: id, recipient, type: "t", data: "{}" });
    const notices = [notice(1, "ann"), notice(2, null), notice(3, "ann")];
    await Promise.all([write({ notices }), write({}), write({})]);
    await store.prune("personalNotices", 3);
    expect(await reader.sequence()).toBe(3);
    expect(await reader.notices(0, 9)).toEqual(notices.slice(1));
  });

  test("keeps no entries once it can hand them over", async () => {
    const handed = [];
    const store = memoryStore(({ entries }) => handed.push(...entries));
    await store.createRealm("a", 0);
    const entries = [entry(1, "mint", "ann", 5)];
    await store.write("a", async () => ({ ...NOTHING, sequence: 1, entries }));
    expect(handed).toEqual(entries);
    expect(await store.reader("a").postings(undefined, 9)).toEqual([]);
  });
});

test("names a SQLite file that is no database", async () => {
  const data = scratchFolder();
  writeFileSync(sqlitePath(data), "a shopping list, and not a short one either");
  await expect(openStore({ data })).rejects.toThrow(/guildhall\.sqlite: file is not a database/);
});

test("SQLite reads an account's history, a list and a rank along their own indexes", async () => {
  const { reader } = await open(await emptyDatabase());
  const prepare = vi.spyOn(Sqlite.prototype, "prepare");
  await reader.history("ann", undefined, 9);
  await reader.postings(undefined, 9);
  await reader.list("l", undefined, 9);
  await reader.countBefore(`${RANKED}b`, 5);
  const [file, statements] = [prepare.mock.contexts[0], prepare.mock.calls.flat()];
  prepare.mockRestore();

  const steps = statements
    .flatMap((sql) => file.prepare(`explain query plan ${sql}`).all(sql.match(/\?/g)))
    .map(({ detail }) => detail)
    .filter((step) => /^(SEARCH|SCAN) (entries|lists|tallies)\b/.test(step));
  expect(steps).toHaveLength(8);
  for (const step of steps) expect(step).toMatch(/realm=\? AND \(?(source|target|list)\b/);
});
