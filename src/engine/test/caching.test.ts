import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { onBothDatabases, rawSql } from "../../../test/support/databases.ts";
import { openHall, openServer } from "../../../test/support/hall.ts";
import { codeOf, openWorkshop, pay, script, times } from "../../../test/support/workshop.ts";
import { WriteThroughCache } from "../kernel/writer/cache.ts";

const GRANT = "POST /v1/players/{id}/grants";
const HATS = Array.from({ length: 200 }, (_, n) => `hat_${n}`);
const hats = { items: Object.fromEntries(HATS.map((id) => [id, { name: id, slot: "hat" }])) };

onBothDatabases("the writer's cache", (kind) => {
  test("a read sees each command, also of another process, and loads only what changed", async () => {
    const hall = await openServer({ kind });
    const other = await openHall({ database: hall.database, clock: hall.clock });
    const ann = await hall.join("ann");
    const coins = async () => (await hall.send("GET /v1/players/ann")).body.balances.coins;
    const load = vi.spyOn(Object.getPrototypeOf(hall.engine.store.reader("")), "load");
    const loads = () => load.mock.calls.filter(([keys]) => keys[0].kind === "subject").length;

    const seen = [await coins()];
    await ann.grant(1, "coins");
    seen.push(await coins(), await coins());
    expect(loads()).toBe(0);
    await other.as("ann").grant(10, "coins");
    seen.push(await coins(), await coins());
    expect([seen, loads()]).toEqual([[1000, 1001, 1001, 1011, 1011], 1]);
  });

  test("a repeated key gets its first reply after the writer has stopped looking keys up", async () => {
    const hall = await openWorkshop({ kind });
    const ann = await hall.join("ann");
    const grant = (key, amount = 1) =>
      hall.call(GRANT, { currency: "gems", amount }, { player: "ann", key });
    let fault = false;
    const brittle = script((ctx) => (fault ? Promise.reject(new Error("Broken")) : pay(ctx, 100)));
    const callBrittle = () => codeOf(hall.call(brittle, {}, { player: "ann", key: "brittle" }));
    const first = await grant("first");
    await callBrittle();
    const fill = async (name) => {
      for (let n = 0; n < 52; n++) await grant(`${name} ${n}`);
    };

    await fill("before");
    const lookUps = vi.spyOn(Object.getPrototypeOf(hall.engine.store.writersReader("")), "replies");
    await grant("new");
    expect(lookUps.mock.calls.flat(2)).toEqual([]);
    const [again, , changed] = await Promise.all([
      grant("first"),
      grant("neighbour"),
      codeOf(grant("new", 5)),
    ]);
    expect([again, changed]).toEqual([first, "idempotency_mismatch"]);

    await fill("after");
    fault = true;
    expect(await callBrittle()).toBe("ok");
    expect((await ann.read()).balances.gems).toBe(100 + 3 + 2 * 52);
    await hall.expectCleanAudit();
  });

  test("many items get a row of their own, which only a change of items writes", async () => {
    let hall = await openWorkshop({ kind, content: hats });
    await hall.join("ann");
    const run = (work) => hall.call(script(work), {}, { player: "ann" });
    const commit = vi.spyOn(hall.engine.store, "commit");
    const written = () => commit.mock.lastCall[2].documents.map((document) => document.kind);
    const owned = async () => (await hall.as("ann").read()).items.filter((id) => HATS.includes(id));

    await run(async (ctx) => {
      for (const id of HATS) await ctx.grantItem(id);
    });
    expect(written()).toContain("subject/overflow");
    await run((ctx) => ctx.useCooldown("wave", 60));
    expect(written()).toEqual(["subject"]);

    hall = await hall.restart();
    await run((ctx) => ctx.equip("hat", "hat_1"));
    await run((ctx) => ctx.takeItem("hat_0"));
    hall = await hall.restart();
    expect(await owned()).toEqual(HATS.slice(1));
    await hall.expectCleanAudit();

    await hall.call("DELETE /v1/staff/players/{id}", { reason: "Asked" }, { player: "ann" });
    expect(await hall.engine.store.reader("default").scan("subject/overflow", "", 9)).toEqual([]);
    await hall.expectCleanAudit();
  });
});

/** Ann has so many hats that they overflow, and nothing of hers is cached. */
async function openWithHats() {
  const hall = await openWorkshop({ content: hats });
  const collect = script(async (ctx) => {
    for (const id of HATS) await ctx.grantItem(id);
  });
  await (await hall.join("ann")).call(collect);
  return hall.restart();
}

