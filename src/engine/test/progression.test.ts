import { expect, test } from "vitest";
import { defineFeature } from "../../index.ts";
import { codeOf, openWorkshop, race, RACING, script } from "../../../test/support/workshop.ts";
import { tally, times } from "../../../test/support/workshop.ts";

const ACHIEVEMENTS = "GET /v1/players/{id}/achievements";
const withRacing = (more) => {
  const content = structuredClone(RACING);
  for (const [section, added] of Object.entries(more))
    content[section] = { ...content[section], ...added };
  return content;
};
const own = async (player, prefix) =>
  (await everything(player, ACHIEVEMENTS)).filter(({ id }) => id.startsWith(prefix));
const everything = async (player, route) => {
  const rows = [];
  for (let cursor; cursor !== null;) {
    const page = await player.call(route, { cursor });
    rows.push(...page.data);
    cursor = page.next;
  }
  return rows;
};

test("each fold gives its value", async () => {
  const stat = (fold, more) => ({ on: "race_finished", fold, ...more });
  const stats = {
    total: stat("sum", { of: "seconds" }),
    slowest: stat("highest", { of: "seconds" }),
    last: stat("latest", { of: "place" }),
    podiums: stat("count", { where: { place: { atMost: 3 }, track: { not: "dirt" } } }),
    run: stat("streak", { where: { place: 1 } }),
    best_run: stat("best_streak", { where: { place: 1 } }),
    oval_run: stat("streak", { among: { track: "oval" }, where: { place: 1 } }),
    never: stat("count", { where: { place: { atLeast: 9 } } }),
  };
  const hall = await openWorkshop({ content: withRacing({ stats }) });
  const ann = await hall.join("ann");
  const races = [
    [1, 50, "oval"],
    [1, 70.5, "oval"],
    [2, 40, "dirt"],
    [1, 60, "oval"],
  ];
  for (const [place, seconds, track] of races) await race(hall, "ann", { place, seconds, track });

  expect((await ann.read()).stats).toEqual({
    ...{ races_won: 3, best_time: 40, total: 220.5, slowest: 70.5, last: 1, podiums: 3 },
    ...{ run: 1, best_run: 2, oval_run: 3, achievements: 1 },
  });
});

test("a ladder's rung unlocks once, pays at once, and can be spent in the shop", async () => {
  const hall = await openWorkshop({ content: RACING });
  const ann = await hall.join("ann");
  expect(await race(hall, "ann")).toMatchObject({ unlocked: ["racer_1"], balances: { gems: 5 } });
  expect(await race(hall, "ann")).toMatchObject({ unlocked: [], balances: { gems: 5 } });
  await ann.call("POST /v1/players/{id}/purchases", { item: "red_car" });
  await ann.call("PUT /v1/players/{id}/equipped/{slot}", { slot: "car", item: "red_car" });

  expect(await ann.read()).toMatchObject({ equipped: { car: "red_car" }, balances: { gems: 0 } });
  expect(
    (await everything(ann, ACHIEVEMENTS)).filter(({ id }) => id.startsWith("racer")),
  ).toMatchObject([
    { id: "racer_1", progress: 1, unlockedAt: "2030-03-01T12:00:00.000Z" },
    {
      id: "racer_10",
      name: "Win 10 races",
      goal: 10,
      progress: 2,
      reward: { gems: 50 },
      unlockedAt: null,
    },
  ]);
});

test("one leap from level 4 to 12 pays the rewards at 5 and 10, and grants what they earn", async () => {
  const achievements = {
    climb: {
      name: "Level {goal}",
      stat: "level",
      goals: [5, 10],
      rewards: [{ gems: 1 }, { gems: 10 }],
    },
  };
  const items = { laurel: { name: "Laurel", slot: "hat", earned: { stat: "level", goal: 12 } } };
  const hall = await openWorkshop({ content: withRacing({ achievements, items }) });
  const ann = await hall.join("ann");
  const gain = (xp) => ann.call(script((ctx) => ctx.addXp(xp)));

  await gain(115 + 260 + 435);
  expect(await ann.read()).toMatchObject({
    level: 4,
    xp: 810,
    levelProgress: { into: 0, span: 640 },
  });
  expect(await gain(14_190 - 810)).toMatchObject({
    unlocked: ["level_5", "level_10", "climb_5", "climb_10"],
    balances: { gems: 11 },
  });
  expect(await ann.read()).toMatchObject({ level: 12, items: expect.arrayContaining(["laurel"]) });
  await gain(10 ** 9);
  expect(await ann.read()).toMatchObject({ level: 100, levelProgress: { span: null } });
});

test("less is better for a lowest stat, and a condition can be on one event", async () => {
  const achievements = {
    quick: { name: "Quick", stat: "best_time", goal: 30 },
    muddy: { name: "Muddy", on: "race_finished", where: { track: { oneOf: ["dirt", "bog"] } } },
  };
  const hall = await openWorkshop({ content: withRacing({ achievements }) });
  await hall.join("ann");
  expect((await race(hall, "ann", { place: 2, seconds: 31 })).unlocked).toEqual([]);
  expect((await race(hall, "ann", { place: 2, seconds: 30, track: "bog" })).unlocked).toEqual([
    "quick",
    "muddy",
  ]);
});

