import { expect, test } from "vitest";
import { BALANCE_LIMIT, defineDocument, Refusal, z } from "../../index.ts";
import { onBothDatabases, rawSql } from "../../../test/support/databases.ts";
import { codeOf, notes, openWorkshop, pay, script, tally } from "../../../test/support/workshop.ts";
import { times } from "../../../test/support/workshop.ts";

const GRANT = "POST /v1/players/{id}/grants";
const GIVE = "POST /v1/players/{id}/transfers";
const gems = async (player) => (await player.read()).balances.gems;

onBothDatabases("the writer", (kind) => {
  test("applies fifty grants and fifty debits that arrive together", async () => {
    const hall = await openWorkshop({ kind });
    const ann = await hall.join("ann");
    await ann.grant(100, "gems");
    await times(100, (i) => ann.grant(i % 2 ? 2 : -1, "gems"));

    expect(await gems(ann)).toBe(150);
    expect(
      await rawSql(hall.database, "select id from entries where currency = 'gems'"),
    ).toHaveLength(101);
    await hall.expectCleanAudit();
  });

  test("pays once for thirty repeats under one key, even through two engines and a restart", async () => {
    let hall = await openWorkshop({ kind });
    const twin = await openWorkshop({ database: hall.database });
    await hall.join("ann");
    const grant = (through, amount = 7) =>
      through.call(GRANT, { currency: "gems", amount }, { player: "ann", key: "k" });

    const replies = await times(30, (i) => grant(i % 2 ? hall : twin));
    expect(new Set(replies.map((reply) => JSON.stringify(reply))).size).toBe(1);
    hall = await hall.restart();
    expect(await grant(hall)).toEqual(replies[0]);
    expect(await codeOf(grant(hall, 8))).toBe("idempotency_mismatch");
    expect(await gems(hall.as("ann"))).toBe(7);
  });

  test("undoes a command that is refused or throws, and spares its neighbours", async () => {
    const hall = await openWorkshop({ kind });
    const ann = await hall.join("ann");
    await ann.call(script((ctx) => ctx.put(notes, "n", { lines: ["first"] })));
    const failing = (fail) =>
      script(async (ctx) => {
        await pay(ctx, 1000);
        await ctx.useCooldown("try", 60);
        await fail(ctx);
      });

    const codes = await Promise.all(
      [
        script((ctx) => pay(ctx, 1)),
        failing(() => Promise.reject(new Refusal("no_thanks"))),
        failing(async (ctx) => (await ctx.get(notes, "n")).lines.push("changed in place")),
        failing((ctx) => ctx.put(notes, "n", { lines: [7] })),
        failing((ctx) => ctx.emit("undeclared")),
        failing((ctx) => pay(ctx, 0.5)),
        script(async (ctx) => [await pay(ctx, 2), await ctx.useCooldown("try", 60)]),
      ].map((each) => codeOf(ann.call(each))),
    );

    expect(codes.map((code) => code === "ok")).toEqual([
      true,
      false,
      false,
      false,
      false,
      false,
      true,
    ]);
    expect((await ann.call(script((ctx) => ctx.get(notes, "n")))).result).toEqual({
      lines: ["first"],
    });
    expect(await gems(ann)).toBe(3);
    await hall.expectCleanAudit();
  });

  test("reruns singly a batch that the database refuses", async () => {
    const hall = await openWorkshop({ kind });
    const ann = await hall.join("ann");
    const unstorable = script((ctx) =>
      ctx.transfer({ from: "mint", to: ctx.self, currency: "gems", amount: 50, reason: null }),
    );
    const codes = await Promise.all(
      [ann.grant(1, "gems"), ann.call(unstorable), ann.grant(2, "gems")].map(codeOf),
    );

    expect(codes.map((code) => code === "ok")).toEqual([true, false, true]);
    expect(await gems(ann)).toBe(3);
  });

  test("answers reads from committed state while a batch is open", async () => {
    const hall = await openWorkshop({ kind });
    const ann = await hall.join("ann");
    const { result } = await ann.call(script(async (ctx) => (await pay(ctx, 5), gems(ann))));
    expect([result, await gems(ann)]).toEqual([0, 5]);
  });

  test("keeps realms apart", async () => {
    const hall = await openWorkshop({ kind });
    await hall.engine.openRealm("other");
    const [here, there] = [await hall.join("ann"), await hall.join("ann", "Ann", "other")];
    await hall.join("bob");
    await Promise.all([here.grant(5, "gems"), there.grant(9, "gems")]);

    expect([await gems(here), await gems(there)]).toEqual([5, 9]);
    expect(await codeOf(there.call(GIVE, { to: "bob", currency: "gems", amount: 1 }))).toBe(
      "unknown_player",
    );
    expect(await codeOf(hall.as("ann", "nowhere").read())).toBe("unknown_realm");
  });
});

