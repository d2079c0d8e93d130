import type { Entry, IdRange, Posting, Reworder, Store, StoredEvent } from "./storage/port.ts";
import { inventoryOf } from "./inventories.ts";
import { playerKey } from "./subjects.ts";

/** One realm's ledger, events, notices and replies, for work that is too long for the writer. */
export interface Logs {
  /** The last id that the realm gave out. */
  lastId(): Promise<number>;
  /** The entries after an id, oldest first. */
  entries(afterId: number, limit: number): Promise<Entry[]>;
  /** A player's side of their entries, newest first. */
  historyOf(player: string, beforeId: number | undefined, limit: number): Promise<Posting[]>;
  /** The same for their items. */
  itemHistoryOf(player: string, beforeId: number | undefined, limit: number): Promise<Posting[]>;
  /** Oldest first. It costs in proportion to the range. */
  eventsOf(player: string, range: IdRange): Promise<StoredEvent[]>;
  /** Deletes a player's events and notices, blanks their entries' notes, and rewords others' notices. */
  erase(player: string, range: IdRange, reworder: Reworder): Promise<void>;
  /**
   * Goes through a page of the stored replies from between `after` and `before`. It deletes the
   * player's own and rewords the others. Returns the time to continue from, if more may follow.
   */
  eraseReplies(
    player: string,
    range: { after: number; before: number },
    reworder: Reworder,
  ): Promise<number | undefined>;
}

export function logsOf(store: Store, realm: string): Logs {
  const [reader, { traces }] = [store.reader(realm), store];
  return {
    lastId: async () => (await reader.sequence()) ?? 0,
    entries: (afterId, limit) => reader.entries(afterId, limit),
    historyOf: (player, beforeId, limit) => reader.history(playerKey(player), beforeId, limit),
    itemHistoryOf: (player, beforeId, limit) =>
      reader.history(inventoryOf(playerKey(player)), beforeId, limit),
    eventsOf: (player, range) => traces.events(realm, playerKey(player), range),
    erase: (player, range, reworder) =>
      traces.eraseLog(realm, { player, subject: playerKey(player) }, range, reworder),
    eraseReplies: (player, range, reworder) =>
      traces.eraseReplies(realm, { ...range, ownPrefix: `${playerKey(player)} ` }, reworder),
  };
}
