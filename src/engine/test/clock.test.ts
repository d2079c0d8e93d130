import fc from "fast-check";
import { expect, test } from "vitest";
import { doctor } from "../../adapters/cli/doctor/index.ts";
import { periodOf } from "../../common/periods.ts";
import { changeZone, realmDayOf } from "../../common/zone-change.ts";
import { DAY, HOUR, MINUTE } from "../../index.ts";
import { onBothDatabases } from "../../../test/support/databases.ts";
import { openHall } from "../../../test/support/hall.ts";
import { codeOf } from "../../../test/support/workshop.ts";

const YEAR = 365 * DAY;
const [DAILY, BAKE, HUNT] = ["daily", "bakery", "hunts"].map(
  (path) => `POST /v1/players/{id}/${path}`,
);
const EXCLUDE = "POST /v1/players/{id}/limits/exclusion";

const retryAtOf = (call) =>
  call.then(
    () => 0,
    ({ params }) => Date.parse(params.retryAt),
  );
const excludedUntil = async (player) =>
  Date.parse((await player.call("GET /v1/players/{id}/limits")).excludedUntil);

async function pass(hall, milliseconds) {
  hall.clock.advance(milliseconds);
  await hall.engine.fireTimers();
}

onBothDatabases("a clock that jumps a year ahead and is corrected", (kind) => {
  test.each(["while running", "while stopped"])(
    "%s leaves no wait longer than its length",
    async (when) => {
      const content = { settings: { sales: { automatic: false } } };
      let hall = await openHall({ kind, content });
      let [ann, bob] = [await hall.join("ann"), await hall.join("bob")];
      const began = hall.clock.now();
      await bob.call(EXCLUDE, { days: 1000 });

      await pass(hall, YEAR);
      const lengths = [];
      for (const route of [DAILY, BAKE, HUNT]) {
        await ann.call(route);
        lengths.push((await retryAtOf(ann.call(route))) - hall.clock.now());
      }
      await ann.call(EXCLUDE, { days: 7 });
      const { endsAt } = (await hall.call("POST /v1/sales", {})).result;
      const saleLength = Date.parse(endsAt) - hall.clock.now();

      if (when === "while stopped") await hall.close();
      hall.clock.advance(-YEAR);
      if (when === "while stopped") hall = await hall.restart();
      [ann, bob] = [hall.as("ann"), hall.as("bob")];
      await hall.engine.fireTimers();

      expect(hall.errors.map(({ message }) => message)).toEqual([
        expect.stringContaining("The clock went back from 2031-03-01T12:00:00.000Z to 2030-03-01"),
      ]);
      const { findings } = (await doctor(hall.database, began)).json;
      expect(findings.filter(({ subject }) => subject === "Clock")).toMatchObject([
        { status: "warning", detail: hall.errors[0].message },
      ]);
      expect(await excludedUntil(bob)).toBe(began + 1000 * DAY);
      expect(await excludedUntil(ann)).toBe(began + 7 * DAY - MINUTE);
      const { sale } = await hall.call("GET /v1/sales", {});
      expect(Date.parse(sale.endsAt)).toBe(began + saleLength - MINUTE);

      expect(await codeOf(ann.call(DAILY))).toBe("cooldown");
      await pass(hall, Math.max(saleLength, ...lengths));
      for (const route of [DAILY, BAKE, HUNT]) expect(await codeOf(ann.call(route))).toBe("ok");
      expect((await hall.call("GET /v1/sales", {})).sale).toBeNull();
      const timers = await hall.engine.store.reader("default").list("timers", undefined, 100);
      expect(timers.filter(({ sort }) => sort > began + 100 * DAY)).toEqual([]);
      await hall.expectCleanAudit();
    },
  );
});

test.each([
  { when: "before a jump of 2 days", isBefore: true, jump: 2 * DAY },
  { when: "before a jump of 3 hours", isBefore: true, jump: 3 * HOUR },
  { when: "during a jump of a year", isBefore: false, jump: YEAR },
])("a giveaway, a lottery and a mail from $when keep their lengths", async ({ isBefore, jump }) => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  await ann.grant(100, "cookies");
  const began = hall.clock.now() - (isBefore ? 0 : MINUTE);
  if (!isBefore) await pass(hall, jump);
  const { id: giveaway } = await hall.call("POST /v1/staff/giveaways", {
    name: "Hat",
    lasts: "7d",
    requires: [],
  });
  await hall.call("POST /v1/staff/lottery", { ticketPrice: 10, every: "7d" });
  await hall.call("POST /v1/staff/mail", { text: "Hello" });
  if (isBefore) await pass(hall, jump);
  await ann.grant(1);
  await pass(hall, -jump);
  expect(hall.errors).toHaveLength(1);

  const first = async (path) => (await hall.call(`GET /v1/staff/${path}`, {})).data[0];
  const lottery = () => hall.call("GET /v1/staff/lottery", {});
  const ends = [
    (await first("giveaways")).endsAt,
    (await lottery()).round.drawAt,
    (await first("mail")).until,
  ];
  expect(ends.map((end) => (Date.parse(end) - began) / DAY)).toEqual([7, 7, 30]);

  await pass(hall, 7 * DAY - HOUR);
  await ann.call("PUT /v1/players/{id}/giveaways/{giveaway}", { giveaway });
  await ann.call("POST /v1/players/{id}/lottery/tickets");
  await pass(hall, HOUR);
  expect((await first("giveaways")).winners).toMatchObject([{ id: "ann" }]);
  expect((await lottery()).wins).toMatchObject([{ player: { id: "ann" } }]);
});

