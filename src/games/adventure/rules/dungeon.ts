import { ok, refuse, type Random, type Result } from "guildhall/rules";
import type { Rules } from "../settings.ts";
import type { Adventurer } from "../state.ts";
import { opponentStrength, wildTeam } from "./battle.ts";
import { drawLoot, type Droppable, type Loot } from "./catches.ts";
import { fight, type Fight } from "./fight.ts";
import { fieldTeam, teamStrength, train, type Trained } from "./team.ts";

/** The floors that are cleared so far, and the loot that is at stake. */
export type Run = NonNullable<Adventurer["run"]>;

export const ENTRANCE: Run = { floor: 0, loot: { coins: 0, animals: [], weapons: [] } };

export const STATUSES = ["open", "left", "cleared", "lost"] as const;

export interface Step extends Trained {
  /** The loot is paid when the run is `left` or `cleared`. */
  status: (typeof STATUSES)[number];
  floor: number;
  loot: Loot;
  fight: Fight | null;
  xp: number;
}

export const DANGERS = ["low", "fair", "high", "deadly"] as const;

const DANGER_FROM = { fair: 0.87, high: 0.99, deadly: 1.08 };

/** How the guards of a floor, counted from 1, measure up to the team. */
export function dangerOf(rules: Rules, who: Adventurer, floor: number): (typeof DANGERS)[number] {
  const share = rules.dungeon.floors[floor - 1]?.strength ?? 0;
  const ratio = (share * opponentStrength(rules, who)) / teamStrength(rules, who);
  return DANGERS[Object.values(DANGER_FROM).filter((from) => ratio >= from).length] ?? "deadly";
}

/** The run that a move answers. A move for any other floor is a repeat, or comes too late. */
export function runAt({ run }: Adventurer, floor: number): Result<Run> {
  if (!run) return refuse("not_in_dungeon");
  return run.floor === floor ? ok(run) : refuse("stale_floor", { floor: run.floor });
}

export const leave = (before: Adventurer, run: Run): Step => ({
  ...run,
  adventurer: { ...before, run: null },
  status: "left",
  fight: null,
  levelUps: [],
  xp: 0,
});

/** Fights for the next floor. The team heals between floors; a defeat loses all the loot. */
export function descend(
  rules: Rules,
  before: Adventurer,
  { run, droppable }: { run: Run; droppable: Droppable },
  random: Random,
): Step {
  const { floors, animalXp, playerXp } = rules.dungeon;
  const next = floors[run.floor];
  // The owner may have shortened the dungeon during the run.
  if (!next) return leave(before, run);

  const floor = run.floor + 1;
  const guards = wildTeam(rules, opponentStrength(rules, before) * next.strength, random);
  const fought = fight(rules.combat, fieldTeam(rules, before), guards, random);
  if (!fought.won) return { ...leave(before, run), status: "lost", floor, fight: fought };

  const unfound = droppable.filter(({ id }) => !run.loot.weapons.includes(id));
  const found = drawLoot(rules, next, unfound, random);
  const loot = {
    coins: run.loot.coins + found.coins,
    animals: [...run.loot.animals, ...found.animals],
    weapons: [...run.loot.weapons, ...found.weapons],
  };
  const status = floor === floors.length ? "cleared" : "open";
  const after = { ...before, run: status === "open" ? { floor, loot } : null };
  return { ...train(rules, after, animalXp), status, floor, loot, fight: fought, xp: playerXp };
}
