import type { RefObject } from "react";
import { playSound, type ReadRoute } from "guildhall/web";
import { outcomeOf } from "../rules/wagers.ts";
import { useShow, type Show } from "./show.ts";

/** The options of every command that plays a round. */
export const HELD: { hold: boolean; stale: ReadRoute[] } = {
  hold: true,
  stale: ["GET /v1/players/{id}/saucer", "GET /v1/vault"],
};

export interface Played {
  round: number;
  wager: number;
  payout: number;
  /** Only in a game whose rounds stay open. */
  status?: "open" | "settled";
}

const SOUNDS = { win: "win", push: "coin", loss: "lose" } as const;

/** A show of rounds, which lets the commands that played them reveal each one when it ends. */
export function useTable<Round extends Played>(
  ...commands: { pending: boolean; reveal: () => void }[]
): [table: Show<Round> & { busy: boolean }, stage: RefObject<HTMLDivElement | null>] {
  const [show, stage] = useShow<Round>((round) => {
    playSound(round.status === "open" ? "tap" : SOUNDS[outcomeOf(round)]);
    for (const { reveal } of commands) reveal();
  });
  return [{ ...show, busy: show.playing || commands.some(({ pending }) => pending) }, stage];
}
