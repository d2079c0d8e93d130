import type { Store } from "../ledger/storage/port.ts";

/** What background work needs of the engine. */
export interface Host {
  readonly store: Store;
  readonly now: () => number;
  /** Hears of faults in background work, which has no caller to tell. */
  readonly onError: (error: unknown) => void;
}
