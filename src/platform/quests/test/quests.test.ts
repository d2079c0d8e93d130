import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, periodOf } from "../../../engine/index.ts";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { gemsOf, noticesOf, openTrack, race, racing } from "../../../../test/support/racing.ts";

const CLAIM = "POST /v1/players/{id}/quests/{quest}/claims";
const quests = {
  winner: { name: "Win {goal}", every: "day", stat: "wins", goal: 2, reward: { gems: 5 } },
  hot: { name: "Hot", every: "week", stat: "win_streak", goal: 2, xp: 30, items: { nitro: 3 } },
  quick: { name: "Quick", every: "week", stat: "best_time", goal: 40 },
  podium: { name: "Podium", every: "day", on: "race", where: { place: { atMost: 3 } }, goal: 3 },
};
const read = async (player, id) =>
  (await player.call("GET /v1/players/{id}/quests")).data.find((quest) => quest.id === id);

test("a quest folds its own period's events, and pays only when claimed, once", async () => {
  let hall = await openTrack({ quests });
  await hall.join("ann");
  await race(hall, "ann");
  hall.clock.advance(DAY);
  await race(hall, "ann", { place: 3 });
  await race(hall, "ann", { place: 4 });
  await race(hall, "ann");
  let ann = hall.as("ann");
  expect(await read(ann, "winner")).toMatchObject({ name: "Win 2", progress: 1, status: "open" });
  expect(await read(ann, "podium")).toMatchObject({
    progress: 2,
    endsAt: "2030-03-03T00:00:00.000Z",
  });
  await expect(ann.call(CLAIM, { quest: "winner" })).rejects.toThrow("quest_not_done");

  await race(hall, "ann");
  expect(await gemsOf(hall, "ann")).toBe(0);
  const claims = await Promise.allSettled(
    Array.from({ length: 20 }, (_, key) =>
      ann.call(CLAIM, { quest: "winner" }, { key: `k${key}` }),
    ),
  );
  expect(claims.filter(({ reason }) => reason?.code === "already_claimed")).toHaveLength(19);

  hall = await hall.restart();
  ann = hall.as("ann");
  await race(hall, "ann");
  await expect(ann.call(CLAIM, { quest: "winner" })).rejects.toThrow("already_claimed");
  expect(await gemsOf(hall, "ann")).toBe(5);
  expect((await ann.call("GET /v1/players/{id}/ledger")).data[0].label).toBe("Quest: Win 2");
  expect((await noticesOf(hall, "quest_done")).map(({ quest }) => quest).sort()).toEqual([
    "hot",
    "podium",
    "winner",
  ]);
  await hall.expectCleanAudit();
});

test("a done quest survives a broken streak, but not the end of its week", async () => {
  const hall = await openTrack({ quests, periods: { weekStartsOn: "saturday" } });
  const ann = await hall.join("ann");
  for (const [place, seconds] of [
    [1, 80],
    [1, 39.5],
    [5, 90],
  ])
    await race(hall, "ann", { place, seconds });
  expect(await read(ann, "quick")).toMatchObject({ status: "done", progress: 39.5 });
  await ann.call(CLAIM, { quest: "hot" });
  expect(await ann.read()).toMatchObject({ xp: 30, stock: { nitro: 3 } });

  hall.clock.advance(12 * HOUR);
  await expect(ann.call(CLAIM, { quest: "quick" })).rejects.toThrow("quest_not_done");
  expect(await read(ann, "hot")).toMatchObject({ status: "open", progress: 0 });
});

