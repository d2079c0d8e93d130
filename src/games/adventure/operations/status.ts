import { cooldowns, inventory, query, schemas, toInstant, z, streakOn } from "guildhall/sdk";
import { playerKey, type QueryContext } from "guildhall/sdk";
import { discovered, priceOf, zooScore } from "../rules/adventurer.ts";
import { battlePay, fullPayLeft, scoutedFoes } from "../rules/battle.ts";
import { freshHuntsLeft, huntCost } from "../rules/catches.ts";
import { dailyReward } from "../rules/daily.ts";
import { dangerOf, DANGERS } from "../rules/dungeon.ts";
import { lotsOf, totalOf } from "../rules/sale.ts";
import { buildOf, BUILDS } from "../rules/tactics.ts";
import { fieldMember, fieldTeam, animalLevelOf, strengthOf } from "../rules/team.ts";
import { teamStrength, withBestTeam } from "../rules/team.ts";
import { Effects, adventureSettings } from "../settings.ts";
import { adventurers, loadAdventurer, ownedWeapons, weaponsOf, type Adventurer } from "../state.ts";
import { DailyView, FighterView, Haul, ScoutedView, StatsView, viewLoot } from "../views.ts";

/** The team of a rival who has since been deleted is shown as a generated one. */
export async function viewScouted(ctx: QueryContext, me: Adventurer): Promise<ScoutedView | null> {
  const foes = scoutedFoes(ctx.settings(adventureSettings), me);
  if (!foes) return null;
  const id = me.scouted?.rival;
  const [subject] = id ? await ctx.subjects([playerKey(id)]) : [];
  return { foes, rival: id && subject ? { id, name: subject.name } : null };
}

const ReadyAt = schemas.Instant.nullable().describe("Null when it can be done now.");

const AdventureView = z.object({
  dayEndsAt: schemas.Instant.describe("When the day's fresh hunts and full pay begin again."),
  daily: z.object({
    readyAt: ReadyAt,
    streak: z.int(),
    next: DailyView,
    week: z.array(DailyView).describe("The stretch of the streak that ends in the next cash."),
  }),
  hunt: z.object({ readyAt: ReadyAt, cost: z.int(), freshLeft: z.int() }),
  battle: z.object({
    readyAt: ReadyAt,
    streak: z.int(),
    bestStreak: z.int(),
    pay: z.int(),
    fullPayLeft: z.int(),
    scouted: ScoutedView.nullable().describe("The next opponent, once it has been scouted."),
  }),
  dungeon: z.object({
    readyAt: ReadyAt,
    floors: z.array(
      z.object({
        danger: z.enum(DANGERS),
        coins: z.int(),
        animals: z.int(),
        weaponChance: z.number(),
      }),
    ),
    run: z.object({ floor: z.int(), loot: Haul }).nullable(),
  }),
  lootboxes: z.int(),
  zoo: z.array(
    z.object({
      animal: z.string(),
      count: z.int(),
      spare: z.int().describe("How many can be sold."),
      level: z.int(),
      xp: z.int().describe("Gained since this level began."),
      xpNeeded: z.int(),
      strength: z.int(),
    }),
  ),
  zooScore: z.int(),
  duplicates: z.object({ count: z.int(), coins: z.int() }),
  team: z.array(FighterView.extend({ xp: z.int(), xpNeeded: z.int() })),
  strength: z.int(),
  bestStrength: z.int().describe("What the best team that the player could field would have."),
  weapons: z.array(z.string()),
  aura: z
    .object({ id: z.string(), colors: z.array(z.string()), effects: z.array(z.string()) })
    .nullable(),
});

