import { expect, test } from "vitest";
import { DAY, HOUR, openFeatures } from "../../../engine/index.ts";
import { onBothDatabases } from "../../../../test/support/databases.ts";
import { openHall } from "../../../../test/support/hall.ts";
import { drawGiveaway } from "../drawing.ts";
import { storeGiveaway } from "../staff/operations.ts";
import { entriesIn } from "../state.ts";

const START = "POST /v1/staff/giveaways";
const ENTER = "PUT /v1/players/{id}/giveaways/{giveaway}";
const REDRAW = "POST /v1/staff/giveaways/{giveaway}/redraws";

const codeOf = (call) =>
  call.then(
    () => "ok",
    ({ code }) => code,
  );
const latest = async (hall) => (await hall.call("GET /v1/staff/giveaways", {})).data[0];
const crowd = (hall, size) =>
  Promise.all(Array.from({ length: size }, (_, n) => hall.join(`p${n}`)));

async function pass(hall, milliseconds) {
  hall.clock.advance(milliseconds);
  await hall.engine.fireTimers();
}

onBothDatabases("a giveaway", (kind) => {
  test("is drawn in steps, and a restart between them pays each winner once", async () => {
    const first = await openHall({ kind });
    const requires = [{ balance: "coins", goal: 1000 }];
    const terms = { name: "Purse", gives: { cash: 7 }, places: 20, lasts: "1h", requires };
    const { id: giveaway } = await first.call(START, terms);
    const players = await crowd(first, 230);
    await Promise.all(players.map((each) => each.call(ENTER, { giveaway })));
    // Only fifteen still qualify, so the draw has to look at every entry.
    await Promise.all(players.slice(15).map((each) => each.grant(-1)));
    const before = (await players[0].read()).balances.cash;
    await first.call(drawGiveaway, { giveaway }, { caller: { kind: "system", id: "test" } });

    const hall = await first.restart();
    await pass(hall, 2 * HOUR);
    await expect.poll(async () => (await latest(hall)).status).toBe("ended");
    await hall.call(drawGiveaway, { giveaway }, { caller: { kind: "system", id: "test" } });
    const { winners, entrants } = await latest(hall);
    const lucky = players.slice(0, 15).map(({ id }) => id);
    expect([winners.map(({ id }) => id).sort(), entrants]).toEqual([lucky.toSorted(), 230]);
    for (const id of lucky) expect((await hall.as(id).read()).balances.cash).toBe(before + 7);
    expect(await codeOf(hall.as("p0").call(ENTER, { giveaway }))).toBe("giveaway_over");
    await hall.expectCleanAudit();

    await pass(hall, 31 * DAY);
    await pass(hall, 0);
    const stored = () =>
      hall.engine.store.reader("default").list(entriesIn(giveaway), undefined, 1);
    await expect.poll(stored).toEqual([]);
    expect(await codeOf(hall.call(REDRAW, { giveaway }))).toBe("not_redrawable");
  });
});

test("a prize goes to the queue, and a redraw moves it to someone who has not won", async () => {
  const hall = await openHall();
  const isShown = async () => {
    const content = await hall.engine.content("default");
    return openFeatures(content, content.features).some(({ id }) => id === "giveaways");
  };
  expect(await isShown()).toBe(false);
  const { id: giveaway } = await hall.call(START, { name: "Mug", lasts: "1d", requires: [] });
  expect(await isShown()).toBe(true);
  const [leaver, gone, ...others] = await crowd(hall, 4);
  for (const each of [leaver, gone, ...others]) await each.call(ENTER, { giveaway });
  await leaver.call("DELETE /v1/players/{id}/giveaways/{giveaway}", { giveaway });
  await hall.call("DELETE /v1/staff/players/{id}", {}, { player: gone.id });
  expect(await codeOf(hall.call(REDRAW, { giveaway }))).toBe("not_redrawable");

  await pass(hall, DAY);
  const queue = async () =>
    (await hall.call("GET /v1/staff/prizes", {})).data.map(({ player }) => player);
  const [absent] = await queue();
  const { result } = await hall.call(REDRAW, { giveaway, replaces: absent });
  const heir = others.find(({ id }) => id !== absent).id;
  expect([result.entrants, result.winners, await queue()]).toEqual([
    2,
    [{ id: heir, name: heir }],
    [heir],
  ]);
  expect(await codeOf(hall.call(REDRAW, { giveaway, replaces: heir }))).toBe("no_entrants_left");
  expect(await queue()).toEqual([heir]);
  await hall.expectCleanAudit();
});

test("everyone has the same chance, whenever they enter", async () => {
  const hall = await openHall();
  const players = await crowd(hall, 3);
  const wins = { p0: 0, p1: 0, p2: 0 };
  for (let round = 0; round < 90; round++) {
    const terms = { name: "Mug", lasts: "1h", requires: [] };
    const { id: giveaway } = (await hall.call(storeGiveaway, terms)).result;
    await Promise.all(players.map((each) => each.call(ENTER, { giveaway })));
    const { result } = await hall.call("POST /v1/staff/giveaways/{giveaway}/end", { giveaway });
    wins[result.winners[0].id]++;
  }
  expect(Math.min(...Object.values(wins))).toBeGreaterThan(15);
});

test("an account must be 14 days old, unless staff say otherwise", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  const { id: giveaway } = await hall.call(START, { name: "Mug", lasts: "30d" });
  await expect(ann.call(ENTER, { giveaway })).rejects.toMatchObject({
    code: "giveaway_locked",
  });
  await pass(hall, 14 * DAY);
  await ann.call(ENTER, { giveaway });
});

test.each([
  [{ lasts: "91d" }, "invalid_input"],
  [{ gives: { shells: 1 } }, "invalid_input"],
  [{ requires: [{ owns: "moon" }] }, "unknown_item"],
  [{ requires: [{ stat: "level" }] }, "invalid_requirement"],
])("%j is refused", async (terms, code) => {
  const hall = await openHall();
  expect(await codeOf(hall.call(START, { name: "Mug", lasts: "1h", ...terms }))).toBe(code);
});
