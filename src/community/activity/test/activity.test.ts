import { expect, test } from "vitest";
import { z } from "zod";
import { openHall } from "../../../../test/support/hall.ts";
import { MemberReport, storeReport } from "../../../chat/index.ts";
import { command, defineSettings, HOUR, MINUTE } from "../../../engine/index.ts";
import { earnForMessage, earnForVoice } from "../earning.ts";
import { followCurve, relevelling } from "../levelling.ts";
import { carriedOver, CURVES, progressOn, stepped, TOP_LEVEL } from "../rules/curve.ts";
import { multiplierOf } from "../rules/multipliers.ts";

const [SERVER, VIP, MOD] = ["700000000000000001", "500000000000000001", "500000000000000002"];

/** What the bot does when it sees a member. */
const recordMember = command({
  name: "record_member",
  summary: "Stores what was seen of a member.",
  access: "system",
  input: MemberReport,
  run: (ctx, report) => storeReport(ctx, report).then(() => ({})),
});

async function openActivity(activity = {}) {
  const hall = await openHall({ kind: "SQLite", content: { settings: { activity } } });
  const ann = await hall.join("ann", "Ann");
  const asServer = (operation, input) => hall.call(operation, input, { player: "ann" });
  return {
    hall,
    ann,
    read: () => ann.call("GET /v1/players/{id}/activity"),
    write: async () => (await asServer(earnForMessage, { channels: [] })).result,
    talk: async (input) => (await asServer(earnForVoice, { channels: [], ...input })).result,
    adjust: (mode, amount) => asServer("POST /v1/staff/players/{id}/activity", { mode, amount }),
    holdRoles: (roles) =>
      asServer(recordMember, { accountCreatedAt: 0, place: { server: SERVER, roles } }),
  };
}

test.each([
  ["standard", 0, 0],
  ["standard", 99, 0],
  ["standard", 100, 1],
  ["standard", 255, 2],
  ["standard", 1149, 4],
  ["standard", 4675, 10],
  ["standard", 48_210, 26],
  ["standard", 1e12, TOP_LEVEL],
  ["polaris", 7000, 10],
  ["lurkr", 4150, 10],
])("on the %s curve, %i XP is level %i", (name, xp, level) => {
  expect(progressOn(CURVES[name], xp).level).toBe(level);
});

test("XP that is carried over from another curve loses no level and keeps its order", () => {
  const curves = [...Object.values(CURVES), stepped({ base: 7, linear: 0, quadratic: 900 })];
  for (const [from, to] of curves.flatMap((a) => curves.map((b) => [a, b]))) {
    let last = 0;
    for (let xp = 0; xp < 1e9; xp = Math.ceil(xp * 1.1) + 7) {
      const carried = carriedOver(xp, from, to);
      expect(progressOn(to, carried).level).toBeGreaterThanOrEqual(progressOn(from, xp).level);
      expect(carried).toBeGreaterThanOrEqual(last);
      if (from === to) expect(carried).toBe(xp);
      last = carried;
    }
  }
});

test.each([
  [[], [], 1],
  [["vip", "slow"], [], 2],
  [["vip", "muted"], [], 0],
  [["vip"], ["thread", "events", "category"], 6],
  [["vip"], ["thread", "other", "category"], 0],
])("the roles %j in %j multiply by %d", (roles, channels, times) => {
  const rows = (all) => Object.entries(all).map(([id, times]) => ({ id, times }));
  const multipliers = {
    roles: rows({ vip: 2, slow: 0.5, muted: 0 }),
    channels: rows({ category: 0, events: 3 }),
  };
  expect(multiplierOf(multipliers, roles, channels)).toBe(times);
});

test("a realm that has not switched it on pays nothing and offers nothing", async () => {
  const { ann, read, write, talk, hall } = await openActivity();
  expect(await write()).toEqual({ xp: 0 });
  expect(await talk({ minutes: 5, until: hall.clock.now() })).toEqual({ xp: 0 });
  expect(await read()).toMatchObject({ xp: 0, level: 0, rank: null });
  expect((await ann.chat(".work")).refusal).toBeDefined();
  const { features, boards } = await ann.call("GET /v1/realm");
  expect([...features, ...boards.map(({ id }) => id)].join()).not.toContain("activity");
});

