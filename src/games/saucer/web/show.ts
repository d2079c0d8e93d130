import { useEffect, useEffectEvent, useRef, useState, type RefObject } from "react";

export interface Show<Result> {
  /** What the stage draws. While `playing`, nothing but its animation may tell of it. */
  result: Result | undefined;
  /** The result before that one. */
  previous: Result | undefined;
  /** `result`, once its animation has ended. */
  ended: Result | undefined;
  playing: boolean;
  /** Grows with each result, so that as a key it restarts an animation. */
  take: number;
  /** Takes a command's reply; a refusal, which has none, leaves the stage as it is. */
  start: (reply: { result: Result } | undefined) => void;
}

const isFinite = (animation: Animation): boolean =>
  animation.effect?.getComputedTiming().endTime !== Infinity;

/** Puts results on a stage, and calls `onEnd` when all that moves on the stage has come to rest. */
export function useShow<Result>(
  onEnd: (result: Result) => void,
): [show: Show<Result>, stage: RefObject<HTMLDivElement | null>] {
  const stage = useRef<HTMLDivElement>(null);
  const [{ result, previous, take }, setState] = useState<
    Pick<Show<Result>, "result" | "previous" | "take">
  >({ result: undefined, previous: undefined, take: 0 });
  const [endedTake, setEndedTake] = useState(0);

  const end = useEffectEvent(() => {
    setEndedTake(take);
    if (result !== undefined) onEnd(result);
  });
  useEffect(() => {
    // On a phone, the button that began it may be a screen below the stage.
    if (take > 0) stage.current?.scrollIntoView({ block: "nearest" });
    let current = true;
    const moving = stage.current?.getAnimations({ subtree: true }).filter(isFinite) ?? [];
    void Promise.allSettled(moving.map(({ finished }) => finished)).then(() => current && end());
    return () => void (current = false);
  }, [take]);

  const start: Show<Result>["start"] = (reply) => {
    if (reply)
      setState((now) => ({ result: reply.result, previous: now.result, take: now.take + 1 }));
  };
  const playing = endedTake < take;
  return [{ result, previous, ended: playing ? undefined : result, playing, take, start }, stage];
}
