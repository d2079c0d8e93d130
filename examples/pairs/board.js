// The game's rules. They run on the server, so a page learns a card only by turning it.
import { randomInt } from "node:crypto";

/** Names of icons, which Guildhall serves. */
const CREATURES = "crab seahorse octopus jellyfish sea-turtle sea-star clownfish nautilus-shell";

export function deal() {
  const pile = CREATURES.split(" ").flatMap((face) => [face, face]);
  const faces = [];
  while (pile.length > 0) faces.push(...pile.splice(randomInt(pile.length), 1));
  return { faces, found: [], open: undefined, moves: 0, streak: 0 };
}

export const canTurn = ({ faces, found, open }, card) =>
  Number.isInteger(card) && card in faces && card !== open && !found.includes(card);

/** The board after a card is turned, and the events to report. */
export function turn(board, card) {
  if (board.open === undefined) return { board: { ...board, open: card }, events: [] };
  const moves = board.moves + 1;
  const missed = { ...board, open: undefined, moves, streak: 0 };
  if (board.faces[card] !== board.faces[board.open]) return { board: missed, events: [] };

  const streak = board.streak + 1;
  const found = [...board.found, board.open, card];
  const events = [{ type: "pair_found", data: { streak } }];
  if (found.length === board.faces.length) events.push({ type: "board_cleared", data: { moves } });
  return { board: { ...missed, streak, found }, events };
}
