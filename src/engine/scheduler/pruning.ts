import { setImmediate as nextTurn } from "node:timers/promises";
import { DAY, HOUR, MINUTE } from "../../common/calendar.ts";
import type { Host } from "./host.ts";
import { pause, repeat } from "../../common/pauses.ts";
import type { Perishable } from "../ledger/storage/port.ts";

const KEYS_LAST = 7 * DAY + HOUR;
/** As long as a delivery to the outside is tried. */
const NOTICES_LAST = 3 * DAY + HOUR;
/** Most notices to one player serve only their open sockets. */
const FLEETING_NOTICES_LAST = HOUR;

interface PruningHost extends Host {
  /** The types of notice to one player that are kept as long as announcements. */
  readonly durableNotices: string[];
}

/** Deletes expired rows in small transactions, so that commands go on. Any process may run it. */
export async function prune(
  { store, now, durableNotices }: PruningHost,
  signal?: AbortSignal,
): Promise<void> {
  const sweeps: [what: Perishable, age: number, spared?: string[]][] = [
    ["deletedRealms", 0],
    ["replies", KEYS_LAST],
    ["realmNotices", NOTICES_LAST],
    ["personalNotices", NOTICES_LAST],
    ["personalNotices", FLEETING_NOTICES_LAST, durableNotices],
  ];
  for (const [what, age, spared] of sweeps) {
    while (!signal?.aborted && (await store.prune(what, now() - age, spared))) await nextTurn();
  }
}

export async function keepPruning(host: PruningHost, signal: AbortSignal): Promise<void> {
  await pause(MINUTE, signal, { ref: false });
  await repeat({ rest: MINUTE, signal, onError: host.onError, ref: false }, () =>
    prune(host, signal),
  );
}
