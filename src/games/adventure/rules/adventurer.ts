import type { Rules } from "../settings.ts";
import type { Adventurer } from "../state.ts";

export type Animal = Rules["animals"][string];

/** How often something was done on one day. */
export type DailyCount = Adventurer["hunts"];

const NEVER: DailyCount = { day: 0, count: 0 };

export const countOn = (tally: DailyCount, day: number): number =>
  tally.day >= day ? tally.count : 0;

export const oneMore = (tally: DailyCount, day: number): DailyCount => ({
  day: Math.max(day, tally.day),
  count: countOn(tally, day) + 1,
});

export function animalOf(rules: Rules, id: string): Animal {
  const animal = rules.animals[id];
  if (!animal) throw new Error(`There is no animal "${id}"`);
  return animal;
}

export const priceOf = (rules: Rules, id: string): number =>
  rules.rarities[animalOf(rules, id).rarity]?.price ?? 0;

/** Everyone begins with a team, so that they can fight at once and sell their first catch. */
export const newcomer = ({ starters }: Rules): Adventurer => ({
  zoo: Object.fromEntries(starters.map((id) => [id, { count: 1, xp: 0 }])),
  team: starters.map((animal) => ({ animal, weapon: null })),
  lootboxes: 0,
  daily: NEVER,
  hunts: NEVER,
  wins: NEVER,
  run: null,
});

/** Every kind that was ever caught and still exists, even if none is held now. */
export const discovered = (rules: Rules, { zoo }: Adventurer): string[] =>
  Object.keys(rules.animals).filter((id) => zoo[id]);

export const zooScore = (rules: Rules, adventurer: Adventurer): number =>
  discovered(rules, adventurer).reduce((score, id) => score + priceOf(rules, id), 0);

/** A kind keeps its level when its last animal is sold. */
export function changeZoo(
  adventurer: Adventurer,
  animal: string,
  { count = 0, xp = 0 }: { count?: number; xp?: number },
): Adventurer {
  const before = adventurer.zoo[animal] ?? { count: 0, xp: 0 };
  const after = { count: before.count + count, xp: before.xp + xp };
  return { ...adventurer, zoo: { ...adventurer.zoo, [animal]: after } };
}
