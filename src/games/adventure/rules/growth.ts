import type { Rules } from "../settings.ts";
import type { Adventurer } from "../state.ts";
import type { Growth } from "../views.ts";
import { animalOf, changeZoo } from "./adventurer.ts";
import { animalLevelOf } from "./team.ts";

/** Puts an animal in the zoo. A duplicate also makes its kind grow, a rarer kind by more. */
export function takeIn(
  rules: Rules,
  before: Adventurer,
  animal: string,
): { adventurer: Adventurer; growth: Growth | null } {
  const known = before.zoo[animal];
  const from = known && animalLevelOf(rules, known.xp);
  const rank = Object.keys(rules.rarities).indexOf(animalOf(rules, animal).rarity) + 1;
  const xp = from?.needed ? rules.levels.duplicateXp * rank : 0;
  const adventurer = changeZoo(before, animal, { count: 1, xp });
  if (!known || !from || xp === 0) return { adventurer, growth: null };
  const to = animalLevelOf(rules, known.xp + xp);
  return { adventurer, growth: { xp, ...to, levelledUp: to.level > from.level } };
}
