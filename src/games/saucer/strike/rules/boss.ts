import { between, type Random } from "guildhall/rules";
import type { Rules } from "../settings.ts";
import type { Fight, Fighter, Telegraph } from "../state.ts";
import { weightOf } from "./actions.ts";
import { charge, copyOf, crowdOf, isUp, record, scaleOf, vary } from "./fight.ts";
import { FULL_PARTY, type MoveId } from "./terms.ts";

/** The move that is announced, or with `ahead` a later one. */
export function moveOf(rules: Rules, { boss, turn }: Fight, ahead = 0): MoveId {
  const { rotation } = rules.bosses[boss];
  return rotation[(turn + ahead) % rotation.length] as MoveId;
}

/** The boss hits harder with every turn, so no party can outlast it by healing. */
export const furyOf = (rules: Rules, { turn }: Fight): number => rules.furyPercent * turn;

const guardsOf = ({ party }: Fight): Fighter[] => party.filter((each) => each.guarding);

/** Whom a blow at the marked hits: each guarding Tank steps in front of one of them. */
function targetsOf(fight: Fight, { marked }: Telegraph): Fighter[] {
  const spareTanks = guardsOf(fight).filter(
    ({ id, role }) => role === "tank" && !marked.includes(id),
  );
  return fight.party
    .filter(({ id }) => marked.includes(id))
    .sort((a, b) => Number(a.guarding) - Number(b.guarding))
    .map((each) => (each.role === "tank" && each.guarding ? each : (spareTanks.pop() ?? each)));
}

function progressOf(rules: Rules, fight: Fight, telegraph: Telegraph): number {
  switch (rules.moves[telegraph.move].answer) {
    case "cover":
      return targetsOf(fight, telegraph).filter(({ guarding }) => guarding).length;
    case "defend":
      return guardsOf(fight).reduce((sum, { role }) => sum + weightOf(role, "defend"), 0);
    case "revive":
      return fight.party.filter((each) => telegraph.marked.includes(each.id) && isUp(each)).length;
    default:
      return telegraph.count;
  }
}

/** How far the party has answered. For `hold`, the need is the most Strikes that are safe. */
export function standingOf(
  rules: Rules,
  fight: Fight,
  telegraph: Telegraph,
): { progress: number; answered: boolean } {
  const progress = progressOf(rules, fight, telegraph);
  const holding = rules.moves[telegraph.move].answer === "hold";
  return { progress, answered: holding ? progress <= telegraph.need : progress >= telegraph.need };
}

function hurt(copy: Fight, fighter: Fighter, damage: number): void {
  fighter.health = Math.max(0, fighter.health - damage);
  if (isUp(fighter)) return;
  fighter.deeds.falls++;
  record(copy, "fell", fighter.id);
}

function draw(random: Random, from: readonly Fighter[], count: number): Fighter[] {
  const rest = [...from];
  return Array.from({ length: count }).flatMap(() =>
    rest.splice(between(random, 0, rest.length - 1), 1),
  );
}

export const landingAfter = (rules: Rules, now: number): number => now + rules.turnSeconds * 1000;

/** Announces the next move, asking as much as those who are on their feet can give. */
export function announce(rules: Rules, before: Fight, now: number, random: Random): Fight {
  const fight = copyOf(before);
  const move = moveOf(rules, fight);
  const { answer, need: needOfFive } = rules.moves[move];
  const standing = fight.party.filter(isUp);
  let need = Math.max(1, Math.round((needOfFive * standing.length) / FULL_PARTY));
  if (answer === "limit") need = 1;
  // Somebody must be left to do the reviving.
  if (answer === "revive") need = Math.min(need, standing.length - 1);

  const marked = answer === "cover" || answer === "revive" ? draw(random, standing, need) : [];
  if (answer === "cover") need = marked.length;
  if (answer === "revive") for (const fighter of marked) hurt(fight, fighter, fighter.health);
  const landsAt = landingAfter(rules, now);
  return {
    ...fight,
    telegraph: { move, landsAt, need, count: 0, marked: marked.map(({ id }) => id) },
  };
}

/** Lands the announced move, and announces the next if anyone is left to hear it. */
export function land(rules: Rules, before: Fight, now: number, random: Random): Fight {
  const fight = copyOf(before);
  const { telegraph } = fight;
  if (!telegraph) return before;
  const move = rules.moves[telegraph.move];
  const { answered } = standingOf(rules, fight, telegraph);
  const fury = 1 + furyOf(rules, fight) / 100;
  const might = rules.bosses[fight.boss].might * crowdOf(rules, fight) * fury;
  const power = (answered ? move.answered : move.failed) * might;
  const covers = guardsOf(fight).map(({ role }) => rules.roles[role].cover);
  // Tanks beyond one in five add nothing, or a party of them could not be hurt.
  const cover = Math.min(
    covers.reduce((sum, each) => sum + each, 0) / scaleOf(fight),
    Math.max(0, ...covers),
  );

  const targets = move.answer === "cover" ? targetsOf(fight, telegraph) : fight.party.filter(isUp);
  const hits = targets.map((fighter) => {
    const guard = fighter.guarding ? rules.roles[fighter.role].guard : 0;
    const damage = Math.round(vary(random, power) * (1 - guard / 100) * (1 - cover / 100));
    return { fighter, damage };
  });
  const total = hits.reduce((sum, { damage }) => sum + damage, 0);
  record(fight, answered ? "answered" : "failed", telegraph.move, total);
  for (const { fighter, damage } of hits) hurt(fight, fighter, damage);
  for (const fighter of fight.party) fighter.guarding = false;

  if (answered) {
    charge(fight, rules.gauge.perAnswer);
  } else {
    const regained = Math.floor((fight.fullHealth * move.regain) / 100);
    fight.health = Math.min(fight.fullHealth, fight.health + regained);
    fight.failures++;
  }
  fight.turn++;
  return fight.party.some(isUp) ? announce(rules, fight, now, random) : fight;
}
