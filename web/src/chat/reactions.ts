import { useEffect, useRef } from "react";
import type { Conversation, Screen } from "./conversation.ts";

type Press = Parameters<Conversation["press"]>;

/**
 * Sends reactions in turn, since people tick several in quick succession. Buttons never wait like
 * this: one may spend money, or mean something else once the answer before it has come.
 */
export function useReactions({
  busy,
  inDoubt,
  press,
}: Conversation): (entry: number, command: string, on: Screen) => void {
  const waiting = useRef<Press[]>([]);
  const underWay = useRef<string>(undefined);

  function send(next: Press): void {
    underWay.current = next[1];
    void press(...next);
  }

  useEffect(() => {
    if (busy || inDoubt) return;
    underWay.current = undefined;
    const next = waiting.current.shift();
    if (next) send(next);
  });

  return (entry, command, on) => {
    if (!busy) return send([entry, command, on]);
    const isRepeat =
      command === underWay.current || waiting.current.some(([, each]) => each === command);
    if (!isRepeat) waiting.current.push([entry, command, on]);
  };
}
