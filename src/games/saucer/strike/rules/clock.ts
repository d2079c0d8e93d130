import type { Random } from "guildhall/rules";
import type { Rules } from "../settings.ts";
import type { Fight, Fighter } from "../state.ts";
import { act } from "./actions.ts";
import { land, landingAfter } from "./boss.ts";
import { isUp, readyAt, verdictOf } from "./fight.ts";
import { advise } from "./tactics.ts";

/** How often computer allies look at the fight. One acts each time, so a player can follow them. */
const ALLY_BEAT_MS = 1000;

const alliesOf = ({ party }: Fight): Fighter[] => party.filter(({ computer }) => computer);

/** When the fight next moves by itself. */
export function nextMoveAt(fight: Fight, now: number): number {
  const landsAt = fight.telegraph?.landsAt ?? Infinity;
  return alliesOf(fight).length > 0 ? Math.min(landsAt, now + ALLY_BEAT_MS) : landsAt;
}

function moveAlly(rules: Rules, fight: Fight, now: number, random: Random): Fight {
  const playerIsUp = fight.party.some((each) => !each.computer && isUp(each));
  const rested = alliesOf(fight)
    .filter((ally) => readyAt(rules, ally) <= now)
    .sort((a, b) => readyAt(rules, a) - readyAt(rules, b));
  // The player gets half a turn to answer first, and every Limit Break.
  const secondsLeft = ((fight.telegraph?.landsAt ?? now) - now) / 1000;
  const isLate = secondsLeft < rules.turnSeconds / 2;
  for (const ally of rested) {
    const action = playerIsUp
      ? advise(rules, { ...fight, gauge: 0 }, ally, isLate)
      : advise(rules, fight, ally);
    const after = action && act(rules, fight, { id: ally.id, action, now }, random);
    if (after?.ok) return after.value;
  }
  return fight;
}

/** Does what has come due: the boss's move, or else a computer ally's. */
export function advance(rules: Rules, fight: Fight, now: number, random: Random): Fight {
  const { telegraph } = fight;
  if (!telegraph || verdictOf(fight)) return fight;
  if (now < telegraph.landsAt) return moveAlly(rules, fight, now, random);
  if (now < landingAfter(rules, telegraph.landsAt)) return land(rules, fight, now, random);
  // A whole turn late means that the server was down, and nobody could answer.
  return { ...fight, telegraph: { ...telegraph, landsAt: landingAfter(rules, now) } };
}