test("a read shows a player's money and their overflowing items as of one moment", async () => {
  const hall = await openWithHats();
  const ann = hall.as("ann");
  const sell = script(async (ctx) => (await ctx.takeItem("hat_0"), pay(ctx, 5)));
  const reader = hall.engine.store.reader("default");
  const load = reader.load.bind(reader);
  let selling;
  vi.spyOn(reader, "load").mockImplementation(async (keys) => {
    const rows = await load(keys);
    if (keys[0].kind === "subject") await (selling ??= ann.call(sell));
    return rows;
  });

  const seen = [await ann.read(), await ann.read()];
  expect(seen.map(({ items, balances }) => [items.includes("hat_0"), balances.gems])).toEqual([
    [true, 0],
    [false, 5],
  ]);
});

test.each([
  ["nothing", () => undefined],
  ["a row that is not decoded", (ctx) => ctx.preload(["player:ann"])],
])("a read counts the overflow row against a cache that held %s", async (_, prepare) => {
  const hall = await openWithHats();
  await hall.call(script(prepare));
  const { committedAt } = WriteThroughCache.prototype;
  const sizes = [];
  const views = vi.spyOn(WriteThroughCache.prototype, "committedAt");
  onTestFinished(() => views.mockRestore());
  views.mockImplementation(function (...place) {
    const { get, set } = committedAt.apply(this, place);
    return { get, set: (cached) => (sizes.push(cached.overflowSize), set(cached)) };
  });
  await hall.as("ann").read();
  expect(Math.max(...sizes)).toBeGreaterThan(2048);
});

test("a player whose overflow row is lost is reported, and not made anew", async () => {
  const hall = await openWithHats();
  await rawSql(hall.database, "delete from documents where kind = 'subject/overflow'");
  await expect(hall.join("ann")).rejects.toThrow("player:ann has lost its overflow row");
  const { problems } = await hall.engine.audit("default");
  expect(problems.map(({ code }) => code)).toContain("malformed_document");
});

test("no batch is queued behind a commit from before the store began to queue them", async () => {
  const hall = await openWorkshop();
  const ann = await hall.join("ann");
  await ann.grant(1);
  const { store } = hall.engine;
  let fail;
  const commit = vi.spyOn(store, "commit");
  commit.mockImplementationOnce(() => new Promise((_, reject) => (fail = reject)));
  const first = ann.grant(1);
  await expect.poll(() => fail).toBeDefined();

  store.queuesCommits = true;
  const run = vi.fn((ctx) => pay(ctx, 5));
  const second = ann.call(script(run));
  await expect.poll(() => run.mock.calls.length).toBe(1);
  await new Promise((resolve) => setTimeout(resolve, 20));
  fail(new Error("Refused"));
  await Promise.all([first, second]);
  expect(commit).toHaveBeenCalledTimes(1);
  expect((await ann.read()).balances).toMatchObject({ coins: 1002, gems: 5 });
});

test("the commit thread starts whatever flags its program has", async () => {
  const hall = await openHall();
  await hall.close();
  const program = `
    import { openStore } from "${new URL("../../../dist/adapters/store/index.js", import.meta.url)}";
    const store = await openStore({ ...${JSON.stringify(hall.database)}, commitThread: "serving" });
    await store.createRealm("realm", 0);
    await store.commit("realm", 0, { sequence: 1 });
    console.log(await store.reader("realm").sequence());
    await store.close();`;
  const flags = ["--input-type=module", "--eval", program];
  const { stdout } = await promisify(execFile)(process.execPath, flags);
  expect(stdout.trim()).toBe("1");
});

test("on the commit thread a bad commit fails alone, with the batch that was decided on it", async () => {
  const hall = await openWorkshop();
  await hall.close();
  const { openStore } = await import("../../../dist/adapters/store/index.js");
  const store = await openStore({ ...hall.database, commitThread: "serving" });
  onTestFinished(() => store.close());
  await times(3, (n) => store.createRealm(`realm${n}`, 0));
  // Another process has moved this realm to where the failing batch would have left it.
  await rawSql(hall.database, "update realms set sequence = 1 where id = 'realm1'");

  const parts = "documents removed listed unlisted entries events notices replies".split(" ");
  const nothing = Object.fromEntries(parts.map((part) => [part, []]));
  const advance = (realm, from) =>
    store.commit(realm, from, { ...nothing, sequence: from + 1 }).then(
      () => true,
      () => false,
    );
  const stored = await Promise.all(
    [0, 1].flatMap((from) => [0, 1, 2].map((n) => advance(`realm${n}`, from))),
  );
  expect(stored).toEqual([true, false, true, true, false, true]);
  expect(await advance("realm1", 1)).toBe(true);
  expect(await times(3, (n) => store.reader(`realm${n}`).sequence())).toEqual([2, 2, 2]);
});
