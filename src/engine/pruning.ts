import { setImmediate as nextTurn } from "node:timers/promises";
import { DAY, HOUR, MINUTE } from "./calendar.ts";
import type { Engine } from "./engine.ts";
import { pause, repeat } from "./pauses.ts";
import type { Perishable } from "./port.ts";

const KEYS_LAST = 7 * DAY + HOUR;
/** As long as a delivery to the outside is tried. */
const NOTICES_LAST = 3 * DAY + HOUR;
/** Most notices to one player serve only their open sockets. */
const FLEETING_NOTICES_LAST = HOUR;

/** Deletes what is past its time, in pieces between which commands go on. Any process may. */
export async function prune({ store, features, now }: Engine, signal?: AbortSignal): Promise<void> {
  const sweeps: [what: Perishable, age: number, spared?: string[]][] = [
    ["deletedRealms", 0],
    ["replies", KEYS_LAST],
    ["realmNotices", NOTICES_LAST],
    ["personalNotices", NOTICES_LAST],
    ["personalNotices", FLEETING_NOTICES_LAST, features.flatMap(({ lasting = [] }) => lasting)],
  ];
  for (const [what, age, spared] of sweeps) {
    while (!signal?.aborted && (await store.prune(what, now() - age, spared))) await nextTurn();
  }
}

export async function keepPruning(engine: Engine, signal: AbortSignal): Promise<void> {
  await pause(MINUTE, signal, { ref: false });
  await repeat({ rest: MINUTE, signal, onError: engine.onError, ref: false }, () =>
    prune(engine, signal),
  );
}
