import { z } from "guildhall/sdk";
import { animalOf } from "./rules/adventurer.ts";
import type { Loot } from "./rules/catches.ts";
import { OUTCOMES } from "./rules/fight.ts";
import { BUILDS } from "./rules/tactics.ts";
import { Effects, type Rules } from "./settings.ts";
import type { Adventurer } from "./state.ts";

const Growth = z.object({
  xp: z.int(),
  level: z.int(),
  levelledUp: z.boolean(),
  into: z.int().describe("The XP gained since this level began."),
  needed: z.int().describe("The XP that this level takes in all. It is 0 at the highest."),
});
export type Growth = z.output<typeof Growth>;

export const Catch = z
  .object({
    animal: z.string(),
    rarity: z.string(),
    first: z.boolean().describe("The first of its kind in the player's zoo."),
    growth: Growth.nullish().describe("What a duplicate added to its kind."),
  })
  .meta({ title: "Catch" });
export type Catch = z.output<typeof Catch>;

export const Haul = z
  .object({
    coins: z.int(),
    animals: z.array(Catch),
    weapons: z.array(z.string()),
  })
  .meta({ title: "Haul" });
export type Haul = z.output<typeof Haul>;

/** Loot that is not the player's yet. */
export const viewLoot = (rules: Rules, { zoo }: Adventurer, loot: Loot): Haul => ({
  coins: loot.coins,
  animals: loot.animals
    .filter((animal) => rules.animals[animal])
    .map((animal) => ({ animal, rarity: animalOf(rules, animal).rarity, first: !zoo[animal] })),
  weapons: loot.weapons,
});

export const StatsView = z.object({
  health: z.int(),
  attack: z.int(),
  defence: z.int(),
  speed: z.int(),
});

export const FighterView = StatsView.extend({
  animal: z.string(),
  level: z.int(),
  weapon: z.string().nullable(),
  effects: Effects,
});

export const Rival = z
  .object({ id: z.string(), name: z.string() })
  .nullable()
  .describe("Null for a generated team.");

export const ScoutedView = z.object({
  rival: Rival,
  foes: z.array(FighterView.extend({ build: z.enum(BUILDS) })),
});
export type ScoutedView = z.output<typeof ScoutedView>;

export const FightView = z
  .object({
    challengers: z.array(FighterView),
    defenders: z.array(FighterView),
    turns: z.array(
      z.object({
        round: z.int(),
        actor: z.int().describe("Counts through the challengers, then the defenders, from 0."),
        target: z.int(),
        outcome: z.enum(OUTCOMES),
        damage: z.int(),
        health: z.array(z.int()).describe("Everyone's, after the turn."),
      }),
    ),
    won: z.boolean(),
  })
  .meta({ title: "Fight" });

export const LevelUps = z.array(z.object({ animal: z.string(), level: z.int() }));

export const DailyView = z.object({ streak: z.int(), coins: z.int(), cash: z.int() });
