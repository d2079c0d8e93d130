import { createSavedStore, secureRandom } from "guildhall/web";
import { dealNextRound, makeMove, phaseOf, startMatch, type Match } from "../rules/match.ts";
import { ordinaryMove } from "../rules/ordinary-bot.ts";
import { seatToAct, type Move } from "../rules/round.ts";
import type { Players } from "../rules/seats.ts";
import { seatView, sightOf } from "../rules/view.ts";

export const OWN_SEAT = 0;

const random = secureRandom();

/** Kept on the device, so that a reload or a returning network loses nothing. */
export const savedMatch = createSavedStore("hokm.offline");

const save = (match: Match): void => savedMatch.set(JSON.stringify(match));

/** What an older build saved may not fit the rules any more, and is then forgotten. */
export function readMatch(saved: string | null): Match | undefined {
  try {
    const { round, ...rest } = JSON.parse(saved ?? "") as Match;
    const match = { ...rest, round: { ...round, players: round.players ?? 4 } };
    seatView(match, OWN_SEAT);
    return match;
  } catch {
    return undefined;
  }
}

export const begin = (target: number, players: Players): void =>
  save(startMatch(target, random, players));

export function play(match: Match, move: Move): boolean {
  const moved = makeMove(match, seatToAct(match.round), move);
  if (moved.ok) save(moved.value);
  return moved.ok;
}

/** Deals, or plays for a bot, unless the match waits for the player or is over. */
export function carryOn(match: Match): void {
  const [phase, seat] = [phaseOf(match), seatToAct(match.round)];
  if (phase === "round_over") save(dealNextRound(match, random));
  else if (phase !== "over" && seat !== OWN_SEAT)
    play(match, ordinaryMove(sightOf(match.round, seat)));
}