test("a stored refusal is repeated, but a mistaken request leaves its key free", async () => {
  const hall = await openWorkshop();
  const take = (key, player) =>
    codeOf(hall.call(GRANT, { currency: "gems", amount: -5 }, { player, key }));
  expect(await take("early", "ann")).toBe("unknown_player");
  const ann = await hall.join("ann");
  expect(await take("poor", "ann")).toBe("insufficient_funds");
  await ann.grant(20, "gems");
  expect([await take("poor", "ann"), await take("early", "ann")]).toEqual([
    "insufficient_funds",
    "ok",
  ]);
  expect(await gems(ann)).toBe(15);
});

test("a key belongs to its caller, and the order of fields does not matter", async () => {
  const hall = await openWorkshop();
  const [ann, bob] = [await hall.join("ann"), await hall.join("bob")];
  const earn = script((ctx) => pay(ctx, 1));
  await ann.call(earn, { a: 1, b: { c: 2, d: 3 } }, { key: "k" });
  await ann.call(earn, { b: { d: 3, c: 2 }, a: 1 }, { key: "k" });
  await bob.call(earn, {}, { key: "k" });
  expect([await gems(ann), await gems(bob)]).toEqual([1, 1]);
});

test("a gift that would pass the balance limit moves nothing", async () => {
  const hall = await openWorkshop();
  const [ann, bob] = [await hall.join("ann"), await hall.join("bob")];
  await Promise.all([ann.grant(600, "gems"), bob.grant(BALANCE_LIMIT - 400, "gems")]);
  const give = (amount) => codeOf(ann.call(GIVE, { to: "bob", currency: "gems", amount }));

  expect(await give(401)).toBe("balance_limit");
  expect([await gems(ann), await gems(bob)]).toEqual([600, BALANCE_LIMIT - 400]);
  expect(await give(400)).toBe("ok");
});

test("the audit stays exact when the mint has given out more than a float can count", async () => {
  const hall = await openWorkshop();
  await times(12, async (i) => (await hall.join(`p${i}`)).grant(BALANCE_LIMIT - 1, "gems"));
  await hall.expectCleanAudit();
});

test("a full queue refuses at once, and closing answers what was accepted", async () => {
  const hall = await openWorkshop({ queueLimit: 10 });
  const ann = await hall.join("ann");
  const [codes] = await Promise.all([times(15, () => codeOf(ann.grant(1, "gems"))), hall.close()]);
  expect(tally(codes)).toEqual({ ok: 10, busy: 5 });
  expect(await gems((await hall.restart()).as("ann"))).toBe(10);
});

test("a document of an older version is upgraded, and one of a newer is refused", async () => {
  const hall = await openWorkshop();
  const ann = await hall.join("ann");
  const upgrade = (old) => old.lines.length;
  const second = defineDocument({ kind: "note", version: 2, schema: z.int(), upgrade });
  await ann.call(script((ctx) => ctx.put(notes, "n", { lines: ["a", "b"] })));

  const newer = await hall.restart();
  expect((await newer.as("ann").call(script((ctx) => ctx.get(second, "n")))).result).toBe(2);
  await newer.as("ann").call(script((ctx) => ctx.put(second, "n", 3)));
  const older = (await newer.restart()).as("ann");
  await expect(older.call(script((ctx) => ctx.get(notes, "n")))).rejects.toThrow(/Version 2/);
});
