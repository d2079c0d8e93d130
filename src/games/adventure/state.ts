import { defineDocument, inventory, playerKey, schemas, settingsOf, timesAt } from "guildhall/sdk";
import { z, type Content, type Item, type QueryContext } from "guildhall/sdk";
import { newcomer } from "./rules/adventurer.ts";
import { TEAM_SIZE, teamStrength, withWholeTeam, withOwnWeapons } from "./rules/team.ts";
import { adventureSettings } from "./settings.ts";
import { FighterView } from "./views.ts";
import { WEAPON_SLOT } from "./weapons.ts";

const Count = z.int().nonnegative();
const isCount = (count: number): boolean => Number.isSafeInteger(count) && count >= 0;
const DailyCount = z.object({ day: z.int(), count: Count });
const Ids = z.array(z.string());

const Adventurer = z.object({
  /** A kind stays here, with its experience, when the last of it is sold. */
  zoo: schemas
    .quickRecord<{ count: number; xp: number }>((kind) => isCount(kind?.count) && isCount(kind.xp))
    .meta({ type: "object" }),
  team: z.array(z.object({ animal: z.string(), weapon: z.string().nullable() })).length(TEAM_SIZE),
  lootboxes: Count,
  /** The day of the last claim, and the streak that it made. */
  daily: DailyCount,
  hunts: DailyCount,
  wins: DailyCount,
  run: z
    .object({ floor: Count, loot: z.object({ coins: Count, animals: Ids, weapons: Ids }) })
    .nullable(),
  /** The opponent of the next battle, and the strength that it was drawn for. */
  scouted: z
    .object({ rival: z.string().nullable(), foes: z.array(FighterView), strength: z.number() })
    .optional(),
});
export type Adventurer = z.output<typeof Adventurer>;

/** Every team, by its strength. */
export const TEAM_LIST = "adventure:teams";

export const adventurers = defineDocument<Adventurer>({
  kind: "adventurer",
  version: 1,
  correctClock: timesAt({ days: ["daily.day", "hunts.day", "wins.day"] }),
  schema: Adventurer,
  listings(adventurer, _player, content) {
    const rules = settingsOf(content, adventureSettings);
    return [[TEAM_LIST, teamStrength(rules, withWholeTeam(rules, adventurer))]];
  },
});

/** What a deleted player had used up of their last days, in case the same id comes back. */
export const claims = defineDocument({
  kind: "adventure_claims",
  version: 1,
  correctClock: timesAt({ days: ["daily.day", "hunts.day", "wins.day"] }),
  schema: Adventurer.pick({ daily: true, hunts: true, wins: true }),
});

/** Someone who has not played yet has the starter team. */
export async function loadAdventurer(ctx: QueryContext, player = ctx.player): Promise<Adventurer> {
  const rules = ctx.settings(adventureSettings);
  const stored = await ctx.get(adventurers, player);
  if (!stored) return { ...newcomer(rules), ...(await ctx.get(claims, player)) };
  // Staff can take a weapon away, and no event tells of that.
  return withOwnWeapons(withWholeTeam(rules, stored), await ownedWeapons(ctx, player));
}

const armouries = new WeakMap<Content["items"], Item[]>();

/** Every hunt and battle asks, so the catalog is searched once. */
export function weaponsOf(content: Content): Item[] {
  let weapons = armouries.get(content.items);
  if (!weapons) {
    weapons = [...content.items.values()].filter(({ slot }) => slot === WEAPON_SLOT);
    armouries.set(content.items, weapons);
  }
  return weapons;
}

export async function ownedWeapons(ctx: QueryContext, player = ctx.player): Promise<string[]> {
  const subject = await ctx.subject(playerKey(player));
  return weaponsOf(ctx.content).flatMap((item) => (inventory.owns(subject, item) ? item.id : []));
}

export async function droppableWeapons(ctx: QueryContext): Promise<Item[]> {
  const subject = await ctx.subject();
  return weaponsOf(ctx.content).filter((item) => !item.retired && !inventory.owns(subject, item));
}