test("an achievement that was renamed or retired stays, and is not paid again", async () => {
  const first = { name: "First", stat: "races_won", goal: 1, reward: { gems: 100 } };
  let hall = await openWorkshop({
    content: { ...RACING, achievements: { old_first: first, old_gone: first } },
  });
  await hall.join("ann");
  await race(hall, "ann");
  const achievements = {
    old_new: { ...first, reward: { gems: 1 }, aliases: ["old_first"] },
    old_gone: { ...first, retired: true },
  };
  hall = await hall.restart({ content: { ...RACING, achievements } });
  await hall.join("bob");

  expect(await race(hall, "ann")).toMatchObject({ unlocked: [], balances: { gems: 200 } });
  expect((await race(hall, "bob")).unlocked).toEqual(["old_new"]);
  expect((await own(hall.as("ann"), "old_")).map(({ id }) => id)).toEqual(["old_new", "old_gone"]);
  await hall.expectCleanAudit();
});

test("a collector counts only what can still be earned", async () => {
  const member = (goal, more) => ({
    name: "M",
    stat: "races_won",
    goal,
    collection: "cups",
    ...more,
  });
  const achievements = {
    ...{
      cup_a: member(1),
      cup_b: member(2),
      cup_c: member(3),
      cup_old: member(9, { retired: true }),
    },
    cups: { name: "{goal}%", collects: "cups", goals: [50, 100] },
  };
  const hall = await openWorkshop({ content: { ...RACING, achievements } });
  await hall.join("ann");
  const unlocked = [];
  for (let i = 0; i < 3; i++) unlocked.push((await race(hall, "ann")).unlocked);
  expect(unlocked).toEqual([["cup_a"], ["cup_b", "cups_50"], ["cup_c", "cups_100"]]);
});

test("of twenty who race for a hidden badge one gets it, and nothing of it shows before", async () => {
  const achievements = {
    trailblazer: { name: "Trailblazer", stat: "races_won", goal: 1, badge: true, hidden: true },
  };
  const hall = await openWorkshop({ content: { ...RACING, achievements } });
  const players = await times(20, (i) => hall.join(`p${i}`));
  const visible = async () =>
    JSON.stringify([
      await everything(players[7], "GET /v1/badges"),
      await everything(players[7], ACHIEVEMENTS),
      await players[7].call("GET /v1/phrasebooks/{locale}", { locale: "en" }),
    ]);
  expect(await visible()).not.toMatch(/trailblazer/i);

  const replies = await times(20, (i) => race(hall, `p${i}`));
  expect(tally(replies.map(({ unlocked }) => unlocked.length))).toEqual({ 0: 19, 1: 1 });
  expect(await everything(players[7], "GET /v1/badges")).toContainEqual({
    badge: expect.objectContaining({ name: "Trailblazer" }),
    owner: expect.objectContaining({ id: "p0" }),
  });
  await hall.expectCleanAudit();
});

test("a manual badge needs no rule, has one owner, and satisfies the audit", async () => {
  const hall = await openWorkshop({ content: RACING });
  const [ann] = [await hall.join("ann"), await hall.join("bob")];
  const define = (badge) => codeOf(hall.call("PUT /v1/badges/{badge}", { badge, name: "Founder" }));
  const award = (player, badge) =>
    codeOf(hall.call("POST /v1/players/{id}/badges", { badge }, { player }));

  expect([await define("founder"), await define("racer_1")]).toEqual(["ok", "id_taken"]);
  expect(await define("first_win")).toBe("id_taken");
  expect([await award("ann", "founder"), await award("bob", "founder")]).toEqual([
    "ok",
    "already_unlocked",
  ]);
  expect([await award("bob", "racer_1"), await award("bob", "nope")]).toEqual([
    "not_awardable",
    "unknown_achievement",
  ]);
  expect(await everything(ann, ACHIEVEMENTS)).toContainEqual(
    expect.objectContaining({ name: "Founder", badge: true }),
  );
  await hall.expectCleanAudit();
});

test("reactions that never end fail their command and nothing else", async () => {
  const echo = defineFeature({
    id: "echo",
    content: { events: { shout: {} } },
    reactions: { shout: (ctx) => ctx.emit("shout") },
  });
  const ann = await (await openWorkshop({ features: [echo] })).join("ann");
  await expect(ann.call(script((ctx) => ctx.emit("shout")))).rejects.toThrow(/never come to rest/);
  expect((await ann.grant(1, "gems")).balances.gems).toBe(1);
});

test("only a maker's own events can be reported, in their declared shape", async () => {
  const hall = await openWorkshop({ content: RACING });
  await hall.join("ann");
  const forged = hall.call(
    "POST /v1/players/{id}/events",
    { type: "xp_gained", data: { amount: 9 } },
    { player: "ann" },
  );
  expect(await codeOf(forged)).toBe("invalid_event");
  await expect(race(hall, "ann", { place: 1.5 })).rejects.toMatchObject({
    params: { field: "data.place" },
  });
  await expect(race(hall, "ann", { laps: 3 })).rejects.toMatchObject({
    params: { field: "data.laps" },
  });
});
