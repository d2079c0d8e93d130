import assert from "node:assert/strict";
import { test } from "node:test";
import { MINUTE } from "guildhall/sdk";
import { openTestRealm } from "guildhall/testing";
import { dig } from "./command.js";
import plugin from "./index.js";
import { readFinds } from "./query.js";

test("a dig pays, and the next one has to wait", async (t) => {
  const realm = await openTestRealm({ features: plugin, seed: 1 });
  t.after(() => realm.close());
  const ann = await realm.join("ann");
  const before = (await ann.read()).balances.coins;

  const { result, balances } = await ann.call(dig);
  assert.equal(balances.coins, before + result.coins);
  await assert.rejects(ann.call(dig), { code: "cooldown" });

  await realm.advance(10 * MINUTE);
  assert.match((await ann.chat(".digging")).text, /You dug up/);
  assert.equal((await ann.call(readFinds)).count, 2);
  assert.deepEqual((await realm.audit()).problems, []);
});
