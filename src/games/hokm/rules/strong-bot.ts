// Takes the option that scores best over many imagined deals.

import { seededRandom } from "guildhall/rules";
import { ordinaryMove } from "./ordinary-bot.ts";
import { TRICKS_TO_WIN, type Move } from "./round.ts";
import { moveOf, optionOf, optionsOf, Search, type OnOutcome, type Option } from "./search.ts";
import type { Sight } from "./view.ts";

/** A slow or busy machine imagines fewer deals, rather than keep the table waiting. */
const TIME_LIMIT_MS = 60;
/** Beside 1 for taking a round: each further point of a kot, and each trick of the margin. */
const KOT_WORTH = 0.3;
const TRICK_WORTH = 0.04;
/** What the rules of thumb's move starts with, so that noise alone does not displace it. */
const HEAD_START = 3;

export interface Question {
  sight: Sight;
  samples: number;
  seed: number;
  /** Lifts the time limit, so that the same question always gets the same answer. */
  repeatable?: boolean;
}

/** What the strong bot makes of a round's end. */
export function worthOf(points: number, loserTricks: number): number {
  const margin = TRICKS_TO_WIN - loserTricks;
  return Math.sign(points) * (1 + KOT_WORTH * (Math.abs(points) - 1) + TRICK_WORTH * margin);
}

/** The index of the option to take, given each one's worth summed over the same deals. */
export function preferred(sight: Sight, options: readonly Option[], worths: number[]): number {
  const favourite = optionOf(ordinaryMove(sight));
  const totals = worths.map((worth, at) => worth + (options[at] === favourite ? HEAD_START : 0));
  return totals.indexOf(Math.max(...totals));
}

/** It discards and draws as the ordinary bot does. */
export function strongMove(
  { sight, samples, seed }: Question,
  hasTime: () => boolean = () => true,
): Move {
  const usual = ordinaryMove(sight);
  if ("discard" in usual || "keep" in usual) return usual;
  const options = optionsOf(sight);
  if (options.length === 1) return usual;
  const worths = options.map(() => 0);
  const add: OnOutcome = (index, points, loserTricks) => {
    (worths[index] as number) += worthOf(points, loserTricks);
  };
  const search = new Search(sight, options, seededRandom(seed));
  for (let sample = 0; sample < samples && hasTime(); sample++) search.sample(add);
  return moveOf(sight, options[preferred(sight, options, worths)] as Option);
}

/** What a worker thread runs. The time limit is the only thing here that is not repeatable. */
export function think(question: Question): Move {
  const deadline = question.repeatable ? Infinity : performance.now() + TIME_LIMIT_MS;
  return strongMove(question, () => performance.now() < deadline);
}
