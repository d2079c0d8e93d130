import { expect, test } from "vitest";
import { openHall } from "../../../../test/support/hall.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";
import { compileContent, DAY } from "../../../engine/index.ts";
import { builtInFeatures } from "../../../features.ts";

const OWN = "/v1/players/{id}";
const item = "golden_ticket";
const tiers = [
  { at: 10, free: { gold: 50 }, premium: { chest: 1 } },
  { at: 30, free: { gold: 70 }, premium: { iron: 2 } },
];
const content = {
  ...ROGUELITE,
  events: { run_finished: { depth: "integer" } },
  passes: { season: { ...ROGUELITE.passes.season, every: "week", tiers } },
};

async function open(changes = {}) {
  const hall = await openHall({ content: { ...content, ...changes } });
  const ann = await hall.join("ann");
  await ann.grant(4000, "gold");
  return {
    hall,
    ann,
    run: (depth) =>
      hall.call(`POST ${OWN}/events`, { type: "run_finished", data: { depth } }, { player: "ann" }),
    buy: () => ann.call(`POST ${OWN}/purchases`, { item }),
    read: async () => (await ann.call(`GET ${OWN}/passes`)).data[0],
    claim: () =>
      ann.call(`POST ${OWN}/passes/{pass}/claims`, { pass: "season" }).then(
        ({ result }) => result.gained,
        ({ code }) => code,
      ),
  };
}
const giftsOf = async (player) =>
  (await player.call(`GET ${OWN}/inbox`)).data.map(({ gives }) => gives);

test("a claim pays each due tier once, and a late buyer gets the earlier ones", async () => {
  const { hall, run, buy, claim, read } = await open();
  await run(9);
  expect(await claim()).toBe("nothing_to_claim");
  await run(21);
  const all = await Promise.all(Array.from({ length: 20 }, claim));
  expect(all.filter((each) => each !== "nothing_to_claim")).toEqual([{ gold: 120 }]);
  await buy();
  expect((await read()).tiers[0]).toMatchObject({
    free: { status: "claimed" },
    premium: { status: "due" },
  });
  expect(await claim()).toEqual({ chest: 1, iron: 2 });

  hall.clock.advance(7 * DAY);
  expect(await read()).toMatchObject({ progress: 0, premium: { open: false } });
  await run(10);
  expect(await claim()).toEqual({ gold: 50 });
  await buy();
  expect(await claim()).toEqual({ chest: 1 });
  await run(20);
  expect(await claim()).toEqual({ gold: 70, iron: 2 });
  await hall.expectCleanAudit();
});

test("what is unclaimed goes to the inbox once, and takes the item that it needs", async () => {
  const { hall, ann, run, buy, read } = await open();
  await buy();
  await run(10);
  hall.clock.advance(30 * DAY);
  expect(await read()).toMatchObject({ due: {}, premium: { open: false } });
  await Promise.all([giftsOf(ann), giftsOf(ann)]);
  const { data } = await ann.call(`GET ${OWN}/inbox`);
  expect(data).toMatchObject([{ text: expect.stringContaining("Season pass") }]);
  const { result } = await ann.call(`POST ${OWN}/inbox/{message}/claims`, { message: data[0].id });
  expect(result.gained).toEqual({ gold: 50, chest: 1 });
  await buy();
  await hall.expectCleanAudit();
});

test("an item bought after the end, or that brought nothing, is kept", async () => {
  const { hall, ann, run, buy, claim } = await open();
  await run(10);
  hall.clock.advance(7 * DAY);
  await buy();
  expect(await giftsOf(ann)).toEqual([{ gold: 50 }]);
  await run(5);
  hall.clock.advance(7 * DAY);
  await run(10);
  expect(await claim()).toEqual({ gold: 50, chest: 1 });
});

test("using a consumable premium item opens the track, and a second use is refused", async () => {
  const items = { ...content.items, [item]: { ...content.items[item], consumable: true } };
  const { ann, run, buy, claim } = await open({ items });
  const use = () => ann.call(`POST ${OWN}/items/{item}/uses`, { item });
  await Promise.all([buy(), buy()]);
  await use();
  await expect(use()).rejects.toMatchObject({ code: "premium_already_open" });
  await run(10);
  expect(await claim()).toEqual({ gold: 50, chest: 1 });
  expect((await ann.read()).stock[item]).toBe(1);
});

test("removing a pass sends what was due to the inbox", async () => {
  const { hall, run } = await open();
  await run(30);
  const after = await hall.restart({ content: { ...content, passes: {} } });
  expect(await giftsOf(after.as("ann"))).toEqual([{ gold: 120 }]);
});

test("a deleted player who returns is not paid a tier again", async () => {
  const { hall, ann, run, claim } = await open();
  await run(10);
  expect((await ann.chat(".pass claim")).text).toContain("✓ 50 Gold");
  await hall.call(`DELETE ${OWN}`, {}, { player: "ann" });
  await hall.join("ann");
  await run(10);
  expect(await claim()).toBe("nothing_to_claim");
});

test("the built-in pass runs only where the file leaves what it needs", () => {
  const passesOf = (own) => [...compileContent(builtInFeatures, own).passes.keys()];
  expect(passesOf({})).toEqual(["hall_season"]);
  expect(passesOf({ currencies: { coins: { name: "Gold" } } })).toEqual(["hall_season"]);
  expect(passesOf({ features: ["hokm", "season_pass"] })).toEqual(["hall_season"]);
  for (const own of [
    { features: [] },
    { features: ["hokm"] },
    { passes: { hall_season: null } },
    { stats: { xp: { fold: "highest" } } },
  ]) {
    expect(passesOf(own)).toEqual([]);
  }
});

test("a pass that only a switched-off game moves is not offered, once what is due is claimed", async () => {
  const fights = {
    name: "Fights",
    stat: "fights",
    every: "week",
    tiers: [{ at: 1, free: { cash: 1 } }],
  };
  const stats = { fights: { on: "battle_fought", fold: "count" } };
  const hall = await openHall({ content: { stats, passes: { fights } } });
  const ann = await hall.join("ann");
  const isOffered = async () =>
    (await ann.call(`GET ${OWN}/passes`)).data.some(({ id }) => id === "fights");
  await ann.call(`POST ${OWN}/battles`);
  await hall.call("PUT /v1/staff/settings/{key}", { key: "features.adventure", value: false });
  expect(await isOffered()).toBe(true);
  await ann.call(`POST ${OWN}/passes/{pass}/claims`, { pass: "fights" });
  expect(await isOffered()).toBe(false);
});
