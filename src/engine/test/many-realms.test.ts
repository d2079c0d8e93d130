import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { memoryStore } from "../../adapters/store/memory.ts";
import { ThreadPool } from "../../adapters/threads/index.ts";
import { addEndpoint, startWebhooks } from "../../adapters/webhooks/index.ts";
import { openEngine } from "../../guildhall.ts";
import { DAY, defineJob, HOUR, MINUTE, z } from "../../index.ts";
import { Engine, SYSTEM } from "../index.ts";
import { onBothDatabases } from "../../../test/support/databases.ts";
import { openBot } from "../../../test/support/discord-bot.ts";
import { SERVER } from "../../../test/support/discord.ts";
import { openHall } from "../../../test/support/hall.ts";
import { openStandIn } from "../../../test/support/stand-in.ts";
import { notes, openWorkshop, ring, script, workshop } from "../../../test/support/workshop.ts";

/** More than a start prepares by itself. */
const REALMS = Array.from({ length: 12 }, (_, n) => `r${n}`);
const QUIET = { settings: { sales: { automatic: false } } };

const withHat = (id) => ({ ...QUIET, items: { [id]: { name: id, slot: "hat" } } });
const hatIn = async ({ engine }, realm) =>
  [...(await engine.content(realm)).items.values()].find(({ slot }) => slot === "hat").id;

async function withRealms(opening) {
  const hall = await opening;
  for (const realm of REALMS) await hall.engine.openRealm(realm);
  return hall;
}

async function nextPolls({ engine }, count) {
  const { mock } = vi.spyOn(engine.store, "sequenceTotals");
  const enough = mock.calls.length + count;
  await expect.poll(() => mock.calls.length).toBeGreaterThan(enough);
}

test("idle realms, with listeners, webhooks and Discord servers, are never asked about", async () => {
  const servers = [SERVER, ...REALMS.map((_, n) => `8000000000000${10 + n}000`)];
  const first = await openBot({ servers, content: QUIET });
  const { hall } = await first.restart();
  const { engine, clock } = hall;
  const receiver = await openStandIn(() => [200, {}]);
  for (const realm of await engine.store.realms()) {
    await engine.listen(realm, () => undefined);
    await addEndpoint(engine, { realm, url: receiver.url });
  }
  const webhooks = startWebhooks(engine, { poll: 10 });
  onTestFinished(() => webhooks.stop());
  clock.advance(MINUTE);
  await engine.fireTimers();
  expect(engine.realms.size).toBe(1);

  const statement = new Sqlite(":memory:").prepare("select 1");
  const { mock } = vi.spyOn(Object.getPrototypeOf(statement), "all");
  async function askedInADay() {
    mock.calls.length = 0;
    clock.advance(DAY);
    await nextPolls(hall, 2);
    return JSON.stringify(mock.calls).match(/default|discord-|discord:\w+:|webhook_queue/g) ?? [];
  }
  await expect.poll(askedInADay).toEqual([]);
  expect(mock.calls.length).toBeGreaterThan(0);
  expect([engine.realms.size, hall.errors]).toEqual([1, []]);
});

onBothDatabases("many realms", (kind) => {
  test("are opened by their first use, take on new content then, and are let go", async () => {
    const opened = [];
    const features = [{ id: "greeter", open: async ({ realm }) => void opened.push(realm) }];
    const first = await withRealms(openHall({ kind, features, content: withHat("old") }));
    await first.join("ann", "Ann", "r1");
    const hall = await first.restart({ content: withHat("new") });
    opened.length = 0;
    expect(hall.engine.realms.size).toBe(1);

    const ann = hall.as("ann", "r1");
    await Promise.all([ann.grant(1), ann.grant(1), hatIn(hall, "r1")]);
    expect([await hatIn(hall, "r1"), hall.engine.realms.size]).toEqual(["new", 2]);
    expect(new Set(opened)).toEqual(new Set(["r1"]));

    const hooks = opened.length;
    await expect.poll(() => (hall.clock.advance(HOUR), hall.engine.realms.size)).toBe(1);
    expect((await ann.grant(1)).balances.coins).toBe(1003);
    expect([opened.length, hall.errors]).toEqual([hooks, []]);
  });

  test("a listener hears another process, and only its own realm's notices are read", async () => {
    const hall = await withRealms(openHall({ kind, content: QUIET }));
    const heard = [];
    for (const realm of REALMS) await hall.engine.listen(realm, () => heard.push(realm));
    const reads = vi.spyOn(Object.getPrototypeOf(hall.engine.store.writersReader("")), "notices");
    const other = await openHall({ database: hall.database, keepContent: true });
    const tell = script((ctx) => ctx.notify(null, "hello", {}));
    await other.call(tell, {}, { realm: "r3" });

    await expect.poll(() => heard).toEqual(["r3"]);
    const stored = await other.engine.store.reader("r3").sequence();
    expect(hall.engine.changes.lastKnown("r3")).toBe(stored);
    expect(new Set(reads.mock.contexts)).toEqual(new Set([hall.engine.store.reader("r3")]));
  });
});

