import { ok, refuse, type Result } from "guildhall/rules";
import type { Rules } from "../settings.ts";
import type { Adventurer } from "../state.ts";
import { animalOf, changeZoo, discovered } from "./adventurer.ts";
import type { Effects, Fighter, Stats } from "./fight.ts";

export const TEAM_SIZE = 3;

export type Member = Adventurer["team"][number];

/** `needed` is 0 at the highest level. */
export function animalLevelOf(
  rules: Rules,
  xp: number,
): { level: number; into: number; needed: number } {
  const { max, xpStep } = rules.levels;
  let [level, into] = [1, xp];
  for (; level < max && into >= xpStep * level; level++) into -= xpStep * level;
  return level < max ? { level, into, needed: xpStep * level } : { level, into: 0, needed: 0 };
}

/** `vigour` scales every stat, to fit a generated opponent to a strength. */
export function fighterOf(rules: Rules, member: Member, level: number, vigour = 1): Fighter {
  const base = animalOf(rules, member.animal);
  const effects = rules.weapons[member.weapon ?? ""]?.effects ?? {};
  const growth = vigour * (1 + rules.levels.growth * (level - 1));
  const stat = (name: keyof Stats): number =>
    Math.max(1, Math.round(base[name] * growth * (1 + (effects[name] ?? 0) / 100)));
  return {
    animal: member.animal,
    weapon: member.weapon,
    level,
    effects,
    health: stat("health"),
    attack: stat("attack"),
    defence: stat("defence"),
    speed: stat("speed"),
  };
}

export const fieldMember = (rules: Rules, { zoo }: Adventurer, member: Member): Fighter =>
  fighterOf(rules, member, animalLevelOf(rules, zoo[member.animal]?.xp ?? 0).level);

export const fieldTeam = (rules: Rules, adventurer: Adventurer): Fighter[] =>
  adventurer.team.map((member) => fieldMember(rules, adventurer, member));

/**
 * The powers are about each stat's weight in a fight, and sum to one, so that twice the stats make
 * twice the strength.
 */
export const ratingOf = ({ health, attack, defence, speed }: Stats): number =>
  health ** 0.33 * attack ** 0.5 * defence ** 0.12 * speed ** 0.05;

/** One number for how well fighters do, with their weapons' effects. */
export function strengthOf({ combat }: Rules, fighters: readonly Fighter[]): number {
  let total = 0;
  for (const fighter of fighters) {
    let strength = ratingOf(fighter);
    for (const effect of Object.keys(fighter.effects) as (keyof Effects)[]) {
      strength *= 1 + ((fighter.effects[effect] ?? 0) * (combat.worth[effect] ?? 0)) / 100;
    }
    total += strength;
  }
  return Math.max(1, Math.round(total));
}

export const teamStrength = (rules: Rules, adventurer: Adventurer): number =>
  strengthOf(rules, fieldTeam(rules, adventurer));

/** Changes one place, counted from 0. An animal or weapon that another place has is swapped. */
export function changeMember(
  before: Adventurer,
  place: number,
  change: Partial<Member>,
): Result<Adventurer> {
  const old = before.team[place];
  if (!old) return refuse("invalid_place", { size: TEAM_SIZE });
  const { animal = old.animal, weapon = old.weapon } = change;
  if (!before.zoo[animal]?.count) return refuse("animal_not_held", { animal });
  const team = before.team.map((other, index) => {
    if (index === place) return { animal, weapon };
    return {
      animal: other.animal === animal ? old.animal : other.animal,
      weapon: weapon !== null && other.weapon === weapon ? old.weapon : other.weapon,
    };
  });
  return ok({ ...before, team });
}

/** Hands a new weapon to the first member who has none. */
export function armIdle(before: Adventurer, weapon: string): Adventurer {
  if (before.team.some((member) => member.weapon === weapon)) return before;
  const place = before.team.findIndex((member) => member.weapon === null);
  const team = before.team.map((each, index) => (index === place ? { ...each, weapon } : each));
  return { ...before, team };
}

/** Empties the hands of any member whose weapon is not among those owned. */
export const withOwnWeapons = (before: Adventurer, owned: readonly string[]): Adventurer => ({
  ...before,
  team: before.team.map(({ animal, weapon }) => ({
    animal,
    weapon: owned.find((id) => id === weapon) ?? null,
  })),
});

/** The strongest animals with the strongest weapons, unless the team is that good already. */
export function withBestTeam(
  rules: Rules,
  before: Adventurer,
  weapons: readonly string[],
): Adventurer {
  const ranked = (ids: readonly string[], memberOf: (id: string) => Member): string[] =>
    ids
      .map((id) => ({ id, rating: strengthOf(rules, [fieldMember(rules, before, memberOf(id))]) }))
      .sort((a, b) => b.rating - a.rating)
      .map(({ id }) => id);
  const held = discovered(rules, before).filter((id) => before.zoo[id]?.count);
  const animals = ranked(held, (animal) => ({ animal, weapon: null })).slice(0, TEAM_SIZE);
  const arms = ranked(weapons, (weapon) => ({ animal: animals[0] as string, weapon }));
  const team = animals.map((animal, place) => ({ animal, weapon: arms[place] ?? null }));
  const best = { ...before, team };
  return teamStrength(rules, best) > teamStrength(rules, before) ? best : before;
}

/** Fills the place of any animal that the content no longer has with a starter. */
export function withWholeTeam(rules: Rules, stored: Adventurer): Adventurer {
  if (stored.team.every(({ animal }) => rules.animals[animal])) return stored;
  const spare = rules.starters.filter((id) => !stored.team.some(({ animal }) => animal === id));
  const team = stored.team.map((member) =>
    rules.animals[member.animal] ? member : { ...member, animal: spare.shift() as string },
  );
  return team.reduce<Adventurer>(
    (rest, { animal }) => (rest.zoo[animal]?.count ? rest : changeZoo(rest, animal, { count: 1 })),
    { ...stored, team },
  );
}

export interface Trained {
  adventurer: Adventurer;
  levelUps: { animal: string; level: number }[];
}

export function train(rules: Rules, before: Adventurer, xp: number): Trained {
  const adventurer = before.team.reduce(
    (rest, { animal }) => changeZoo(rest, animal, { xp }),
    before,
  );
  const levelUps = before.team.flatMap((member) => {
    const { level } = fieldMember(rules, adventurer, member);
    return level > fieldMember(rules, before, member).level ? { animal: member.animal, level } : [];
  });
  return { adventurer, levelUps };
}
