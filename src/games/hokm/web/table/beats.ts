// The server moves on as soon as a card is played. These are the pauses that let a person see it.
import type { SeatView } from "../../rules/view.ts";

export type Scene = "draw" | "deal" | "trump" | "card" | "trick" | "sweep" | "result" | "rest";

export interface Beat {
  match: SeatView;
  scene: Scene;
  /** How long it is shown before the next, if there is one. */
  ms: number;
}

const MS = {
  draw: 2600,
  deal: 700,
  trump: 1100,
  card: 380,
  trick: 950,
  sweep: 280,
  result: 2200,
  rest: 0,
};

const beat = (scene: Scene, match: SeatView): Beat => ({ scene, match, ms: MS[scene] });

function scenesBetween(before: SeatView | undefined, now: SeatView): Beat[] {
  if (!before) {
    if (now.turn !== 1 || now.phase !== "trump") return [];
    return [...(now.draw.count > 0 ? [beat("draw", now)] : []), beat("deal", now)];
  }
  if (now.turn === before.turn) return [];
  if (now.round !== before.round) return [beat("deal", now)];
  if (!before.trump) return [beat("trump", now)];
  if (!now.lastTrick || now.trick.length > 0) return [beat("card", now)];

  const { score, tricks } = before;
  const lying = { ...now, trick: now.lastTrick.plays, score, tricks, roundResult: null };
  const result = now.roundResult ? [beat("result", now)] : [];
  return [beat("trick", lying), beat("sweep", lying), ...result];
}

/** What to show on the way from one view to the next. It always comes to rest on the next. */
export const beatsBetween = (before: SeatView | undefined, now: SeatView): Beat[] => [
  ...scenesBetween(before, now),
  beat("rest", now),
];
