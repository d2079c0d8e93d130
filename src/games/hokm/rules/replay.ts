import { unwrap } from "guildhall/rules";
import type { RoundRecord } from "./notation.ts";
import { deal, moveInRound, seatToAct, type Round } from "./round.ts";
import type { Players } from "./seats.ts";

/** The round as it stood before each move, and then after the last. */
export function positionsOf({ hakem, deck, moves }: RoundRecord, players: Players): Round[] {
  let round = deal(deck, hakem, players);
  const positions = [round];
  for (const move of moves) {
    round = unwrap(moveInRound(round, seatToAct(round), move));
    positions.push(round);
  }
  return positions;
}
