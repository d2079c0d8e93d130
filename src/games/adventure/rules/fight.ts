import { chance, pick, type Random } from "guildhall/rules";
import type { Rules } from "../settings.ts";

export const STATS = ["health", "attack", "defence", "speed"] as const;
export type Stats = Record<(typeof STATS)[number], number>;

/** What a weapon can do, each by a percentage. The message `adventure.effect.<name>` tells how. */
export const EFFECTS = [
  ...STATS,
  "critical",
  "pierce",
  "splash",
  "stun",
  "drain",
  "mend",
  "thorns",
  "dodge",
] as const;
export type Effects = Partial<Record<(typeof EFFECTS)[number], number>>;

/** Its stats include what its weapon adds. */
export interface Fighter extends Stats {
  animal: string;
  level: number;
  weapon: string | null;
  effects: Effects;
}

export const OUTCOMES = ["hit", "critical", "dodged", "stunned"] as const;

/** Fighters are numbered through the challengers and on through the defenders. */
export interface Turn {
  round: number;
  actor: number;
  /** The actor itself, when it is stunned. */
  target: number;
  outcome: (typeof OUTCOMES)[number];
  damage: number;
  /** Everyone's health after the turn. */
  health: number[];
}

export interface Fight {
  challengers: Fighter[];
  defenders: Fighter[];
  turns: Turn[];
  /** Whether the challengers won. */
  won: boolean;
}

interface Combatant {
  readonly index: number;
  readonly fighter: Fighter;
  readonly challenges: boolean;
  /** It multiplies the blows that it deals, and divides those that it takes. */
  readonly might: number;
  health: number;
  stunned: boolean;
}

/** What the challengers' plan changes. */
export interface Orders {
  /** One for each defender. */
  mights?: readonly number[];
  /** The numbers of the fighters who take every blow of their foes while they stand. */
  marked?: readonly number[];
}

type Combat = Rules["combat"];

const share = ({ fighter }: Combatant, effect: keyof Effects): number =>
  (fighter.effects[effect] ?? 0) / 100;

function changeHealth(who: Combatant, change: number): void {
  who.health = Math.min(Math.max(who.health + Math.round(change), 0), who.fighter.health);
}

const wellness = ({ health, fighter }: Combatant): number => health / fighter.health;

function takeTurn(
  combat: Combat,
  actor: Combatant,
  standing: Combatant[],
  marked: readonly number[],
  random: Random,
): Pick<Turn, "target" | "outcome" | "damage"> {
  if (actor.stunned) {
    actor.stunned = false;
    return { target: actor.index, outcome: "stunned", damage: 0 };
  }
  const foes = standing.filter(({ challenges }) => challenges !== actor.challenges);
  const target = foes.find(({ index }) => marked.includes(index)) ?? pick(random, foes);
  if (chance(random, share(target, "dodge"))) {
    return { target: target.index, outcome: "dodged", damage: 0 };
  }

  const { attack } = actor.fighter;
  const defence = target.fighter.defence * Math.max(0, 1 - share(actor, "pierce"));
  const critical = chance(random, combat.criticalChance + share(actor, "critical"));
  const luck = (1 + combat.spread * (2 * random() - 1)) * (critical ? combat.criticalFactor : 1);
  const force = (luck * actor.might) / target.might;
  const damage = Math.max(1, Math.round((force * attack ** 2) / (attack + defence)));

  for (const foe of foes)
    changeHealth(foe, -damage * (foe === target ? 1 : share(actor, "splash")));
  if (chance(random, share(actor, "stun"))) target.stunned = true;
  const weakest = standing
    .filter(({ challenges }) => challenges === actor.challenges)
    .reduce((worst, ally) => (wellness(ally) < wellness(worst) ? ally : worst));
  changeHealth(weakest, damage * share(actor, "mend"));
  changeHealth(actor, damage * (share(actor, "drain") - share(target, "thorns")));
  return { target: target.index, outcome: critical ? "critical" : "hit", damage };
}

/**
 * Each round everyone strikes a random foe, the fastest first and the challenger on a tie. The
 * challengers have the surprise, so in the first round they all go first.
 */
export function fight(
  combat: Combat,
  challengers: Fighter[],
  defenders: Fighter[],
  random: Random,
  { mights, marked = [] }: Orders = {},
): Fight {
  const all = [...challengers, ...defenders].map((fighter, index): Combatant => {
    const challenges = index < challengers.length;
    const might = challenges ? 1 : (mights?.[index - challengers.length] ?? 1);
    return { index, fighter, challenges, might, health: fighter.health, stunned: false };
  });
  const order = all.toSorted((a, b) => b.fighter.speed - a.fighter.speed);
  const ambush = order.toSorted((a, b) => Number(b.challenges) - Number(a.challenges));
  const stands = (side: boolean): boolean =>
    all.some(({ challenges, health }) => challenges === side && health > 0);
  const goesOn = (): boolean => stands(true) && stands(false);

  const turns: Turn[] = [];
  for (let round = 1; round <= combat.rounds && goesOn(); round++) {
    for (const actor of round === 1 ? ambush : order) {
      if (actor.health === 0 || !goesOn()) continue;
      const standing = all.filter(({ health }) => health > 0);
      const blow = takeTurn(combat, actor, standing, marked, random);
      turns.push({ round, actor: actor.index, ...blow, health: all.map(({ health }) => health) });
    }
  }
  return { challengers, defenders, turns, won: !stands(false) };
}
