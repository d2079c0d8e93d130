import { expect, test } from "vitest";
import { defineFeature, defineJob, MINT, readJob, startJob, z } from "../../index.ts";
import { describePlan } from "../../adapters/cli/plans.ts";
import { onBothDatabases, rawSql } from "../../../test/support/databases.ts";
import { openHall, openServer } from "../../../test/support/hall.ts";
import { codeOf, race, RACING, script, times } from "../../../test/support/workshop.ts";

const GAME = { features: [], currencies: { gems: { name: "Gems" } }, ...RACING };
const plus = (more, base = GAME) => ({
  ...base,
  ...Object.fromEntries(
    Object.entries(more).map(([key, part]) => [key, { ...base[key], ...part }]),
  ),
});
const RACES = { races: { on: "race_finished", fold: "count" } };
const REGULAR = plus({
  stats: RACES,
  achievements: { regular: { name: "Regular", stat: "races", goal: 2, reward: { gems: 7 } } },
});

const propose = (hall, content) => hall.engine.contents.propose("default", content);
const change = async (hall, content, onStep) =>
  hall.engine.contents.apply(await propose(hall, content), onStep);
const sequenceOf = (hall) => hall.engine.store.reader("default").sequence();
const standings = async (hall, board) =>
  (await hall.call("GET /v1/leaderboards/{board}", { board })).data.map((row) => [
    row.player.id,
    row.score,
  ]);

/** Ann won one of three races, and Bob lost his one, quickly. */
async function openTrack(options = {}) {
  const hall = await openHall({ content: GAME, ...options });
  const [ann, bob] = [await hall.join("ann"), await hall.join("bob")];
  await race(hall, "bob", { place: 2, seconds: 50 });
  for (const place of [1, 2, 5]) await race(hall, "ann", { place, seconds: 40 + 5 * place });
  return { hall, ann, bob };
}

onBothDatabases("a change of content", (kind) => {
  test("pays what its plan said, down to what follows from the rewards", async () => {
    const { hall, ann, bob } = await openTrack({ kind });
    const content = plus(
      {
        achievements: {
          rich: { name: "Rich", balance: "gems", goal: 12, reward: { gems: 100 } },
          second: { name: "Second", on: "race_finished", where: { place: 2 }, reward: { gems: 1 } },
          racer: { ...RACING.achievements.racer, retired: true },
        },
        items: { cup: { name: "Cup", slot: "car", earned: { stat: "races", goal: 3 } } },
        leaderboards: { busy: { stat: "races" }, fastest: { stat: "best_time" } },
      },
      REGULAR,
    );
    const before = await sequenceOf(hall);
    const proposal = await propose(hall, content);
    expect(await sequenceOf(hall)).toBe(before);
    expect(proposal.plan).toMatchObject({
      changes: {
        achievements: { added: ["regular", "rich", "second"], retired: ["racer_1", "racer_10"] },
        leaderboards: { added: ["busy"], changed: ["fastest"] },
      },
      unlocks: [
        { id: "regular", players: 1, mints: { gems: 7 } },
        { id: "rich", players: 1, mints: { gems: 100 } },
        { id: "second", players: 2, mints: { gems: 2 } },
      ],
      items: { cup: 1 },
      minted: { gems: 109 },
    });

    const applied = await hall.engine.contents.apply(proposal);
    expect(applied).toMatchObject({ version: 2, minted: { gems: 109 }, items: { cup: 1 } });
    expect(await ann.read()).toMatchObject({ balances: { gems: 113 }, stats: { races: 3 } });
    expect(await standings(hall, "busy")).toEqual([
      ["ann", 3],
      ["bob", 1],
    ]);
    expect(await standings(hall, "fastest")).toEqual([
      ["bob", 50],
      ["ann", 45],
    ]);
    expect((await race(hall, "bob", { place: 9 })).unlocked).toEqual(["regular"]);
    expect((await bob.read()).stats.races).toBe(2);
    await hall.expectCleanAudit();
  });

  test("by another process counts each live event once, and needs no restart", async () => {
    const { hall } = await openTrack({ kind });
    await times(1200, () => race(hall, "ann", { place: 4 }));
    const other = await openHall({ database: hall.database, keepContent: true });
    const streak = { on: "race_finished", where: { place: 4 }, fold: "best_streak" };
    const redefined = { on: "race_finished", where: { place: 4 }, fold: "count" };
    let applied;
    const applying = change(other, plus({ stats: { ...RACES, streak, races_won: redefined } }));
    applying.finally(() => (applied = true));
    let live = 1200;
    for (; !applied; live++) await race(hall, "ann", { place: 4 });
    await applying;
    const { stats } = await hall.as("ann").read();
    expect(stats).toMatchObject({ races: live + 3, streak: live, races_won: live });
    expect((await other.engine.content("default")).stats.has("streak")).toBe(true);
    await hall.expectCleanAudit();
  });
});