export const readAdventure = query({
  name: "read_adventure",
  summary: "Reads a player's zoo, team and dungeon run, and when each action is next ready.",
  route: "GET /v1/players/{id}/adventure",
  access: "self",
  uses: [adventurers],
  result: AdventureView,
  async run(ctx) {
    const rules = ctx.settings(adventureSettings);
    const subject = await ctx.subject();
    const me = await loadAdventurer(ctx);
    const weapons = await ownedWeapons(ctx);
    const today = ctx.today.number;
    const ready = (action: "hunt" | "battle" | "dungeon"): string | null => {
      const at = cooldowns.readyAt(subject, action, rules[action].cooldownSeconds, ctx.now);
      return at === undefined ? null : toInstant(at);
    };

    const { count: streak, claimed } = streakOn(today, me.daily);
    const weekLength = Math.min(rules.daily.cashEvery, 7);
    const weekStart = Math.floor((claimed ? streak - 1 : streak) / weekLength) * weekLength;
    function progressOf(animal: string): { xp: number; xpNeeded: number } {
      const { into, needed } = animalLevelOf(rules, me.zoo[animal]?.xp ?? 0);
      return { xp: into, xpNeeded: needed };
    }
    const duplicates = lotsOf(rules, me, { duplicates: true });
    const spare = new Map(lotsOf(rules, me, {}).map(({ animal, count }) => [animal, count]));
    const aura = inventory.wornItem(ctx.content, subject, "aura");
    return {
      dayEndsAt: toInstant(ctx.today.endsAt),
      daily: {
        readyAt: claimed ? toInstant(ctx.today.endsAt) : null,
        streak,
        next: dailyReward(rules, streak + 1),
        week: Array.from({ length: weekLength }, (_, day) =>
          dailyReward(rules, weekStart + day + 1),
        ),
      },
      hunt: {
        readyAt: ready("hunt"),
        cost: huntCost(rules, await ctx.balance("coins")),
        freshLeft: freshHuntsLeft(rules, me, today),
      },
      battle: {
        readyAt: ready("battle"),
        streak: subject.stats.battle_streak ?? 0,
        bestStreak: subject.stats.best_battle_streak ?? 0,
        pay: battlePay(rules, me, today),
        fullPayLeft: fullPayLeft(rules, me, today),
        scouted: await viewScouted(ctx, me),
      },
      dungeon: {
        readyAt: ready("dungeon"),
        floors: rules.dungeon.floors.map((floor, index) => ({
          ...floor,
          danger: dangerOf(rules, me, index + 1),
        })),
        run: me.run && { floor: me.run.floor, loot: viewLoot(rules, me, me.run.loot) },
      },
      lootboxes: me.lootboxes,
      zoo: discovered(rules, me).map((animal) => {
        const fighter = fieldMember(rules, me, { animal, weapon: null });
        return {
          animal,
          count: me.zoo[animal]?.count ?? 0,
          spare: spare.get(animal) ?? 0,
          level: fighter.level,
          ...progressOf(animal),
          strength: strengthOf(rules, [fighter]),
        };
      }),
      zooScore: zooScore(rules, me),
      duplicates: { count: totalOf(duplicates, "count"), coins: totalOf(duplicates, "coins") },
      team: fieldTeam(rules, me).map((fighter) => ({ ...fighter, ...progressOf(fighter.animal) })),
      strength: teamStrength(rules, me),
      bestStrength: teamStrength(rules, withBestTeam(rules, me, weapons)),
      weapons,
      aura: aura?.look.colors.length ? { id: aura.id, ...aura.look } : null,
    };
  },
});

const Entry = z.object({ id: z.string(), name: z.string(), rarity: z.string(), icon: z.string() });

const Almanac = z.object({
  rarities: z.array(z.object({ id: z.string(), color: z.string(), huntChance: z.number() })),
  animals: z.array(Entry.extend({ ...StatsView.shape, price: z.int(), build: z.enum(BUILDS) })),
  weapons: z.array(
    Entry.extend({
      effects: Effects,
      prices: z.array(schemas.Price),
    }),
  ),
});

export const readAlmanac = query({
  name: "read_almanac",
  summary: "Lists Adventure's animals, weapons and odds.",
  route: "GET /v1/adventure",
  access: "member",
  result: Almanac,
  async run(ctx) {
    const { content, locale } = ctx;
    const rules = ctx.settings(adventureSettings);
    const weapons = [];
    for (const item of weaponsOf(content)) {
      weapons.push({
        id: item.id,
        name: item.name[locale],
        rarity: item.rarity,
        icon: item.look.icon ?? "crossed-swords",
        effects: rules.weapons[item.id]?.effects ?? {},
        prices: await ctx.prices(item),
      });
    }
    const weights = Object.values(rules.rarities).reduce((sum, { hunt }) => sum + hunt, 0);
    return {
      rarities: Object.entries(rules.rarities).map(([id, { hunt }]) => ({
        id,
        color: content.rarities.get(id)?.color ?? "#ffffff",
        huntChance: hunt / weights,
      })),
      animals: Object.entries(rules.animals).map(([id, animal]) => ({
        ...animal,
        id,
        name: animal.name[locale],
        price: priceOf(rules, id),
        build: buildOf(animal),
      })),
      weapons,
    };
  },
});
