import { pick, type Random } from "guildhall/rules";
import type { Rules } from "../settings.ts";
import type { Adventurer } from "../state.ts";
import { animalOf, countOn, newcomer, oneMore } from "./adventurer.ts";
import { fight, STATS, type Fight, type Fighter, type Orders } from "./fight.ts";
import { buildOf, edgeOf, marksOf, type Build, type Plan } from "./tactics.ts";
import { fieldTeam, fighterOf, ratingOf, TEAM_SIZE, teamStrength, train } from "./team.ts";
import type { Trained } from "./team.ts";

/** Opponents grow more slowly than a team does, so whatever a player builds wins them more. */
export function opponentStrength(rules: Rules, adventurer: Adventurer): number {
  const { opening, keepingUp } = rules.battle;
  const starter = teamStrength(rules, newcomer(rules));
  return starter * opening * (teamStrength(rules, adventurer) / starter) ** keepingUp;
}

/** The strengths between which another player's team makes a fair opponent. */
export function rivalRange(rules: Rules, adventurer: Adventurer): [min: number, max: number] {
  const strength = opponentStrength(rules, adventurer);
  const margin = strength * rules.battle.rivalRange;
  return [Math.ceil(strength - margin), Math.floor(strength + margin)];
}

/** Different unarmed animals, at the levels that give them a strength between them. */
export function wildTeam(rules: Rules, strength: number, random: Random): Fighter[] {
  const { max, growth } = rules.levels;
  const kinds = Object.entries(rules.animals).map(([animal, stats]) => {
    const needed = strength / TEAM_SIZE / ratingOf(stats);
    const level = Math.min(Math.max(Math.round((needed - 1) / growth) + 1 || 1, 1), max);
    const vigour = needed / (1 + growth * (level - 1));
    return { animal, level, vigour, misfit: Math.abs(Math.log(vigour)) };
  });
  kinds.sort((a, b) => a.misfit - b.misfit);
  const tolerated = (kinds[TEAM_SIZE - 1]?.misfit ?? 0) + 0.05;
  let fitting = kinds.filter(({ misfit }) => misfit <= tolerated);
  return Array.from({ length: TEAM_SIZE }, () => {
    const kind = pick(random, fitting);
    fitting = fitting.filter((other) => other !== kind);
    return fighterOf(rules, { animal: kind.animal, weapon: null }, kind.level, kind.vigour);
  });
}

export const fullPayLeft = (rules: Rules, { wins }: Adventurer, today: number): number =>
  Math.max(0, rules.battle.fullPayPerDay - countOn(wins, today));

export const battlePay = (rules: Rules, adventurer: Adventurer, today: number): number =>
  fullPayLeft(rules, adventurer, today) > 0 ? rules.battle.coins : rules.battle.laterCoins;

/** With no rival, the opponent is generated. A rival's team is only copied, and loses nothing. */
const drawFoes = (rules: Rules, me: Adventurer, random: Random, rival?: Adventurer): Fighter[] =>
  rival ? fieldTeam(rules, rival) : wildTeam(rules, opponentStrength(rules, me), random);

/** Fixes the opponent of the next battle, so that the player can plan for it. */
export function scout(
  rules: Rules,
  before: Adventurer,
  rival: { id: string; adventurer: Adventurer } | undefined,
  random: Random,
): Adventurer {
  const foes = drawFoes(rules, before, random, rival?.adventurer);
  const strength = opponentStrength(rules, before);
  return { ...before, scouted: { rival: rival?.id ?? null, foes, strength } };
}

export type Foe = Fighter & { build: Build };

/** They keep up with the team, so that scouting with a weak one and then changing it gains nothing. */
export function scoutedFoes(rules: Rules, me: Adventurer): Foe[] | undefined {
  if (!me.scouted?.foes.every(({ animal }) => rules.animals[animal])) return undefined;
  const scale = opponentStrength(rules, me) / me.scouted.strength;
  return me.scouted.foes.map((foe) => {
    const scaled = { ...foe, build: buildOf(animalOf(rules, foe.animal)) };
    for (const stat of STATS) scaled[stat] = Math.max(1, Math.round(foe[stat] * scale));
    return scaled;
  });
}

const ordersOf = (
  rules: Rules,
  ours: Fighter[],
  foes: Foe[],
  { tactic, target }: Plan,
): Orders => ({
  mights: foes.map(({ build }) => (1 + rules.battle.tacticEdge) ** -edgeOf(tactic, build)),
  marked: marksOf(ours, target),
});

/** Fights the scouted team by the plan. If there is none, it fights a new opponent without one. */
export function battle(
  rules: Rules,
  before: Adventurer,
  { rival, today, plan = {} }: { rival?: Adventurer; today: number; plan?: Plan },
  random: Random,
): Trained & { fight: Fight; coins: number; xp: number } {
  const scouted = scoutedFoes(rules, before);
  const foes = scouted ?? drawFoes(rules, before, random, rival);
  const ours = fieldTeam(rules, before);
  const orders = scouted && ordersOf(rules, ours, scouted, plan);
  const fought = fight(rules.combat, ours, foes, random, orders);
  const outcome = fought.won ? "win" : "loss";
  const wins = fought.won ? oneMore(before.wins, today) : before.wins;
  return {
    ...train(rules, { ...before, wins, scouted: undefined }, rules.battle.animalXp[outcome]),
    fight: fought,
    coins: fought.won ? battlePay(rules, before, today) : 0,
    xp: rules.battle.playerXp[outcome],
  };
}