test("a new badge goes to the best player, or to the first who did the deed", async () => {
  const { hall } = await openTrack();
  const achievements = {
    quick: { name: "Quick", badge: true, stat: "best_time", goal: 60, reward: { gems: 3 } },
    pioneer: { name: "Pioneer", badge: true, on: "race_finished", reward: { gems: 30 } },
  };
  const proposal = await propose(hall, plus({ achievements }));
  expect(proposal.plan.minted).toEqual({ gems: 33 });
  await hall.engine.contents.apply(proposal);
  expect(await standings(hall, "gems")).toEqual([
    ["bob", 30],
    ["ann", 8],
  ]);
  await hall.expectCleanAudit();
});

test("a player at the balance limit holds nobody else up", async () => {
  const { hall, ann, bob } = await openTrack();
  await ann.grant(10 ** 15 - 5, "gems");
  await race(hall, "bob", { place: 2 });
  expect((await change(hall, REGULAR)).unlocks).toEqual({ regular: 2 });
  expect((await ann.read()).balances.gems).toBe(10 ** 15);
  expect((await bob.read()).balances.gems).toBe(7);
});

test("what someone holds cannot be removed, even if they gain it after the plan", async () => {
  const { hall, ann } = await openTrack();
  const ladder = { ...RACING.achievements.racer, goals: [10], rewards: [{ gems: 50 }] };
  await expect(change(hall, plus({ achievements: { racer: ladder } }))).rejects.toThrow(
    "achievements.racer_1: 1 player holds it, so it cannot be removed; keep it with retired: true",
  );
  await expect(change(hall, { features: [] })).rejects.toThrow("currencies.gems: 1 player holds");

  const proposal = await propose(hall, { ...GAME, items: {} });
  expect(proposal.plan.refused).toEqual([]);
  await ann.call("POST /v1/players/{id}/purchases", { item: "red_car" });
  await expect(hall.engine.contents.apply(proposal)).rejects.toThrow("items.red_car: 1 player");
  await hall.expectCleanAudit();
});

test("a plan shows the old and the new value of what changes", async () => {
  const { hall } = await openTrack({ content: REGULAR });
  const regular = { ...REGULAR.achievements.regular, reward: { gems: 100_000 } };
  const { plan } = await propose(hall, plus({ achievements: { regular } }, REGULAR));
  expect(describePlan(plan)).toContain("achievements.regular.reward.gems: 7 → 100,000");
});

test("an item that moves to another slot is taken off, and a gentler curve lifts levels", async () => {
  const payouts = { race: { on: "race_finished", xp: 1, pay: { gems: 2 }, per: "place" } };
  const { hall, ann } = await openTrack({ content: { ...GAME, payouts } });
  expect(await ann.read()).toMatchObject({ xp: 8, balances: { gems: 21 } });
  const [latest] = (await ann.call("GET /v1/players/{id}/ledger")).data;
  expect(latest).toMatchObject({ amount: 10, reason: "earned:race" });
  expect(Object.values(latest)).toContain("Race");
  await ann.call("POST /v1/players/{id}/purchases", { item: "red_car" });
  await ann.call("PUT /v1/players/{id}/equipped/{slot}", { slot: "car", item: "red_car" });
  const items = { red_car: { name: "Red car", slot: "toy" } };
  await change(hall, plus({ items, levels: { linear: 1, quadratic: 0 } }));
  const { equipped, stats } = await ann.read();
  expect([equipped, stats.level]).toEqual([{}, 4]);
  await hall.expectCleanAudit();
});

test("a start applies what pays nobody, and holds back the rest", async () => {
  const held = [];
  let { hall } = await openTrack({ onHeldBack: (plan) => held.push(plan) });
  const runs = async (stat) => (await hall.engine.content("default")).stats.has(stat);
  hall = await hall.restart({ content: REGULAR });
  expect([await runs("races"), held]).toMatchObject([false, [{ minted: { gems: 7 } }]]);
  await hall.engine.openRealm("new");
  expect((await hall.engine.content("new")).achievements.has("regular")).toBe(true);

  hall = await hall.restart({ content: plus({ stats: RACES }) });
  await expect.poll(async () => (await hall.as("ann").read()).stats.races).toBe(3);
  hall = await hall.restart({ content: undefined, keepContent: true });
  expect([await runs("races"), held.length]).toEqual([true, 1]);
});

