import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { defineDocument, defineFeature, MINT, Refusal, z } from "../../index.ts";
import { onBothDatabases } from "../../../test/support/databases.ts";
import { codeOf, openWorkshop, pay, script, tally, times } from "../../../test/support/workshop.ts";

const seats = defineDocument({
  kind: "seat",
  version: 1,
  schema: z.object({ row: z.int() }),
  listings: ({ row }) => [
    ["board:seats", row],
    [`seat row ${row}`, 0],
  ],
});
const theatre = defineFeature({
  id: "theatre",
  content: { events: { sat: { seat: "string" } } },
  documents: [seats],
});

/** A thread cannot load TypeScript, so the commits go through the built store's thread. */
async function openWithCommitThread(kind) {
  const hall = await openWorkshop({ kind, features: [theatre] });
  if (kind !== "SQLite") return hall;
  const { openStore } = await import("../../../dist/adapters/store/index.js");
  const threaded = await openStore({ ...hall.database, commitThread: "serving" });
  onTestFinished(() => threaded.close());
  Object.assign(hall.engine.store, { commit: threaded.commit, queuesCommits: true });
  return hall;
}

const spend = (ctx, amount) =>
  ctx.transfer({ from: ctx.self, to: MINT, currency: "gems", amount, reason: "test" });

const ACTS = {
  earn: (ctx, { amount }) => pay(ctx, amount),
  spend: (ctx, { amount }) => spend(ctx, amount),
  leave: (ctx, { seat }) => ctx.remove(seats, seat),
  rename: (ctx, { seat }) => ctx.updateSubject({ name: `name ${seat}` }),
  sit(ctx, { seat, row, fails }) {
    ctx.put(seats, seat, { row });
    ctx.emit("sat", { seat });
    if (fails) throw new Refusal("no_thanks");
  },
};

/** Every kind of read, with pages short enough that a stale row would push a true one out. */
async function look(ctx, { seat, row }) {
  const [first, later, before, ids, events, history, entries, named, gems] = await Promise.all([
    ctx.list("board:seats", { limit: 2 }),
    ctx.list("board:seats", { after: { sort: row, id: seat }, limit: 2 }),
    ctx.countBefore("board:seats", row),
    ctx.scan(seats, { after: seat, limit: 2 }),
    ctx.events({ types: ["sat"], after: 0, until: ctx.id, limit: 100 }),
    ctx.history({ limit: 2 }),
    ctx.entries({ account: ctx.self, limit: 1 }),
    ctx.namedFrom("player", `name ${seat}`, { limit: 5 }),
    ctx.balance("gems"),
  ]);
  return {
    ...{ first, later, before, ids, gems },
    sat: events.map(({ data }) => JSON.parse(data).seat),
    amounts: history.data.map(({ amount }) => amount),
    lastAmount: entries[0].amount,
    isNamed: named.data.length === 1,
  };
}

function createModel() {
  const state = { gems: 0, rows: new Map(), sat: [], amounts: [1000], name: "ann" };
  const change = (amount) => ((state.gems += amount), state.amounts.unshift(amount));
  return ({ type, seat, row, amount, fails }) => {
    const listed = [...state.rows]
      .map(([id, sort]) => ({ sort, id }))
      .sort((a, b) => a.sort - b.sort || a.id.localeCompare(b.id));
    const seen = {
      first: listed.slice(0, 2),
      later: listed.filter(({ sort, id }) => sort > row || (sort === row && id > seat)).slice(0, 2),
      before: listed.filter(({ sort }) => sort < row).length,
      ids: [...state.rows.keys()]
        .filter((id) => id > seat)
        .sort()
        .slice(0, 2),
      gems: state.gems,
      sat: [...state.sat],
      amounts: state.amounts.slice(0, 2),
      lastAmount: Math.abs(state.amounts[0]),
      isNamed: state.name === `name ${seat}`,
    };
    if (type === "look") return seen;
    if (type === "sit" && fails) return "no_thanks";
    if (type === "spend" && amount > state.gems) return "insufficient_funds";
    if (type === "spend" || type === "earn") change(type === "earn" ? amount : -amount);
    if (type === "leave") state.rows.delete(seat);
    if (type === "rename") state.name = `name ${seat}`;
    if (type === "sit") {
      state.rows.set(seat, row);
      state.sat.push(seat);
    }
    return "ok";
  };
}

const PAUSES = { none: () => {}, turn: nextTurn, millisecond: () => sleep(1) };
const sometimes = fc.constantFrom(false, false, false, true);
const step = fc.record({
  type: fc.constantFrom("look", "look", "sit", "spend", ...Object.keys(ACTS)),
  seat: fc.constantFrom("a", "b", "c", "d", "e"),
  row: fc.integer({ min: 1, max: 3 }),
  amount: fc.constantFrom(10, 30),
  fails: sometimes,
  flags: fc.record({ quiet: sometimes, alone: sometimes, overlaps: sometimes }),
  pause: fc.constantFrom("none", ...Object.keys(PAUSES)),
});

