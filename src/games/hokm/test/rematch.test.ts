import { expect, test } from "vitest";
import { atTable, expectRefusal, HOKM, joinAll, listen, openHokm, openTable } from "./table.ts";
import { TABLE, tableOf } from "./table.ts";

/** Ann against Bob and Cy, after Ann has given up. */
async function finishTable() {
  const hall = await openHokm();
  const [ann, bob, cy] = await joinAll(hall, "ann", "bob", "cy");
  const { id, code } = await openTable(ann, { mode: "private", target: 3, strength: "skilled" });
  for (const friend of [bob, cy]) await friend.call(`POST ${HOKM}/joins`, { code });
  await atTable(ann, "swaps", { from: 2, to: 3 });
  await atTable(ann, "start");
  await expectRefusal(atTable(ann, "rematch"), "no_rematch");
  await atTable(ann, "forfeit");
  const rematch = async (player) =>
    (await player.call(`POST ${TABLE}/rematch`, { table: id })).result;
  return { hall, ann, bob, cy, id, rematch };
}

test("all who ask at once meet at one table, on the same terms and in the same seats", async () => {
  const { ann, bob, cy, id, rematch } = await finishTable();
  const views = await Promise.all([bob, ann, cy, bob].map(rematch));
  expect(new Set([id, ...views.map((view) => view.id)]).size).toBe(2);
  const table = await tableOf(ann);
  expect(table).toMatchObject({ status: "waiting", target: 3, strength: "skilled", host: 3 });
  expect(table.seats.map((face) => face?.player)).toEqual(["ann", "cy", undefined, "bob"]);
  expect((await atTable(bob, "start")).status).toBe("playing");
});

test("only those who stayed hear of it, and it can begin without them", async () => {
  const { hall, ann, bob, cy, id, rematch } = await finishTable();
  await cy.call(`DELETE ${TABLE}`, { table: id });
  const heard = await listen(hall);
  await rematch(ann);
  await expect.poll(() => heard(bob, "hokm_table").at(-1)).toMatchObject({ id, rematch: true });
  expect(heard(cy, "hokm_table").filter((view) => view.rematch)).toEqual([]);
  await atTable(ann, "start");
  await expectRefusal(rematch(bob), "rematch_begun");
  await expectRefusal(rematch(await hall.join("di")), "unknown_table");
});

test("the seats of those who are still to come wait for them, until they leave", async () => {
  const { hall, ann, bob, cy, id, rematch } = await finishTable();
  const { code, awaited } = await rematch(ann);
  expect(awaited).toEqual([null, "cy", null, "bob"]);
  await cy.call(`DELETE ${TABLE}`, { table: id });
  await atTable(ann, "swaps", { from: 2, to: 3 });
  const di = await hall.join("di");
  expect((await di.call(`POST ${HOKM}/joins`, { code })).result).toMatchObject({
    seat: 1,
    awaited: [null, null, "bob", null],
  });
  await bob.call("DELETE /v1/players/{id}");
  expect((await tableOf(ann)).awaited).toEqual([null, null, null, null]);
});

test("a rematch that its host left is opened afresh", async () => {
  const { ann, bob, rematch } = await finishTable();
  await ann.call(`DELETE ${TABLE}`, { table: (await rematch(ann)).id });
  expect(await rematch(bob)).toMatchObject({ status: "waiting", host: 3 });
});
