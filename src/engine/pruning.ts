import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { DAY, HOUR, MINUTE } from "./calendar.ts";
import type { Engine } from "./engine.ts";
import type { Perishable, Store } from "./port.ts";

/** A notice to one player is stale within the hour; an announcement may wait for Discord for days. */
const KEPT_FOR: Record<Perishable, number> = {
  replies: 7 * DAY + HOUR,
  personalNotices: HOUR,
  realmNotices: 3 * DAY + HOUR,
};

/** Deletes what is past its time, in pieces between which commands go on. Any process may. */
export async function prune(store: Store, now: number, signal?: AbortSignal): Promise<void> {
  for (const [what, age] of Object.entries(KEPT_FOR) as [Perishable, number][]) {
    while (!signal?.aborted && (await store.prune(what, now - age))) await nextTurn();
  }
}

export async function keepPruning(engine: Engine, signal: AbortSignal): Promise<void> {
  while (await sleep(MINUTE, true, { signal, ref: false }).catch(() => false)) {
    await prune(engine.store, engine.now(), signal).catch(engine.onError);
  }
}
