import { expect, test } from "vitest";
import { openHall } from "../../../../test/support/hall.ts";
import { MINUTE } from "../../../engine/index.ts";
import { animals } from "../animals.ts";
import { earlyMedals } from "../medals.ts";
import { buildOf } from "../rules/tactics.ts";

const at = (path, method = "POST") => `${method} /v1/players/{id}/${path}`;
const [SCOUT, BATTLE, STATE] = [at("battles/scouting"), at("battles"), at("adventure", "GET")];
const tuned = (adventure) => ({ content: { settings: { adventure } } });

async function start(options) {
  const hall = await openHall(options);
  return { hall, ann: await hall.join("ann") };
}

test("a build follows from an animal's stats at every rarity", () => {
  const ids = ["hound", "ouroboros", "hen", "dragon", "snail", "kraken", "bee", "simurgh"];
  expect(ids.map((id) => buildOf(animals[id]))).toEqual(
    ["even", "fierce", "sturdy", "swift"].flatMap((build) => [build, build]),
  );
});

test("the scouted team stays until it is fought, and its plan is then refused", async () => {
  const { hall, ann } = await start();
  const { result: scouted } = await ann.call(SCOUT);
  expect((await ann.call(SCOUT)).result).toEqual(scouted);
  const later = (await hall.restart()).as("ann");
  expect((await later.call(STATE)).battle.scouted).toEqual(scouted);

  const { fight } = (await later.call(BATTLE, { tactic: "brace", target: 2 })).result;
  expect(scouted.foes).toMatchObject(fight.defenders);
  // Each side's first blow falls on its target: the second foe, and the fierce Alley Cat.
  const firstOf = (ours) => fight.turns.find(({ actor }) => actor < 3 === ours).target;
  expect([firstOf(true), firstOf(false)]).toEqual([4, 1]);

  hall.clock.advance(MINUTE);
  const refusal = { code: "opponent_not_scouted" };
  await expect(later.call(BATTLE, { tactic: "brace" })).rejects.toMatchObject(refusal);
  expect((await later.call(BATTLE)).result.fight.defenders).toHaveLength(3);
});

test("scouting with a weak team and then fielding a strong one meets stronger foes", async () => {
  const { hall, ann } = await start();
  const { foes } = (await ann.call(SCOUT)).result;
  await hall.call(at("animals"), { animal: "dragon" }, { player: "ann" });
  await ann.call(at("best-team"));
  const [first] = (await ann.call(BATTLE)).result.fight.defenders;
  expect(first.animal).toBe(foes[0].animal);
  expect(first.health).toBeGreaterThan(1.3 * foes[0].health);
});

test("a scouted rival is named, and a foe that leaves the content is forgotten", async () => {
  const { hall, ann } = await start(
    tuned({ battle: { rivalChance: 1, opening: 1, rivalRange: 0 } }),
  );
  const bob = await hall.join("bob");
  await bob.call(at("daily"));
  expect((await ann.call(SCOUT)).result.rival).toEqual({
    id: "bob",
    name: (await bob.read()).name,
  });
  const starters = ["frog", "hen", "snail"];
  const later = (await hall.restart(tuned({ starters, animals: { hound: null } }))).as("ann");
  expect((await later.call(STATE)).battle.scouted).toBeNull();
  expect((await later.call(BATTLE)).result.fight.defenders).toHaveLength(3);
});

test("in chat a plan takes two presses, or one line in either language", async () => {
  const { hall, ann } = await start();
  const scouted = await ann.chat(".battle scout");
  expect(scouted.text).toContain("Brace: beats Fierce, loses to Swift");
  const targets = await ann.chat(scouted.buttons[0][1].command);
  expect(targets.buttons[0][2].command).toBe("battle brace 3");
  expect((await ann.chat(".battle brace 4")).refusal.code).toBe("invalid_place");
  expect((await ann.chat("نبرد سنگر ۳")).text).toMatch(/Victory|Defeat/);
  hall.clock.advance(MINUTE);
  expect((await ann.chat(".battle brace 0")).refusal.code).toBe("opponent_not_scouted");
});

test("every hunt brings a new kind or makes a known one grow", async () => {
  const { ann } = await start(tuned({ hunt: { cooldownSeconds: 0, freshPerDay: 20 } }));
  const replies = await Promise.all(Array.from({ length: 40 }, () => ann.call(at("hunts"))));
  const catches = replies.map(({ result }) => result);
  expect(catches.filter(({ first, growth }) => first === (growth !== null))).toEqual([]);
  const { animal, level } = (await ann.call(STATE)).zoo.find(({ count }) => count > 2);
  expect(level).toBeGreaterThan(1);
  expect(catches.findLast((each) => each.animal === animal).growth.level).toBe(level);
});

test("the early medals pay XP and no money", async () => {
  const { hall, ann } = await start(tuned({ battle: { opening: 0.1 } }));
  expect(await ann.call(BATTLE)).toMatchObject({
    unlocked: ["adventure_first_victory"],
    balances: { coins: 1020 },
  });
  expect((await ann.read()).xp).toBe(63);
  await hall.expectCleanAudit();
});

test("someone who played before the early medals existed gets each once", async () => {
  const achievements = Object.fromEntries(Object.keys(earlyMedals).map((id) => [id, null]));
  const { content } = tuned({ battle: { opening: 0.1, cooldownSeconds: 0 } });
  let { hall, ann } = await start({ content: { ...content, achievements } });
  for (let battle = 0; battle < 5; battle++) await ann.call(BATTLE);
  expect((await ann.read()).xp).toBe(15);

  for (let restart = 0; restart < 2; restart++) {
    hall = await hall.restart({ content });
    ann = hall.as("ann");
    expect(await ann.read()).toMatchObject({ xp: 15 + 60 + 80 + 40, level: 2 });
  }
  expect((await ann.call(BATTLE)).unlocked).toEqual([]);
  await hall.expectCleanAudit();
});

test("an early medal gives way to a file that has its id, or has removed its stat", async () => {
  const achievements = {
    adventure_tracker: { name: "Mine", on: "daily_claimed" },
    veteran: { name: "Veteran", on: "daily_claimed", aliases: ["adventure_contender"] },
    adventure_first_victory: { name: "Renamed" },
    adventure_on_a_roll: null,
  };
  const hall = await openHall({ content: { achievements, stats: { zoo_kinds: null } } });
  const all = (await hall.engine.content("default")).achievements;
  const early = [...all.values()].filter(({ id }) => id.startsWith("adventure_"));
  expect(Object.fromEntries(early.map(({ name, stat }) => [name.en, stat]))).toEqual({
    Renamed: "battles_won",
    "Fresh Tracks": "hunts",
    Torchbearer: "deepest_floor",
    Mine: undefined,
  });
});
