import { defineSettings, schemas, z } from "guildhall/sdk";
import { animals } from "./animals.ts";
import { EFFECTS } from "./rules/fight.ts";
import { TEAM_SIZE } from "./rules/team.ts";
import { weaponFigures } from "./weapons.ts";

const Count = z.int().nonnegative().max(1e9);
const Positive = Count.min(1);
const Chance = z.number().min(0).max(1);
const Weight = z.number().nonnegative().max(1e6);
const Seconds = z.number().nonnegative().max(1e9);

export const Effects = z.partialRecord(z.enum(EFFECTS), Positive.max(1000));

const Rarity = z.strictObject({
  price: Count.describe("What one animal sells for, and adds to the zoo score."),
  hunt: Weight.describe("The weight of this rarity in a hunt."),
  lootbox: Weight.describe("The weight of this rarity in a lootbox."),
  weapon: Weight.describe("The weight of each weapon of this rarity in a drop."),
});

const Animal = z.strictObject({
  name: schemas.Wording.describe("What the animal is called."),
  rarity: schemas.ContentId.describe("The id of its rarity."),
  icon: z.string(),
  emoji: z.string().default("🐾").describe("It stands for the animal in chat."),
  health: Positive.describe("Its health at level 1."),
  attack: Positive.describe("Its attack at level 1."),
  defence: Positive.describe("Its defence at level 1."),
  speed: Positive.describe("Its speed at level 1."),
});

const Figures = z.strictObject({
  rarities: z.record(schemas.ContentId, Rarity),
  animals: z.record(schemas.ContentId, Animal),
  weapons: z.record(
    schemas.ContentId,
    z.strictObject({
      emoji: z.string().default("⚔️").describe("It stands for the weapon in chat."),
      effects: Effects.describe("The weapon's points in a combat effect."),
    }),
  ),
  starters: z
    .array(schemas.ContentId)
    .length(TEAM_SIZE)
    .describe("The animals of a new player's team."),
  daily: z.strictObject({
    coins: Count.describe("The coins for the first day of a streak."),
    perDay: Count.describe("Added for each earlier day of the streak."),
    mostCoins: Count.describe("The most coins for one day, however long the streak."),
    cash: Count.describe("The cash that comes with every cashEvery-th day of a streak."),
    cashEvery: Positive.describe("How many days of a streak earn the cash."),
  }),
  hunt: z.strictObject({
    cost: Count.describe("The coins that a hunt costs."),
    cooldownSeconds: Seconds.describe("The wait between two hunts."),
    lootboxChance: Chance.describe("How often a hunt also finds a lootbox."),
    freshPerDay: Count.describe("Later hunts of the day find only new or Common animals."),
  }),
  lootbox: z.strictObject({
    animals: Positive.max(10).describe("How many animals a lootbox holds."),
    weaponChance: Chance.describe("How often a lootbox also holds a weapon."),
  }),
  levels: z.strictObject({
    max: Positive.max(1000).describe("The highest level of an animal."),
    xpStep: Positive.describe("Going from level l to the next takes xpStep × l."),
    growth: Weight.max(10).describe("What each level adds to every stat, as a share of level 1."),
    duplicateXp: Count.describe("The XP that a duplicate gives its kind, times its rarity's rank."),
  }),
  combat: z.strictObject({
    spread: Chance.describe("How far a blow strays from its average."),
    criticalChance: Chance.describe("How often a blow is critical."),
    criticalFactor: z
      .number()
      .min(1)
      .max(100)
      .describe("What a critical blow multiplies its damage by."),
    rounds: Positive.max(100).describe("A challenger who has not won by then loses."),
    worth: z
      .partialRecord(z.enum(EFFECTS), Weight)
      .describe("The percent of strength that one point of an effect is rated at."),
  }),
  battle: z.strictObject({
    cooldownSeconds: Seconds.describe("The wait between two battles."),
    coins: Count.describe("The coins for a won battle, at full pay."),
    fullPayPerDay: Count.describe("How many wins a day get full pay."),
    laterCoins: Count.describe("The coins for each later win of the day."),
    animalXp: z
      .strictObject({ win: Count, loss: Count })
      .describe("The XP that each animal gets for a battle."),
    playerXp: z
      .strictObject({ win: Count, loss: Count })
      .describe("The XP that the player gets for a battle."),
    rivalChance: Chance.describe("How often another player's team is looked for."),
    rivalRange: Chance.describe("How far a rival may stray from the opponent's strength."),
    opening: z
      .number()
      .positive()
      .max(100)
      .describe("A starter team's opponent, as a share of itself."),
    keepingUp: Chance.describe("Opponents grow as the team's growth to this power."),
    tacticEdge: Chance.describe("How much harder blows land for the side that a tactic favours."),
  }),
  dungeon: z.strictObject({
    cooldownSeconds: Seconds.describe("The wait between two runs."),
    floors: z
      .array(
        z.strictObject({
          strength: z.number().positive().describe("As a share of a battle's opponent."),
          coins: Count,
          animals: Count.max(3).default(0),
          weaponChance: Chance.default(0),
        }),
      )
      .min(1)
      .max(20)
      .describe("Each floor's opponent and loot, from the first down."),
    animalXp: Count.describe("The XP that each animal gets for a cleared floor."),
    playerXp: Count.describe("The XP that the player gets for a cleared floor."),
  }),
});

export type Rules = z.output<typeof Figures>;

