import { z } from "zod";
import { defineDocument, MINT, owns, quickRecord, settingsOf } from "../../engine/index.ts";
import type { CommandContext, Content, Item, QueryContext } from "../../engine/index.ts";
import { playerKey } from "../../engine/index.ts";
import { animalOf, changeZoo, discovered, newcomer, zooScore } from "./rules/adventurer.ts";
import type { Loot } from "./rules/catches.ts";
import { TEAM_SIZE, teamStrength, withWholeTeam, withOwnWeapons } from "./rules/team.ts";
import { settings } from "./settings.ts";
import type { Catch, Haul } from "./views.ts";
import { WEAPON_SLOT } from "./weapons.ts";

const Count = z.int().nonnegative();
const isCount = (count: number): boolean => Number.isSafeInteger(count) && count >= 0;
const Tally = z.object({ day: z.int(), count: Count });
const Ids = z.array(z.string());

const Adventurer = z.object({
  /** A kind stays here, with its experience, when the last of it is sold. */
  zoo: quickRecord<{ count: number; xp: number }>(
    (kind) => isCount(kind?.count) && isCount(kind.xp),
  ),
  team: z.array(z.object({ animal: z.string(), weapon: z.string().nullable() })).length(TEAM_SIZE),
  lootboxes: Count,
  /** The day of the last claim, and the streak that it made. */
  daily: Tally,
  hunts: Tally,
  wins: Tally,
  run: z
    .object({ floor: Count, loot: z.object({ coins: Count, animals: Ids, weapons: Ids }) })
    .nullable(),
});
export type Adventurer = z.output<typeof Adventurer>;

/** Every team, by its strength. */
export const TEAM_LIST = "adventure:teams";

export const adventurers = defineDocument<Adventurer>({
  kind: "adventurer",
  version: 1,
  schema: Adventurer,
  listings(adventurer, _player, content) {
    const rules = settingsOf(content, settings);
    return [[TEAM_LIST, teamStrength(rules, withWholeTeam(rules, adventurer))]];
  },
});

/** What a deleted player had used up of their last days, in case the same id comes back. */
export const claims = defineDocument({
  kind: "adventure_claims",
  version: 1,
  schema: Adventurer.pick({ daily: true, hunts: true, wins: true }),
});

/** Someone who has not played yet has the starter team. */
export async function loadAdventurer(ctx: QueryContext, player = ctx.player): Promise<Adventurer> {
  const rules = ctx.settings(settings);
  const stored = await ctx.get(adventurers, player);
  if (!stored) return { ...newcomer(rules), ...(await ctx.get(claims, player)) };
  // Staff can take a weapon away, and no event tells of that.
  return withOwnWeapons(withWholeTeam(rules, stored), await ownedWeapons(ctx, player));
}

const armouries = new WeakMap<Content, Item[]>();

/** Every hunt and battle asks, so the catalog is searched once. */
export function weaponsOf(content: Content): Item[] {
  let weapons = armouries.get(content);
  if (!weapons) {
    weapons = [...content.items.values()].filter(({ slot }) => slot === WEAPON_SLOT);
    armouries.set(content, weapons);
  }
  return weapons;
}

export async function ownedWeapons(ctx: QueryContext, player = ctx.player): Promise<string[]> {
  const subject = await ctx.subject(playerKey(player));
  return weaponsOf(ctx.content).flatMap((item) => (owns(subject, item) ? item.id : []));
}

export async function droppableWeapons(ctx: QueryContext): Promise<Item[]> {
  const subject = await ctx.subject();
  return weaponsOf(ctx.content).filter((item) => !item.retired && !owns(subject, item));
}

export const payCoins = (ctx: CommandContext, amount: number, reason: string): Promise<void> =>
  ctx.transfer({ from: MINT, to: ctx.self, currency: "coins", amount, reason });

/** The only way into the zoo, so that achievements see an animal from any source. */
export async function gainAnimal(
  ctx: CommandContext,
  animal: string,
  source: string,
  count = 1,
): Promise<Catch> {
  const rules = ctx.settings(settings);
  const before = await loadAdventurer(ctx);
  const after = changeZoo(before, animal, { count });
  ctx.put(adventurers, ctx.player, after);

  const { rarity } = animalOf(rules, animal);
  const zoo = { kinds: discovered(rules, after).length, score: zooScore(rules, after) };
  ctx.emit("animal_gained", { animal, rarity, source, count, ...zoo });
  return { animal, rarity, first: !before.zoo[animal] };
}

/** Loot can wait in a dungeon while the content changes, or while its weapon is bought. */
export async function gainLoot(ctx: CommandContext, loot: Loot, source: string): Promise<Haul> {
  const haul: Haul = { coins: loot.coins, animals: [], weapons: [] };
  await payCoins(ctx, loot.coins, source);
  for (const id of loot.animals) {
    if (ctx.settings(settings).animals[id]) haul.animals.push(await gainAnimal(ctx, id, source));
  }
  for (const id of loot.weapons) {
    if (ctx.content.items.has(id) && (await ctx.grantItem(id))) haul.weapons.push(id);
  }
  return haul;
}