test("built-in content of a new version waits for a plan, but its code runs", async () => {
  const release = (content) => [defineFeature({ id: "racing", content })];
  const { features, ...first } = GAME;
  const second = plus({ events: { honked: {} } }, REGULAR);
  delete second.features;
  const held = [];
  const options = { content: { features }, onHeldBack: (plan) => held.push(plan) };
  const hall = await openHall({ ...options, features: release(first) });
  const emit = (type, data) => script((ctx) => ctx.emit(type, data));
  const ann = await hall.join("ann");
  await times(2, () => ann.call(emit("race_finished", { place: 2, seconds: 1, track: "" })));

  const upgraded = await hall.restart({ features: release(second) });
  expect(held).toMatchObject([{ unlocks: [{ id: "regular", players: 1 }] }]);
  expect((await upgraded.as("ann").call(emit("honked", {}))).balances.gems).toBe(0);
  await change(upgraded);
  expect((await upgraded.as("ann").read()).balances.gems).toBe(7);
});

test("a realm offers only its features, and gains one without a restart", async () => {
  const server = await openServer({ content: GAME });
  const ann = await server.join("ann");
  const paths = async () => (await server.send("GET /openapi.json")).body.paths;
  expect((await server.send("GET /v1/vault")).status).toBe(404);
  expect(await codeOf(ann.call("POST /v1/players/{id}/bakery"))).toBe("unknown_feature");
  expect(await paths()).not.toHaveProperty(["/v1/vault"]);
  expect(JSON.stringify(await ann.chat(".help"))).not.toMatch(/hunt|cookies/i);
  expect((await server.send("GET /v1/content/schema.json")).body.title).toBe("Guildhall content");

  await change(server, { ...GAME, features: ["saucer"] });
  expect((await server.send("GET /v1/vault")).body.balance).toBeGreaterThan(0);
  expect(await paths()).toHaveProperty(["/v1/vault"]);
  await server.expectCleanAudit();
});

test("with no built-in game, every chat command still answers", async () => {
  for (const content of [{ features: [] }, GAME]) {
    const hall = await openHall({ content });
    const ann = await hall.join("ann");
    const { features } = await hall.engine.content("default");
    for (const { name } of features.flatMap(({ chat = [] }) => chat)) {
      const screen = await ann.chat(`.${name}`);
      expect(screen.refusal?.code ?? "", name).not.toMatch(/^unknown_(feature|currency|slot)/);
      expect(JSON.stringify(screen), name).not.toMatch(/\b(coins|cookies|hunt)\b(?!")/i);
    }
  }
});

test("content that goes through storage is the content that was compiled", async () => {
  const hall = await openHall();
  const { sections } = await hall.engine.content("default");
  const again = await hall.restart({ keepContent: true });
  expect((await again.engine.content("default")).sections).toEqual(sections);
  const rows = await rawSql(hall.database, "select key from install where key like 'content:%'");
  expect(rows).toHaveLength(1);
});

test("a feature's job goes on at the next start, and does each step once", async () => {
  const drip = defineJob({
    kind: "drip",
    state: z.int(),
    async step(ctx, left) {
      await ctx.transfer({
        from: MINT,
        to: "player:bob",
        currency: "gems",
        amount: 1,
        reason: "drip",
      });
      return { state: left - 1, done: left === 1 };
    },
  });
  const { hall, bob } = await openTrack({ features: [defineFeature({ id: "tap", jobs: [drip] })] });
  const start = script((ctx) => startJob(ctx, drip, 6));
  await bob.call(start);
  expect(await codeOf(bob.call(start))).toBe("job_running");
  const stopAt = ({ state }) => state === 3 && void hall.close();
  expect(await hall.engine.jobs.finish("default", drip, stopAt)).toEqual({ state: 3, done: false });

  const again = (await hall.restart()).as("bob");
  const status = async () => (await again.call(script((ctx) => readJob(ctx, drip)))).result;
  await expect.poll(status).toEqual({ state: 0, done: true });
  expect((await again.read()).balances.gems).toBe(6);
});
