import { chance, ok, pick, pickWeighted, refuse, type Random, type Result } from "guildhall/rules";
import type { Rules } from "../settings.ts";
import type { Adventurer } from "../state.ts";
import { countOn, oneMore } from "./adventurer.ts";

/** What a player is about to be given. */
export interface Loot {
  coins: number;
  animals: string[];
  weapons: string[];
}

/** The weapons that a player lacks, which alone can drop. */
export type Droppable = readonly { id: string; rarity: string }[];

const animalOfRarity = (rules: Rules, rarity: string, random: Random): string =>
  pick(
    random,
    Object.keys(rules.animals).filter((id) => rules.animals[id]?.rarity === rarity),
  );

function drawAnimal(rules: Rules, odds: "hunt" | "lootbox", random: Random): string {
  const rarities = Object.entries(rules.rarities);
  const [rarity] = pickWeighted(random, rarities, ([, figures]) => figures[odds]);
  return animalOfRarity(rules, rarity, random);
}

export function drawLoot(
  rules: Rules,
  { coins = 0, animals, weaponChance }: { coins?: number; animals: number; weaponChance: number },
  droppable: Droppable,
  random: Random,
): Loot {
  const weightOf = ({ rarity }: Droppable[number]): number => rules.rarities[rarity]?.weapon ?? 0;
  const drops = droppable.some((weapon) => weightOf(weapon) > 0) && chance(random, weaponChance);
  return {
    coins,
    animals: Array.from({ length: animals }, () => drawAnimal(rules, "lootbox", random)),
    weapons: drops ? [pickWeighted(random, droppable, weightOf).id] : [],
  };
}

export const huntCost = ({ hunt }: Rules, coins: number): number =>
  coins < hunt.cost ? 0 : hunt.cost;

export const freshHuntsLeft = (rules: Rules, { hunts }: Adventurer, today: number): number =>
  Math.max(0, rules.hunt.freshPerDay - countOn(hunts, today));

/**
 * Past the day's fresh hunts, a kind that the player knows gets away and leaves one of the lowest
 * rarity. So collecting goes on at the full odds, while farming coins does not.
 */
export function hunt(
  rules: Rules,
  before: Adventurer,
  today: number,
  random: Random,
): { adventurer: Adventurer; animal: string; lootbox: boolean } {
  const fresh = freshHuntsLeft(rules, before, today) > 0;
  const drawn = drawAnimal(rules, "hunt", random);
  const [lowest = ""] = Object.keys(rules.rarities);
  const animal = fresh || !before.zoo[drawn] ? drawn : animalOfRarity(rules, lowest, random);
  const lootbox = fresh && chance(random, rules.hunt.lootboxChance);
  const lootboxes = before.lootboxes + Number(lootbox);
  const adventurer = { ...before, lootboxes, hunts: oneMore(before.hunts, today) };
  return { adventurer, animal, lootbox };
}

export function openLootbox(
  rules: Rules,
  before: Adventurer,
  droppable: Droppable,
  random: Random,
): Result<{ adventurer: Adventurer; loot: Loot }> {
  if (before.lootboxes === 0) return refuse("no_lootbox");
  const adventurer = { ...before, lootboxes: before.lootboxes - 1 };
  return ok({ adventurer, loot: drawLoot(rules, rules.lootbox, droppable, random) });
}
