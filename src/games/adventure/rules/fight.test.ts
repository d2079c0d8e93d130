import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../../common/random.ts";
import { adventureSettings } from "../settings.ts";
import { wildTeam } from "./battle.ts";
import { fight } from "./fight.ts";
import { fighterOf, animalLevelOf, strengthOf } from "./team.ts";

const rules = adventureSettings.schema.parse(adventureSettings.defaults);

const steady = { ...rules.combat, spread: 0, criticalChance: 0, criticalFactor: 2, rounds: 1 };
const plain = { health: 100, attack: 40, defence: 40, speed: 10, effects: {} };

// A plain blow is 20. The generator always gives 0, so the first foe is struck, and chances hit.
test.each([
  { ours: {}, theirs: {}, health: [60, 80, 100] },
  { ours: { critical: 1 }, theirs: {}, health: [60, 60, 100] },
  { ours: { pierce: 100 }, theirs: {}, health: [60, 60, 100] },
  { ours: { splash: 50 }, theirs: {}, health: [60, 80, 90] },
  { ours: { stun: 1 }, theirs: {}, health: [80, 80, 100] },
  { ours: { dodge: 1 }, theirs: {}, health: [100, 80, 100] },
  { ours: { thorns: 50 }, theirs: {}, health: [60, 70, 90] },
  { ours: {}, theirs: { drain: 50 }, health: [60, 90, 100] },
  { ours: {}, theirs: { mend: 25 }, health: [60, 90, 100] },
])("$ours against two with $theirs leaves $health", ({ ours, theirs, health }) => {
  const foe = { ...plain, effects: theirs };
  const { turns, won } = fight(steady, [{ ...plain, effects: ours }], [foe, foe], () => 0);
  expect(turns.at(-1).health).toEqual(health);
  expect(won).toBe(false);
});

test("challengers open the fight, and then the fastest go first", () => {
  const { turns } = fight({ ...steady, rounds: 2 }, [plain], [{ ...plain, speed: 11 }], () => 0);
  expect(turns.map(({ actor }) => actor)).toEqual([0, 1, 1, 0]);
});

const team = fc.array(
  fc
    .tuple(
      fc.constantFrom(...Object.keys(rules.animals)),
      fc.constantFrom(null, ...Object.keys(rules.weapons)),
      fc.integer({ min: 1, max: 50 }),
    )
    .map(([animal, weapon, level]) => fighterOf(rules, { animal, weapon }, level)),
  { minLength: 1, maxLength: 3 },
);

test("in any fight the fallen stay down, and the log shows who won", () => {
  const property = fc.property(team, team, fc.nat(), (ours, theirs, seed) => {
    const { turns, won } = fight(rules.combat, ours, theirs, seededRandom(seed));
    const full = [...ours, ...theirs].map(({ health }) => health);
    let before = full;
    for (const { actor, target, health } of turns) {
      expect(before[actor] > 0 && before[target] > 0).toBe(true);
      const possible = (left, at) =>
        Number.isInteger(left) && left >= 0 && left <= (before[at] > 0 ? full[at] : 0);
      expect(health.every(possible)).toBe(true);
      before = health;
    }
    expect(won).toBe(before.slice(ours.length).every((left) => left === 0));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("a generated team has the strength that was asked for", () => {
  const property = fc.property(fc.integer({ min: 90, max: 5000 }), fc.nat(), (strength, seed) => {
    const wild = wildTeam(rules, strength, seededRandom(seed));
    expect(new Set(wild.map(({ animal }) => animal)).size).toBe(3);
    expect(Math.abs(strengthOf(rules, wild) / strength - 1)).toBeLessThan(0.03);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [19, { level: 1, into: 19, needed: 20 }],
  [20, { level: 2, into: 0, needed: 40 }],
  [1e9, { level: 50, into: 0, needed: 0 }],
])("%i experience is %o", (xp, level) => expect(animalLevelOf(rules, xp)).toEqual(level));
