import { createStore } from "../store.ts";
import { cachedMe, type Me } from "./cache.ts";

/** The player as they were when a game asked that its result not be spoiled. */
export const heldPlayer = createStore<Me | undefined>(undefined);

const holds = new Set<object>();
const waiting: (() => void)[] = [];

/** Freezes the shown player, and delays celebrations, until the returned function is called. */
export function holdBack(): () => void {
  const hold = {};
  if (holds.size === 0) heldPlayer.set(cachedMe());
  holds.add(hold);
  return () => {
    if (!holds.delete(hold) || holds.size > 0) return;
    heldPlayer.set(undefined);
    for (const work of waiting.splice(0)) work();
  };
}

export function onceRevealed(work: () => void): void {
  if (holds.size > 0) waiting.push(work);
  else work();
}