test("past 500 open realms, those used longest ago are closed, and open again as they were", async () => {
  const engine = new Engine({
    store: memoryStore(),
    threads: new ThreadPool(),
    features: [workshop],
  });
  onTestFinished(() => engine.close());
  const write = script(async (ctx) => {
    const lines = [...((await ctx.get(notes, "n"))?.lines ?? []), ctx.realm];
    return (ctx.put(notes, "n", { lines }), lines);
  });
  const writeIn = (realm) => engine.call(write, {}, { realm, caller: SYSTEM });
  for (let n = 0; n < 510; n++) {
    await engine.openRealm(`r${n}`);
    await Promise.all([writeIn(`r${n}`), engine.content("r0")]);
    engine.realms.sweep();
  }
  expect([engine.realms.size, engine.waiting("r0"), engine.waiting("r1")]).toEqual([
    500,
    0,
    undefined,
  ]);
  expect((await writeIn("r1")).result).toEqual(["r1", "r1"]);
});

test("a due timer and an unfinished job open their realms, and no others", async () => {
  const counting = defineJob({
    kind: "counting",
    state: z.int(),
    step: async (_ctx, count) => ({ state: count + 1, done: count === 2 }),
  });
  const features = [{ id: "counter", jobs: [counting] }];
  const first = await withRealms(openWorkshop({ features, content: QUIET }));
  const timer = { command: ring, input: { amount: 5 }, player: "ann" };
  const ann = await first.join("ann", "Ann", "r1");
  await ann.call(script((ctx) => ctx.schedule("bell", { ...timer, at: ctx.now + HOUR })));
  const begin = script((ctx) => ctx.startJob(counting, 0));
  await first.call(begin, {}, { realm: "r2" });

  const hall = await first.restart({ features: [workshop, ...features] });
  hall.clock.advance(HOUR);
  await hall.engine.fireTimers();
  expect(hall.engine.realms.size).toBe(3);
  expect((await hall.as("ann", "r1").read()).balances.gems).toBe(5);
  const job = async () => (await hall.engine.peek("r2")).readJob(counting);
  await expect.poll(job).toEqual({ state: 3, done: true });
});

test("a server does not undo what apply, or a later server, did to a realm before it opened it", async () => {
  const first = await withRealms(openHall({ content: withHat("one") }));
  const { database } = first;
  const hall = await first.restart({ content: withHat("two") });

  for (const [realm, hat] of Object.entries({ r1: "one", r2: "three" })) {
    const cli = await openEngine({ ...database, now: hall.clock.now, content: withHat(hat) });
    for (const each of ["default", realm])
      await cli.contents.apply(await cli.contents.propose(each));
    await cli.close();
  }
  const later = await openHall({ database, content: withHat("four") });
  await hatIn(later, "r3");
  const hats = await Promise.all(["r1", "r2", "r3", "r4"].map((realm) => hatIn(hall, realm)));
  expect(hats).toEqual(["one", "three", "four", "two"]);
  expect(await hatIn(later, "r4")).toBe("four");
});

test("a realm that refuses the new content says so when it opens, and plays on", async () => {
  const first = await withRealms(openHall({ content: withHat("old") }));
  await (await first.join("ann", "Ann", "r1")).call(script((ctx) => ctx.grantItem("old")));
  const hall = await first.restart({ content: withHat("new") });
  expect([await hatIn(hall, "r1"), await hatIn(hall, "r2")]).toEqual(["old", "new"]);
  expect((await hall.as("ann", "r1").grant(1)).balances.coins).toBe(1001);
  expect(hall.errors.map(({ message }) => message)).toEqual([
    expect.stringMatching(/r1 keeps its stored content.*items\.old/s),
  ]);
});
