import { expect, test } from "vitest";
import { DAY, dayOf, defineFeature, effect, HOUR, Nothing, SECOND } from "../../index.ts";
import { onBothDatabases, rawSql } from "../../../test/support/databases.ts";
import { alarm, codeOf, openWorkshop, ring, script } from "../../../test/support/workshop.ts";
import { tally, times } from "../../../test/support/workshop.ts";

const claim = (seconds) => script((ctx) => ctx.useCooldown("claim", seconds));
const gems = async (hall) => (await hall.as("ann").read()).balances.gems;
const setAlarm = (hall, id, amount, delay = HOUR) =>
  hall
    .as("ann")
    .call(
      script((ctx) =>
        ctx.schedule(id, { at: ctx.now + delay, command: ring, input: { amount }, player: "ann" }),
      ),
    );
const timersLeft = async (hall) =>
  (await rawSql(hall.database, "select id from documents where kind = 'timer' and id like 'bell%'"))
    .length;

test("a cooldown admits one of twenty, outlives a restart, and follows the current setting", async () => {
  let hall = await openWorkshop();
  const ann = await hall.join("ann");
  expect(tally(await times(20, () => codeOf(ann.call(claim(6 * 3600)))))).toEqual({
    ok: 1,
    cooldown: 19,
  });

  hall = await hall.restart();
  hall.clock.advance(HOUR);
  await expect(hall.as("ann").call(claim(6 * 3600))).rejects.toMatchObject({
    params: { wait: 5 * 3600, retryAt: "2030-03-01T18:00:00.000Z" },
  });
  expect(await codeOf(hall.as("ann").call(claim(3600)))).toBe("ok");
});

test("400 ms of a cooldown is told as one second, and waiting that is enough", async () => {
  const hall = await openWorkshop();
  const ann = await hall.join("ann");
  await ann.call(claim(15));
  hall.clock.advance(14_600);
  await expect(ann.call(claim(15))).rejects.toMatchObject({ params: { wait: 1 } });
  hall.clock.advance(400);
  expect(await codeOf(ann.call(claim(15)))).toBe("ok");
});

test.each([
  ["Europe/Berlin", [23, 24, 25]],
  ["America/Santiago", [23, 24, 25]],
  ["Asia/Tehran", [24]],
])("the days of a year in %s follow each other with no gap", (zone, lengths) => {
  const seen = new Set();
  let day = dayOf(Date.parse("2030-01-01T12:00:00Z"), zone);
  for (let i = 0; i < 365; i++) {
    dayOf(day.endsAt + 9 * DAY, zone);
    expect(dayOf(day.endsAt - 1, zone)).toEqual(day);
    const next = dayOf(day.endsAt, zone);
    expect(next).toMatchObject({ number: day.number + 1, startsAt: day.endsAt });
    seen.add((next.endsAt - next.startsAt) / HOUR);
    day = next;
  }
  expect([...seen].sort()).toEqual(lengths);
});

onBothDatabases("a timer", (kind) => {
  test("fires once after its moment passed unseen, though two engines try", async () => {
    let hall = await openWorkshop({ kind });
    await hall.join("ann");
    await setAlarm(hall, "bell", 5);
    await hall.engine.fireTimers();
    expect(await gems(hall)).toBe(0);

    await hall.close();
    hall.clock.advance(DAY);
    hall = await hall.restart();
    const twin = await openWorkshop({ database: hall.database, clock: hall.clock });
    await Promise.all([hall, twin, hall, twin].map(({ engine }) => engine.fireTimers()));
    expect([await gems(hall), await timersLeft(hall), hall.errors]).toEqual([5, 0, []]);
  });
});

test("a timer can be replaced or cancelled, is consumed when refused, and fires by itself", async () => {
  const hall = await openWorkshop();
  const ann = await hall.join("ann");
  for (const [id, amount] of [
    ["bell 1", 100],
    ["bell 1", 1],
    ["bell 2", 1000],
    ["bell 3", -10],
  ]) {
    await setAlarm(hall, id, amount);
  }
  await ann.call(script((ctx) => ctx.cancel("bell 2")));
  hall.clock.advance(HOUR);
  await expect.poll(() => timersLeft(hall)).toBe(0);
  expect([await gems(hall), hall.errors]).toEqual([1, []]);
});

test("a timer whose command throws backs off, and then pays once", async () => {
  const hall = await openWorkshop();
  await hall.join("ann");
  alarm.failures = 1;
  await setAlarm(hall, "bell", 5, 0);
  await expect.poll(() => hall.errors.length).toBe(1);
  await hall.engine.fireTimers();
  expect(await gems(hall)).toBe(0);
  hall.clock.advance(SECOND);
  await expect.poll(() => timersLeft(hall)).toBe(0);
  expect(await gems(hall)).toBe(5);
});

test("an effect's timer holds up no other, is run by one engine, and is retried until it ends well", async () => {
  const calls = [];
  const post = effect({
    ...{
      name: "post",
      summary: "",
      route: undefined,
      access: "system",
      input: Nothing,
      result: Nothing,
    },
    run: () => new Promise((resolve, reject) => calls.push({ resolve, reject })),
  });
  const features = [defineFeature({ id: "post", operations: [post] })];
  const hall = await openWorkshop({ features });
  await openWorkshop({ features, database: hall.database, clock: hall.clock });
  const ann = await hall.join("ann");
  await ann.call(
    script((ctx) => ctx.schedule("bell post", { at: ctx.now, command: post, input: {} })),
  );
  await expect.poll(() => calls.length).toBe(1);
  await setAlarm(hall, "bell", 5, 0);
  await expect.poll(() => gems(hall)).toBe(5);

  calls[0].reject(new Error("Nobody is home"));
  await expect.poll(() => (hall.clock.advance(100), calls.length)).toBe(2);
  calls[1].resolve({});
  await expect.poll(() => timersLeft(hall)).toBe(0);
  expect(calls).toHaveLength(2);
});