function checkReferences(rules: Rules, ctx: z.RefinementCtx): void {
  const complain = (message: string, ...path: string[]): void =>
    ctx.addIssue({ code: "custom", message, path });
  const all = Object.entries(rules.animals);
  for (const [id, { rarity }] of all) {
    if (!rules.rarities[rarity]) complain(`no rarity "${rarity}"`, "animals", id, "rarity");
  }
  for (const id of Object.keys(rules.rarities)) {
    if (!all.some(([, { rarity }]) => rarity === id)) complain("it has no animal", "rarities", id);
  }
  for (const odds of ["hunt", "lootbox"] as const) {
    const possible = Object.values(rules.rarities).some((rarity) => rarity[odds] > 0);
    if (!possible) complain(`no rarity has any ${odds} odds`, "rarities");
  }
  if (new Set(rules.starters.filter((id) => rules.animals[id])).size < TEAM_SIZE) {
    complain(`name ${TEAM_SIZE} different animals`, "starters");
  }
}

export const adventureSettings = defineSettings({
  id: "adventure",
  // prettier-ignore
  labels: {
    "daily.coins": { en: "Daily reward", fa: "جایزهٔ روزانه" },
    "daily.perDay": { en: "Daily reward: bonus for each day of a streak", fa: "جایزهٔ روزانه: پاداش هر روز پیاپی" },
    "daily.mostCoins": { en: "Largest daily reward", fa: "سقف جایزهٔ روزانه" },
    "hunt.cost": { en: "Cost of a hunt", fa: "هزینهٔ شکار" },
    "hunt.cooldownSeconds": { en: "Hunt cooldown", fa: "زمان انتظار شکار" },
    "hunt.lootboxChance": { en: "Chance of a lootbox on a hunt", fa: "شانس جعبهٔ جایزه در شکار" },
    "hunt.freshPerDay": { en: "Hunts a day at full odds", fa: "شمار شکار روزانه با شانس کامل" },
    "battle.cooldownSeconds": { en: "Battle cooldown", fa: "زمان انتظار نبرد" },
    "battle.coins": { en: "Pay for a won battle", fa: "پاداش پیروزی در نبرد" },
    "battle.fullPayPerDay": { en: "Battles a day at full pay", fa: "شمار نبرد روزانه با پاداش کامل" },
    "dungeon.cooldownSeconds": { en: "Dungeon cooldown", fa: "زمان انتظار سیاه‌چال" },
  },
  schema: Figures.superRefine(checkReferences),
  names: (rules) =>
    Object.fromEntries(
      Object.entries(rules.animals).map(([id, { name }]) => [`animal.${id}`, name]),
    ),
  defaults: {
    rarities: {
      common: { price: 10, hunt: 58.9, lootbox: 30, weapon: 40 },
      uncommon: { price: 20, hunt: 25, lootbox: 44, weapon: 25 },
      rare: { price: 50, hunt: 10, lootbox: 18, weapon: 12 },
      epic: { price: 150, hunt: 4, lootbox: 5.5, weapon: 6 },
      mythic: { price: 400, hunt: 1.5, lootbox: 1.8, weapon: 3 },
      legendary: { price: 1500, hunt: 0.5, lootbox: 0.588, weapon: 1 },
      fabled: { price: 8000, hunt: 0.09, lootbox: 0.1, weapon: 0.3 },
      boundless: { price: 50_000, hunt: 0.01, lootbox: 0.012, weapon: 0.1 },
    },
    animals,
    weapons: weaponFigures,
    starters: ["hound", "alley_cat", "hedgehog"],
    daily: { coins: 500, perDay: 25, mostCoins: 1000, cash: 25, cashEvery: 7 },
    hunt: { cost: 10, cooldownSeconds: 15, lootboxChance: 0.04, freshPerDay: 100 },
    lootbox: { animals: 3, weaponChance: 0.2 },
    levels: { max: 50, xpStep: 20, growth: 0.04, duplicateXp: 20 },
    combat: {
      spread: 0.3,
      criticalChance: 0.1,
      criticalFactor: 1.8,
      rounds: 30,
      worth: {
        critical: 0.27,
        pierce: 0.17,
        splash: 0.55,
        stun: 0.3,
        drain: 0.25,
        mend: 0.35,
        thorns: 0.35,
        dodge: 0.45,
      },
    },
    battle: {
      cooldownSeconds: 15,
      coins: 20,
      fullPayPerDay: 10,
      laterCoins: 1,
      animalXp: { win: 10, loss: 4 },
      playerXp: { win: 3, loss: 1 },
      rivalChance: 0.5,
      rivalRange: 0.03,
      opening: 0.975,
      keepingUp: 0.83,
      tacticEdge: 0.1,
    },
    dungeon: {
      cooldownSeconds: 3600,
      floors: [
        { strength: 0.7, coins: 10 },
        { strength: 0.8, coins: 15 },
        { strength: 0.88, coins: 15, animals: 1 },
        { strength: 0.95, coins: 20, weaponChance: 0.1 },
        { strength: 1.02, coins: 25 },
        { strength: 1.1, coins: 25, animals: 1, weaponChance: 0.15 },
        { strength: 1.2, coins: 30 },
        { strength: 1.3, coins: 40, weaponChance: 0.2 },
        { strength: 1.4, coins: 50, animals: 1 },
        { strength: 1.5, coins: 100, animals: 1, weaponChance: 1 },
      ],
      animalXp: 10,
      playerXp: 5,
    },
  },
});
