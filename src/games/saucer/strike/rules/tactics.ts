import type { Rules } from "../settings.ts";
import type { Fight, Fighter } from "../state.ts";
import { allow } from "./actions.ts";
import { moveOf, standingOf } from "./boss.ts";
import { isUp } from "./fight.ts";
import type { Action, Answer } from "./terms.ts";

/** The share of its health under which the party is worth a Heal, by who would cast it. */
const HEAL_BELOW = { healer: 0.8, tank: 0, dps: 0.55 };

/** What would answer the announced move, if it still lacks an answer. */
function answerOf(rules: Rules, fight: Fight, fighter: Fighter): Action[] {
  const { telegraph } = fight;
  if (!telegraph || standingOf(rules, fight, telegraph).answered) return [];
  const isMarked = telegraph.marked.includes(fighter.id);
  const answers: Record<Answer, Action[]> = {
    cover: fighter.role === "tank" || isMarked ? ["defend"] : [],
    defend: ["defend"],
    heal: ["heal"],
    hold: [],
    damage: ["limit", "strike"],
    revive: ["revive"],
    limit: ["limit", "strike"],
  };
  return answers[rules.moves[telegraph.move].answer];
}

/** What to do when the boss asks for nothing, best first. */
export function routineOf(rules: Rules, fight: Fight, { role }: Fighter): Action[] {
  const standing = fight.party.filter(isUp);
  const shares = standing.map((each) => each.health / rules.roles[each.role].health);
  const health = shares.reduce((sum, share) => sum + share, 0) / standing.length;
  return ["revive", ...(health < HEAL_BELOW[role] ? ["heal" as const] : []), "limit", "strike"];
}

/**
 * A sound next action, or null when it is best to wait. Computer allies follow it, and the web app
 * offers it as a hint. Without `answering`, the boss's move is left for others to answer.
 */
export function advise(
  rules: Rules,
  fight: Fight,
  fighter: Fighter,
  answering = true,
): Action | null {
  const { telegraph } = fight;
  if (!telegraph) return null;
  const answerAt = (ahead: number): Answer => rules.moves[moveOf(rules, fight, ahead)].answer;
  const savesLimit = answerAt(1) === "damage" || [1, 2].map(answerAt).includes("limit");
  // Half of the safe Strikes stay unused, in case somebody slips.
  const holding = answerAt(0) === "hold" && telegraph.count >= telegraph.need / 2;
  const routine = routineOf(rules, fight, fighter).filter(
    (action) => !(action === "limit" && savesLimit) && !(action === "strike" && holding),
  );
  const wishes = answering ? [...answerOf(rules, fight, fighter), ...routine] : routine;
  return wishes.find((action) => allow(rules, fight, fighter, action).ok) ?? null;
}