onBothDatabases("a command sees every command before it", (kind) => {
  test("in documents and ranges, whatever its flags and however batches overlap", async () => {
    const hall = await openWithCommitThread(kind);
    let realms = 0;
    const steps = fc.array(step, { minLength: 30, maxLength: 60 });
    const property = fc.asyncProperty(steps, async (run) => {
      const realm = `r${realms++}`;
      await hall.engine.openRealm(realm);
      const ann = await hall.join("ann", "ann", realm);
      const outcomes = [];
      for (const { flags, pause, ...input } of run) {
        const act = async (ctx) =>
          input.type === "look" ? look(ctx, input) : (await ACTS[input.type](ctx, input), "ok");
        const reply = ann.call({ ...script(act), ...flags });
        outcomes.push(reply.then(({ result }) => result).catch((error) => error.code ?? error));
        const waiting = PAUSES[pause]();
        if (waiting) await waiting;
      }
      expect(await Promise.all(outcomes)).toEqual(run.map(createModel()));
      expect(await hall.engine.audit(realm)).toMatchObject({ ok: true });
    });
    await fc.assert(property, { seed: 2030, numRuns: 30, endOnFailure: true });
  });

  test("so money that a quiet one spent cannot be spent again", async () => {
    const hall = await openWithCommitThread(kind);
    const ann = await hall.join("ann");
    await ann.grant(1000, "gems");
    const spendAll = script((ctx) => spend(ctx, 1000));
    const { store } = hall.engine;
    const { commit } = store;
    let bystander;
    store.commit = async (...order) => {
      store.commit = commit;
      await new Promise(
        (ran) =>
          (bystander = hall.call(
            script(() => ran()),
            {},
          )),
      );
      return commit(...order);
    };

    await ann.call({ ...spendAll, quiet: true });
    await bystander;
    expect(await codeOf(ann.call(spendAll))).toBe("insufficient_funds");
    await hall.expectCleanAudit();
  });

  test("so a cap that is counted in a list holds when twenty arrive at once", async () => {
    const hall = await openWithCommitThread(kind);
    const takeSeat = script(async (ctx) => {
      if ((await ctx.list("board:seats", { limit: 3 })).length === 3) throw new Refusal("full");
      ctx.put(seats, String(ctx.id), { row: 1 });
    });
    const codes = await times(20, () => codeOf(hall.call(takeSeat, {})));
    expect(tally(codes)).toEqual({ ok: 3, full: 17 });
  });
});

test.each([
  { change: "DELETE /v1/staff/members/{id}", input: {}, code: "forbidden" },
  { change: "PUT /v1/staff/members/{id}", input: { role: "moderator" }, code: "forbidden" },
])("an owner's queued command is refused after $change", async ({ change, input, code }) => {
  const hall = await openWorkshop();
  const APPOINT = "PUT /v1/staff/members/{id}";
  const [ann, bob] = [await hall.join("ann"), await hall.join("bob")];
  for (const { id } of [ann, bob]) await hall.call(APPOINT, { role: "owner" }, { player: id });

  // The writer is held up until both have passed the edge's check and are waiting.
  let release;
  await new Promise((held) => {
    void hall.call({
      ...script(() => (held(), new Promise((go) => (release = go)))),
      exclusive: true,
    });
  });
  const first = codeOf(ann.call(change, { ...input, reason: "Gone" }, { player: "bob" }));
  await expect.poll(() => hall.engine.waiting("default")).toBe(1);
  const second = codeOf(bob.call(APPOINT, { role: "owner", reason: "Back" }));
  await expect.poll(() => hall.engine.waiting("default")).toBe(2);
  release();

  expect(await Promise.all([first, second])).toEqual(["ok", code]);
  expect((await bob.call("GET /v1/players/{id}/role")).role).toBe(input.role ?? null);
});

test("a freeze suspends a role that an edge vouches for, and a credential can lack the role", async () => {
  const hall = await openWorkshop();
  const ann = await hall.join("ann");
  const readLog = (more) =>
    codeOf(ann.call("GET /v1/staff/log", {}, { caller: { kind: "player", id: "ann", ...more } }));
  const asServer = (route, input) => hall.call(route, input, { player: "ann" });

  expect(await readLog({ role: "admin" })).toBe("ok");
  await asServer("PUT /v1/staff/players/{id}/frozen", { frozen: true });
  expect(await readLog({ role: "admin" })).toBe("frozen");
  await asServer("PUT /v1/staff/members/{id}", { role: "owner" });
  expect([await readLog({}), await readLog({ noStaffRights: true })]).toEqual(["ok", "forbidden"]);
});
