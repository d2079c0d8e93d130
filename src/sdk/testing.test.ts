import { expect, onTestFinished, test } from "vitest";
import { command, defineFeature, z } from "guildhall/sdk";
import { openTestRealm } from "guildhall/testing";

const ring = command({
  name: "ring",
  summary: "Rings now, and again each minute.",
  route: "POST /v1/players/{id}/bell",
  access: "self",
  input: z.strictObject({ times: z.int() }),
  result: z.object({ drawn: z.number() }),
  run(ctx, { times }) {
    if (times === 0) throw new Error("The bell cracked");
    ctx.notify(ctx.player, "rang", { at: ctx.now });
    const next = { at: ctx.now + 60_000, command: ring, input: { times: times - 1 } };
    ctx.schedule("bell", { ...next, player: ctx.player });
    return { drawn: ctx.random() };
  },
});
const bell = defineFeature({ id: "bell", operations: [ring] });

async function open(options) {
  const realm = await openTestRealm({ features: bell, ...options });
  onTestFinished(() => realm.close());
  return { realm, ann: await realm.join("ann", "Ann") };
}

test("each timer fires at its own moment, and its fault fails the test", async () => {
  const { realm, ann } = await open();
  const start = realm.now();
  await ann.call(ring, { times: 3 });
  await realm.advance(150_000);
  const rung = (await realm.notices()).filter(({ type }) => type === "rang");
  expect(rung.map(({ data }) => data.at - start)).toEqual([0, 60_000, 120_000]);
  expect(realm.now() - start).toBe(150_000);
  await expect(realm.advance(30_000)).rejects.toThrow(/cracked|ring/);
});

test("a seed repeats its draws", async () => {
  const draw = async (seed) => (await (await open({ seed })).ann.call(ring, { times: 1 })).result;
  expect(await draw(7)).toEqual(await draw(7));
  expect(await draw(7)).not.toEqual(await draw(8));
});

test("a player has money, chat and only their own rights", async () => {
  const { realm, ann } = await open({ content: { currencies: { coins: { start: 0 } } } });
  await realm.join("bob");
  await ann.grant(70);
  expect((await ann.read()).balances.coins).toBe(70);
  expect(JSON.stringify(await ann.chat(".balance"))).toContain("70");
  await expect(ann.call(ring, { times: 1 }, { player: "bob" })).rejects.toMatchObject({
    code: "forbidden",
  });
  await realm.advance(3 * 86_400_000);
  expect(await realm.audit()).toMatchObject({ ok: true });
});

test("a feature that would not load as a plugin does not open", async () => {
  await expect(openTestRealm({ features: { id: "bell", operatons: [] } })).rejects.toThrow(
    'did you mean "operations"?',
  );
});
