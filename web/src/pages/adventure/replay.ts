import { useState } from "react";
import type { Fight } from "../../../../src/features/adventure/rules/fight.ts";
import { playSound } from "../../kit/index.ts";

interface Replay<T> {
  outcome: T | undefined;
  playing: boolean;
  /** A refusal has no outcome. It clears the last one, which may be out of date. */
  start: (outcome: T | undefined) => void;
  end: () => void;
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
    end() {
      setPlaying(false);
      reveal();
      playSound(outcome?.fight?.won ? "win" : "lose");
    },
  };
}
