import { chance, ok, refuse, type Random, type Result } from "guildhall/rules";
import type { Rules } from "../settings.ts";
import type { Fight, Fighter } from "../state.ts";
import { charge, copyOf, fighterOf, isUp, record, scaleOf, vary } from "./fight.ts";
import { LIMIT_FULL, REVIVE_GOAL, type Action, type Answer, type Role } from "./terms.ts";

const SPECIALISTS = { defend: "tank", heal: "healer", revive: "healer" } as const;

/** An action counts double from the role that it belongs to. */
export const weightOf = (role: Role, action: keyof typeof SPECIALISTS): number =>
  SPECIALISTS[action] === role ? 2 : 1;

/** Whether a fighter may take an action, their cooldown aside. */
export function allow(rules: Rules, fight: Fight, fighter: Fighter, action: Action): Result<true> {
  const { cost } = rules.energy;
  if (!isUp(fighter)) return refuse("strike_downed");
  if (action === "defend" && fighter.guarding) return refuse("strike_guarding");
  if ((action === "defend" || action === "heal") && fighter.energy < cost) {
    return refuse("strike_no_energy", { cost, energy: fighter.energy });
  }
  if (action === "revive" && fight.party.every(isUp)) return refuse("strike_nobody_down");
  if (action === "limit" && fight.gauge < LIMIT_FULL) {
    return refuse("strike_gauge_low", { gauge: Math.floor(fight.gauge) });
  }
  return ok(true);
}

interface Deed {
  rules: Rules;
  /** A copy, which the deed changes. */
  fight: Fight;
  actor: Fighter;
  random: Random;
}

function count({ rules, fight: { telegraph } }: Deed, answer: Answer, amount: number): void {
  if (telegraph && rules.moves[telegraph.move].answer === answer) telegraph.count += amount;
}

function wound(deed: Deed, kind: "strike" | "critical" | "limit", power: number): void {
  const { fight, actor, random } = deed;
  const damage = Math.min(fight.health, Math.round(vary(random, power)));
  fight.health -= damage;
  actor.deeds.damage += damage;
  count(deed, "damage", damage);
  record(fight, kind, actor.id, damage);
}

function mend({ rules, fight, actor }: Deed, amount: number): void {
  for (const fighter of fight.party.filter(isUp)) {
    const missing = Math.max(0, rules.roles[fighter.role].health - fighter.health);
    fighter.health += Math.min(amount, missing);
    actor.deeds.healing += Math.min(amount, missing);
  }
}

const DEEDS: Record<Action, (deed: Deed) => void> = {
  strike(deed) {
    const { rules, actor, random } = deed;
    const power = rules.roles[actor.role].strike;
    if (chance(random, rules.criticalPercent / 100)) wound(deed, "critical", power * 2);
    else wound(deed, "strike", power);
    actor.energy = Math.min(rules.energy.most, actor.energy + 1);
    count(deed, "hold", 1);
  },

  defend({ rules, fight, actor }) {
    actor.energy -= rules.energy.cost;
    actor.guarding = true;
    actor.deeds.guards++;
    record(fight, "defend", actor.id);
  },

  heal(deed) {
    const { rules, fight, actor } = deed;
    const amount = Math.ceil(rules.roles[actor.role].heal / scaleOf(fight));
    actor.energy -= rules.energy.cost;
    mend(deed, amount);
    count(deed, "heal", weightOf(actor.role, "heal"));
    record(fight, "heal", actor.id, amount);
  },

  revive({ rules, fight, actor }) {
    const progress = weightOf(actor.role, "revive");
    const downed = fight.party.filter((each) => !isUp(each));
    record(fight, "revive", actor.id, progress);
    for (const fighter of downed) fighter.revival += progress;
    const raised = downed.filter(({ revival }) => revival >= REVIVE_GOAL);
    for (const fighter of raised) {
      fighter.revival = 0;
      fighter.health = Math.ceil((rules.roles[fighter.role].health * rules.revivedPercent) / 100);
      record(fight, "rose", fighter.id);
    }
    actor.deeds.raised += raised.length;
    actor.deeds.mostRaised = Math.max(actor.deeds.mostRaised, raised.length);
  },

  limit(deed) {
    const { rules, fight, actor } = deed;
    const { damage, heal, guardsAll } = rules.roles[actor.role].limit;
    fight.gauge = 0;
    actor.deeds.limitBreaks++;
    wound(deed, "limit", damage * scaleOf(fight));
    mend(deed, heal);
    if (guardsAll) for (const fighter of fight.party.filter(isUp)) fighter.guarding = true;
    count(deed, "limit", 1);
  },
};

export function act(
  rules: Rules,
  before: Fight,
  { id, action, now }: { id: string; action: Action; now: number },
  random: Random,
): Result<Fight> {
  const fight = copyOf(before);
  const actor = fighterOf(fight, id);
  if (!actor) return refuse("strike_not_in_party");
  const allowed = allow(rules, fight, actor, action);
  if (!allowed.ok) return allowed;
  actor.actedAt = now;
  DEEDS[action]({ rules, fight, actor, random });
  if (action !== "limit") charge(fight, rules.gauge.perAction / scaleOf(fight));
  return ok(fight);
}
