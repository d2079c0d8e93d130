import { useEffect, useEffectEvent, useState } from "react";
import { playSound } from "guildhall/web";
import type { Fight, Turn } from "../rules/fight.ts";

const TURN_MS = 520;
/** A long fight plays faster, so that it is over before the next battle is ready. */
const REPLAY_MS = 11_000;

/** Steps through a fight while it is `playing`. Otherwise the turn is its last. */
export function useTurns(
  fight: Fight | undefined,
  playing: boolean,
  onEnd: () => void,
): { turn: Turn | undefined; played: number } {
  const [progress, setProgress] = useState({ fight, played: 0 });
  const played = progress.fight === fight ? progress.played : 0;

  const finish = useEffectEvent(onEnd);
  useEffect(() => {
    if (!playing || !fight) return;
    const { length } = fight.turns;
    const timer = setTimeout(
      () => {
        if (played === length) return finish();
        playSound(fight.turns[played]?.damage ? "hit" : "tap");
        setProgress({ fight, played: played + 1 });
      },
      Math.min(TURN_MS, REPLAY_MS / length),
    );
    return () => clearTimeout(timer);
  }, [playing, fight, played]);

  return { turn: playing ? fight?.turns[played - 1] : fight?.turns.at(-1), played };
}

interface Replay<T> {
  outcome: T | undefined;
  playing: boolean;
  /** A refusal has no outcome. It clears the last one, which may be out of date. */
  start: (outcome: T | undefined) => void;
  /** `wentWell` picks the closing sound. The default is whether the fight was won. */
  end: (wentWell?: boolean) => void;
}

/** Plays an outcome's fight until it ends or is skipped, and only then lets the commands reveal it. */
export function useReplay<T extends { fight: Fight | null }>(
  ...commands: { reveal: () => void }[]
): Replay<T> {
  const [outcome, setOutcome] = useState<T>();
  const [playing, setPlaying] = useState(false);
  const reveal = (): void => commands.forEach((command) => command.reveal());
  return {
    outcome,
    playing,
    start(next) {
      setOutcome(next);
      setPlaying(Boolean(next?.fight));
      if (!next?.fight) reveal();
    },
    end(wentWell = outcome?.fight?.won) {
      setPlaying(false);
      reveal();
      playSound(wentWell ? "win" : "lose");
    },
  };
}