test("a quest and a daily board that the wrong clock touched run again at once", async () => {
  const content = {
    events: { won: {} },
    stats: { wins: { on: "won", fold: "count" } },
    quests: { win: { name: "Win", every: "day", on: "won", goal: 1, reward: { coins: 5 } } },
    leaderboards: { today: { stat: "wins", every: "day" } },
  };
  const hall = await openHall({ content });
  const ann = await hall.join("ann");
  async function winAndClaim() {
    await hall.call("POST /v1/players/{id}/events", { type: "won", data: {} }, { player: "ann" });
    await ann.call("POST /v1/players/{id}/quests/{quest}/claims", { quest: "win" });
    return (await hall.call("GET /v1/leaderboards/{board}", { board: "today" })).data;
  }
  await pass(hall, YEAR);
  await winAndClaim();
  await pass(hall, DAY);
  await pass(hall, -YEAR);
  expect(await winAndClaim()).toMatchObject([{ score: 1 }]);
});

test("a clock that falls a year behind and is corrected ends no exclusion, and pays nothing", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  await pass(hall, 10 * DAY);
  await ann.call(DAILY);
  await ann.call(EXCLUDE, { days: 30 });
  const until = await excludedUntil(ann);

  await pass(hall, -YEAR);
  await ann.grant(1);
  await hall.engine.fireTimers();
  const { findings } = (await doctor(hall.database, hall.clock.now())).json;
  expect(findings.filter(({ subject }) => subject === "Clock")).toMatchObject([
    { status: "warning", fix: expect.stringContaining("seems to be behind") },
  ]);

  await pass(hall, YEAR);
  expect([await excludedUntil(ann), await codeOf(ann.call(DAILY))]).toEqual([until, "cooldown"]);
});

test("a realm that began under a clock that ran ahead is corrected too", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  await ann.call(DAILY);
  await pass(hall, 0);
  await pass(hall, -YEAR);
  await pass(hall, DAY);
  expect(await codeOf(ann.call(DAILY))).toBe("ok");
});

test("a nudge of the clock is no news, and renews no cooldown", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  await ann.call(BAKE);
  await pass(hall, -2 * MINUTE);
  expect([await codeOf(ann.call(BAKE)), hall.errors]).toEqual(["cooldown", []]);
});

const moveTo = {
  "a setting": (hall, value) =>
    hall.call("PUT /v1/staff/settings/{key}", { key: "realm.timeZone", value }),
  async "the content file"(hall, timeZone) {
    const { contents } = hall.engine;
    await contents.apply(await contents.propose("default", { realm: { timeZone } }));
  },
};

test.each([
  { by: "a setting", zone: "Asia/Tehran", hoursBefore: 23 },
  { by: "a setting", zone: "Asia/Tehran", hoursBefore: 0.25 },
  { by: "the content file", zone: "Pacific/Kiritimati", hoursBefore: 9 },
  { by: "the content file", zone: "America/Los_Angeles", hoursBefore: 20 },
])("a move to $zone by $by keeps the streak, and pays once", async ({ by, zone, hoursBefore }) => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  hall.clock.set("2030-03-01T21:00:00Z");
  await ann.call(DAILY);
  hall.clock.advance(DAY);
  await ann.call(DAILY);
  hall.clock.advance(DAY - hoursBefore * HOUR);
  await moveTo[by](hall, zone);
  hall.clock.advance(hoursBefore * HOUR);
  expect((await ann.call(DAILY)).result.streak).toBe(3);

  for (const streak of [4, 5]) {
    const retryAt = await retryAtOf(ann.call(DAILY));
    hall.clock.advance(retryAt - hall.clock.now() - 1);
    expect(await codeOf(ann.call(DAILY))).toBe("cooldown");
    hall.clock.advance(1);
    expect((await ann.call(DAILY)).result.streak).toBe(streak);
  }
  expect(new Date(hall.clock.now()).toLocaleTimeString("en-GB", { timeZone: zone })).toBe(
    "00:00:00",
  );
});

test("through any changes of zone, days follow on, none is short, and every stated end holds", () => {
  const zone = fc.constantFrom(
    "UTC",
    "Asia/Tehran",
    "Pacific/Kiritimati",
    "Etc/GMT+12",
    "America/Santiago",
  );
  const step = fc.record({
    minutes: fc.integer({ min: 0, max: 22 * 60 }),
    timeZone: fc.option(zone),
  });
  const property = fc.property(fc.array(step, { maxLength: 30, size: "max" }), (steps) => {
    let calendar = { timeZone: "UTC", weekStartsOn: "monday", seasonMonths: 3 };
    let now = Date.parse("2030-03-28T12:00:00Z");
    const look = () => [
      realmDayOf(now, calendar),
      periodOf(now, "day", calendar),
      periodOf(now, "week", calendar),
    ];
    for (const { minutes, timeZone } of steps) {
      const [day, ...periods] = look();
      if (timeZone)
        calendar = { ...calendar, timeZone, zoneChange: changeZone(calendar, timeZone, now) };
      const [sameDay, ...samePeriods] = look();
      expect([sameDay.number, sameDay.endsAt]).toEqual([day.number, day.endsAt]);
      expect(samePeriods.map(({ id }) => id)).toEqual(periods.map(({ id }) => id));

      now += minutes * MINUTE;
      const [later, ...laterPeriods] = look();
      expect(later.number).toBe(day.number + Number(now >= day.endsAt));
      expect(later.endsAt - later.startsAt).toBeGreaterThanOrEqual(23 * HOUR);
      for (const [index, { id, endsAt }] of samePeriods.entries()) {
        if (now < endsAt) expect(laterPeriods[index].id).toBe(id);
        else expect(laterPeriods[index].id > id).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: 2030, numRuns: 200 });
});
