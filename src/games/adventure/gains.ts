import { ITEM, type CommandContext } from "guildhall/sdk";
import { animalOf, changeZoo, discovered, zooScore } from "./rules/adventurer.ts";
import type { Loot } from "./rules/catches.ts";
import { takeIn } from "./rules/growth.ts";
import { adventureSettings } from "./settings.ts";
import { adventurers, loadAdventurer } from "./state.ts";
import type { Catch, Haul } from "./views.ts";

/**
 * The only way into the zoo, so that achievements see an animal from any source.
 * @param granted How many staff give. They were not caught, so their kind does not grow.
 */
export async function gainAnimal(
  ctx: CommandContext,
  animal: string,
  source: string,
  granted?: number,
): Promise<Catch> {
  const rules = ctx.settings(adventureSettings);
  const before = await loadAdventurer(ctx);
  const count = granted ?? 1;
  const { adventurer: after, growth } = granted
    ? { adventurer: changeZoo(before, animal, { count }), growth: null }
    : takeIn(rules, before, animal);
  ctx.put(adventurers, ctx.player, after);

  const { rarity } = animalOf(rules, animal);
  const zoo = { kinds: discovered(rules, after).length, score: zooScore(rules, after) };
  ctx.emit("animal_gained", { animal, rarity, source, count, ...zoo });
  return { animal, rarity, first: !before.zoo[animal], growth };
}

/** Loot can wait in a dungeon while the content changes, or while its weapon is bought. */
export async function gainLoot(ctx: CommandContext, loot: Loot, source: string): Promise<Haul> {
  const haul: Haul = { coins: loot.coins, animals: [], weapons: [] };
  await ctx.give({ coins: loot.coins }, { reason: source });
  for (const id of loot.animals) {
    if (ctx.settings(adventureSettings).animals[id])
      haul.animals.push(await gainAnimal(ctx, id, source));
  }
  for (const id of loot.weapons) {
    const gained = await ctx.give({ [ITEM + id]: 1 }, { reason: source });
    if (gained[ITEM + id]) haul.weapons.push(id);
  }
  return haul;
}