test.each([
  ["America/New_York", "2030-03-09T05:00:00Z"],
  ["America/New_York", "2030-11-02T04:00:00Z"],
  ["America/Havana", "2030-03-09T05:00:00Z"],
  ["America/Havana", "2030-11-02T04:00:00Z"],
])("in %s from %s, each local day pays once as the clocks change", async (timeZone, start) => {
  const daily = { name: "Race", every: "day", on: "race", reward: { gems: 1 } };
  const hall = await openTrack({ realm: { timeZone }, quests: { daily } });
  const ann = await hall.join("ann");
  hall.clock.set(start);
  const paidAt = [];
  for (let step = 0; step < 60; step++, hall.clock.advance(HOUR)) {
    await race(hall, "ann");
    if (await ann.call(CLAIM, { quest: "daily" }).catch(() => false)) paidAt.push(hall.clock.now());
  }
  const dateOf = (at) => new Date(at).toLocaleDateString("en", { timeZone });
  expect(new Set(paidAt.map(dateOf)).size).toBe(3);
  expect(paidAt.filter((at) => dateOf(at - MINUTE) !== dateOf(at))).toHaveLength(3);
  expect(await gemsOf(hall, "ann")).toBe(3);
});

test.each(["day", "week", "season"])("each %s begins just where the last one ended", (every) => {
  for (const timeZone of ["America/Havana", "Asia/Tehran", "Australia/Lord_Howe"]) {
    const calendar = () => ({ timeZone, weekStartsOn: "sunday", seasonMonths: 2 });
    let period = periodOf(Date.parse("2030-01-01T12:00:00Z"), every, calendar());
    while (period.endsAt < Date.parse("2031-01-01")) {
      const next = periodOf(period.endsAt, every, calendar());
      expect(next.startsAt).toBe(period.endsAt);
      expect(next.id > period.id).toBe(true);
      period = next;
    }
  }
});

test("moving the realm's day back does not bring a claimed quest round again", async () => {
  let hall = await openTrack({ quests, realm: { timeZone: "Pacific/Auckland" } });
  await hall.join("ann");
  for (let turn = 0; turn < 2; turn++) await race(hall, "ann");
  await hall.as("ann").call(CLAIM, { quest: "winner" });
  hall = await hall.restart({ content: racing({ quests }) });
  for (let turn = 0; turn < 2; turn++) await race(hall, "ann");
  await expect(hall.as("ann").call(CLAIM, { quest: "winner" })).rejects.toThrow("already_claimed");
});

test("chat lists quests and claims all that are done", async () => {
  const hall = await openTrack({ quests });
  const ann = await hall.join("ann");
  expect((await ann.chat(".claim")).refusal.code).toBe("nothing_to_claim");
  for (let turn = 0; turn < 2; turn++) await race(hall, "ann");
  const screen = await ann.chat(".quests");
  expect(screen.text).toContain("Daily quests start afresh in 12 hours.");
  expect(screen.fields[0]).toMatchObject({
    name: "Win 2",
    value: "★ Ready to claim\nDaily · 5 Gems",
  });
  const paid = await ann.chat(screen.buttons[0][0].command);
  expect(paid.fields.map(({ value }) => value)).toEqual(["5 Gems", "3 × Nitro and 30 XP"]);
  expect((await ann.chat(".claim win 2")).text).toContain("It comes back in 12 hours.");
});

test("over HTTP a player claims only their own, and only what exists", async () => {
  const server = await openServer({ content: racing({ quests }) });
  const { token } = await server.guest("Ann");
  await server.join("bob");
  const claim = async (path) =>
    (await server.send(`POST /v1/players/${path}/claims`, { token, body: {} })).status;
  expect(await claim("bob/quests/winner")).toBe(403);
  expect(await claim("me/quests/nothing")).toBe(404);
  expect(await claim("me/quests/winner")).toBe(409);
});

test("no built-in quest moves with a wager, and a bakery visit pays nothing by itself", async () => {
  const hall = await openHall();
  const { followers } = await hall.engine.content("default");
  const risky = ["round_opened", "round_settled", "theft_tried", "heist_tried"];
  expect(risky.filter((type) => followers.has(type))).toEqual([]);

  const ann = await hall.join("ann");
  let baked = (await ann.read()).balances.cookies;
  for (let turn = 0; turn < 2; turn++) {
    baked += (await ann.call("POST /v1/players/{id}/bakery")).result.amount;
    hall.clock.advance(HOUR);
  }
  expect((await ann.read()).balances.cookies).toBe(baked);
  expect((await ann.call(CLAIM, { quest: "daily_bakery" })).balances.cookies).toBe(baked + 100);
  await hall.expectCleanAudit();
});
