import { useEffect, useEffectEvent, useState } from "react";
import { playSound, type Sound } from "guildhall/web";
import { teamOf } from "../../rules/seats.ts";
import type { SeatView } from "../../rules/view.ts";
import { beatsBetween, type Beat } from "./beats.ts";

/** With more beats waiting than the first the show hurries, and past the second it jumps ahead. */
const HURRY = 4;
const JUMP = 12;

function soundOf({ scene, match }: Beat): Sound | undefined {
  if (scene === "card" || scene === "trick") return "card";
  if (scene === "draw" || scene === "deal" || scene === "trump") return "deal";
  if (scene === "sweep") return "tap";
  if (scene === "rest" || !match.roundResult) return undefined;
  if (match.roundResult.winner !== teamOf(match.seat)) return "lose";
  return match.roundResult.kot ? "fanfare" : "win";
}

export interface Show extends Beat {
  /** Nothing is left to show. */
  settled: boolean;
  /** Cuts the present pause short. */
  skip: () => void;
}

/** Follows a match a beat at a time. */
export function useShow(live: SeatView): Show {
  const [state, setState] = useState(() => ({ live, beats: beatsBetween(undefined, live) }));
  if (state.live !== live) {
    const unseen = state.beats.filter(({ scene }) => scene !== "rest");
    const beats = [...(unseen.length > JUMP ? [] : unseen), ...beatsBetween(state.live, live)];
    setState({ live, beats });
  }

  const shown = state.beats[0] as Beat;
  const skip = (): void =>
    setState((now) =>
      now.beats[0] === shown && shown.ms > 0 ? { ...now, beats: now.beats.slice(1) } : now,
    );
  const begin = useEffectEvent(() => {
    const sound = soundOf(shown);
    if (sound) playSound(sound);
    if (shown.ms === 0) return undefined;
    return setTimeout(skip, state.beats.length > HURRY ? shown.ms * 0.6 : shown.ms);
  });
  useEffect(() => {
    const timer = begin();
    return () => clearTimeout(timer);
  }, [shown]);

  return { ...shown, settled: shown.scene === "rest", skip };
}
