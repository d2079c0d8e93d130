import type { IdRange, Traces } from "../../engine/index.ts";
import type { MemoryRealm } from "./memory-realm.ts";

const isIn = ({ after, until }: IdRange, { id }: { id: number }): boolean =>
  id > after && id <= until;

export const memoryTraces = (realmOf: (id: string) => MemoryRealm): Traces => ({
  events: (realm, subject, range) =>
    Promise.resolve(
      realmOf(realm).log.events.filter((row) => isIn(range, row) && row.subject === subject),
    ),

  eraseLog(realm, { player, subject }, range, reworder) {
    const { log } = realmOf(realm);
    log.events = log.events.filter((row) => !isIn(range, row) || row.subject !== subject);
    log.notices = log.notices
      .filter((row) => !isIn(range, row) || row.recipient !== player)
      .map((row) => (isIn(range, row) ? { ...row, data: reworder.reword(row.data) } : row));
    log.entries = log.entries.map((row) =>
      isIn(range, row) && [row.source, row.target].includes(subject) ? { ...row, note: null } : row,
    );
    return Promise.resolve();
  },

  eraseReplies(realm, { ownPrefix, after, before }, reworder) {
    const { answered } = realmOf(realm);
    for (const [key, reply] of answered) {
      if (reply.at <= after || reply.at > before) continue;
      if (key.startsWith(ownPrefix)) answered.delete(key);
      else answered.set(key, { ...reply, outcome: reworder.reword(reply.outcome) });
    }
    return Promise.resolve(undefined);
  },
});
