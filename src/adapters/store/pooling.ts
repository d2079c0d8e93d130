import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { DocumentMap } from "../../engine/ledger/storage/document-map.ts";
import type { DocumentKey, Reader, StoredDocument } from "../../engine/index.ts";
import type { Connection } from "./database.ts";
import { SqlReader } from "./reader.ts";

/**
 * Fetches the documents that many requests want, in one turn of the event loop, with one statement.
 * It starts after the last of them has asked, so each still sees every command answered before it.
 */
class PoolingReader extends SqlReader {
  #wanted = new DocumentMap<DocumentKey>();
  #fetching: Promise<DocumentMap<StoredDocument>> | undefined;

  override async load(keys: readonly DocumentKey[]): Promise<StoredDocument[]> {
    for (const key of keys) this.#wanted.set(key);
    const found = await (this.#fetching ??= this.#fetch());
    return keys.map(({ kind, id }) => found.get(kind, id)).filter((row) => row !== undefined);
  }

  async #fetch(): Promise<DocumentMap<StoredDocument>> {
    await nextTurn();
    const keys = this.#wanted.values();
    this.#wanted = new DocumentMap();
    this.#fetching = undefined;
    return new DocumentMap(await super.load(keys));
  }
}

/** Gives each realm's reader. A stranger can name any realm, so only so many are kept. */
export function pooled(connection: Connection): (realm: string) => Reader {
  const readers = new LRUCache<string, Reader>({
    max: 1000,
    memoMethod: (realm) => new PoolingReader(connection, realm),
  });
  return (realm) => readers.memo(realm);
}