test("each level pays once, and one that staff gave pays nothing", async () => {
  const { hall, ann, write, adjust, read } = await openActivity({
    chat: { on: true, minXp: 300, maxXp: 300, money: 2 },
    levelUp: { gives: { cash: 5 } },
  });
  expect(await write()).toEqual({ xp: 300 });
  await expect(write()).rejects.toMatchObject({ code: "cooldown" });

  await adjust("take", 1000);
  expect((await ann.call("GET /v1/players/{id}")).stats).toMatchObject({ activity_level: 0 });
  hall.clock.advance(MINUTE);
  await write();
  const notices = await hall.engine.store.reader("default").notices(0, 1000);
  const levelUps = notices.filter(({ type }) => type === "activity_level_reached");
  expect(levelUps.map(({ data }) => JSON.parse(data))).toMatchObject([
    { player: "ann", name: "Ann", level: 2, gained: { cash: 10 } },
    { player: "ann", name: "Ann", level: 2, gained: expect.not.objectContaining({ cash: 10 }) },
  ]);

  await adjust("level", 10);
  expect(await read()).toMatchObject({ xp: 4675, level: 10, messages: 2 });
  const { balances, stats } = await ann.call("GET /v1/players/{id}");
  expect(balances).toMatchObject({ cash: 10, cookies: 4 });
  expect(stats).toMatchObject({ activity_xp: 4675, activity_level: 10 });
  expect(stats.xp).toBeUndefined();
  await hall.expectCleanAudit();
});

test("deleting the account and coming back pays no level again", async () => {
  const { hall, ann, write } = await openActivity({
    chat: { on: true, minXp: 300, maxXp: 300 },
    levelUp: { gives: { cash: 5 } },
  });
  const cashAfterWriting = async () => {
    hall.clock.advance(MINUTE);
    await write();
    return (await ann.read()).balances.cash;
  };
  expect(await cashAfterWriting()).toBe(10);
  // The second deletion finds no level, and must not forget the first one's.
  for (let times = 0; times < 2; times++) {
    await ann.call("DELETE /v1/players/{id}");
    await hall.join("ann");
  }
  expect([await cashAfterWriting(), await cashAfterWriting()]).toEqual([0, 5]);
  await hall.expectCleanAudit();
});

test("a stretch of time in voice is paid once, however it is sent", async () => {
  const { hall, talk, read } = await openActivity({ voice: { on: true } });
  const until = hall.clock.now();
  await Promise.all([talk({ minutes: 2, until }), talk({ minutes: 2, until })]);
  await talk({ minutes: 3, until: until + MINUTE });
  expect(await read()).toMatchObject({ xp: 30, voiceMinutes: 3 });
});

test("work pays a wage to anyone, and each salary on its own interval", async () => {
  const { hall, ann, holdRoles } = await openActivity({
    work: { on: true, minWage: 10, maxWage: 10 },
    salaries: [
      { role: VIP, amount: 500, hours: 24 },
      { role: MOD, amount: 70, hours: 1 },
    ],
  });
  const work = async () => (await ann.call("POST /v1/players/{id}/work", {})).result.amount;
  expect(await work()).toBe(10);
  await holdRoles([VIP, MOD]);
  const rush = await Promise.allSettled(Array.from({ length: 20 }, work));
  expect(rush.flatMap(({ value }) => value ?? [])).toEqual([570]);

  hall.clock.advance(HOUR);
  await expect(work(), "the role may be gone").rejects.toMatchObject({
    code: "salary_unconfirmed",
  });
  await holdRoles([VIP, MOD]);
  expect((await ann.chat(".work")).title).toContain("70");
  await holdRoles([VIP]);
  hall.clock.advance(HOUR);
  await expect(work()).rejects.toMatchObject({ code: "cooldown", params: { wait: 2 * 3600 } });
  await hall.expectCleanAudit();
});

test("after a change of curve everyone keeps their XP, and the stored level follows", async () => {
  const { hall, ann, adjust } = await openActivity({ chat: { on: true } });
  await adjust("set", 4150);
  await hall.call("PUT /v1/staff/settings/{key}", { key: "activity.curve", value: "lurkr" });
  await hall.call(followCurve, {});
  await hall.engine.jobs.finish("default", relevelling);
  const { stats } = await ann.call("GET /v1/players/{id}");
  expect(stats).toMatchObject({ activity_xp: 4150, activity_level: 10 });
});

test("content that already has a stat by one of these ids keeps it", async () => {
  const content = {
    events: { posted: {} },
    stats: { activity_xp: { on: "posted", fold: "count" } },
  };
  const hall = await openHall({ kind: "SQLite", content });
  expect((await hall.engine.content("default")).stats.get("activity_xp").on).toBe("posted");
  const change = { key: "activity.chat.on", value: true };
  await expect(hall.call("PUT /v1/staff/settings/{key}", change)).rejects.toMatchObject({
    code: "unsound_setting",
  });
});

test("a program's own feature of this name keeps its settings", async () => {
  const settings = defineSettings({
    id: "activity",
    schema: z.object({ own: z.int() }),
    defaults: { own: 7 },
  });
  const hall = await openHall({ kind: "SQLite", features: [{ id: "activity", settings }] });
  expect((await hall.engine.content("default")).settings.get("activity")).toEqual({ own: 7 });
});
