import { between, type Random } from "guildhall/rules";
import type { Rules } from "../settings.ts";
import type { Deeds, Fight, Fighter, Happening } from "../state.ts";
import { FULL_PARTY, LIMIT_FULL, type BossId } from "./terms.ts";

const LOG_LENGTH = 16;
const SPREAD_PERCENT = 20;

const NO_DEEDS: Deeds = {
  damage: 0,
  healing: 0,
  guards: 0,
  raised: 0,
  mostRaised: 0,
  limitBreaks: 0,
  falls: 0,
};

export type Recruit = Pick<Fighter, "id" | "role" | "computer" | "committed">;

export const isUp = ({ health }: Pick<Fighter, "health">): boolean => health > 0;

export const fighterOf = (fight: Fight, id: string): Fighter | undefined =>
  fight.party.find((each) => each.id === id);

/** How many parties of five a party is. What one player does for everybody is divided by it. */
export const scaleOf = ({ party }: Fight): number => Math.max(1, party.length / FULL_PARTY);

/** A crowd evens out its mistakes and revives at once, so it meets a stronger boss. */
export const crowdOf = (rules: Rules, fight: Fight): number =>
  1 + (rules.bosses[fight.boss].crowdPercent / 100) * Math.log2(scaleOf(fight));

export const vary = (random: Random, amount: number): number =>
  (amount * (100 + between(random, -SPREAD_PERCENT, SPREAD_PERCENT))) / 100;

export function verdictOf(fight: Fight): "won" | "wiped" | undefined {
  if (fight.health === 0) return "won";
  return fight.party.some(isUp) ? undefined : "wiped";
}

export const readyAt = (rules: Rules, { actedAt }: Fighter): number =>
  actedAt === null ? 0 : actedAt + rules.actionSeconds * 1000;

/** A rule changes a copy in place, so its caller's fight stays as it was. */
export const copyOf = (fight: Fight): Fight => ({
  ...fight,
  telegraph: fight.telegraph && { ...fight.telegraph },
  party: fight.party.map((fighter) => ({ ...fighter, deeds: { ...fighter.deeds } })),
});

export function record(copy: Fight, kind: Happening["kind"], who: string, amount = 0): void {
  const number = (copy.log.at(-1)?.number ?? 0) + 1;
  copy.log = [...copy.log.slice(1 - LOG_LENGTH), { number, kind, who, amount }];
}

export function charge(copy: Fight, amount: number): void {
  copy.gauge = Math.min(LIMIT_FULL, copy.gauge + amount);
}

export function summon(rules: Rules, boss: BossId): Fight {
  const { health } = rules.bosses[boss];
  const untouched = { health, fullHealth: health, gauge: 0, turn: 0, failures: 0 };
  return { boss, ...untouched, telegraph: null, party: [], log: [] };
}

/** The boss grows with the party, and keeps the share of its health that it had. */
function withParty(rules: Rules, fight: Fight, party: Fighter[]): Fight {
  const grown = { ...fight, party };
  const growth = scaleOf(grown) * crowdOf(rules, grown);
  const fullHealth = Math.round(rules.bosses[fight.boss].health * growth);
  const health = Math.ceil((fight.health * fullHealth) / fight.fullHealth);
  return { ...grown, health, fullHealth };
}

/** Adds a fighter, or puts one who is there already in another role. */
export function enlist(rules: Rules, fight: Fight, recruit: Recruit): Fight {
  const fighter: Fighter = {
    ...recruit,
    health: rules.roles[recruit.role].health,
    energy: Math.min(rules.energy.start, rules.energy.most),
    guarding: false,
    revival: 0,
    actedAt: null,
    deeds: NO_DEEDS,
  };
  const place = fight.party.findIndex(({ id }) => id === recruit.id);
  const party = place < 0 ? [...fight.party, fighter] : fight.party.with(place, fighter);
  const grown = withParty(rules, fight, party);
  if (fight.telegraph) record(grown, "joined", recruit.id);
  return grown;
}

export const dismiss = (rules: Rules, fight: Fight, id: string): Fight =>
  withParty(
    rules,
    fight,
    fight.party.filter((each) => each.id !== id),
  );
