import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { DocumentKey, Reader, StoredDocument } from "../../engine/index.ts";
import type { Connection } from "./database.ts";
import { SqlReader } from "./reader.ts";

/**
 * Fetches what many callers want, in one turn of the event loop, with one statement. It starts after
 * the last of them has asked, so each still sees every command answered before it.
 * A caller gets the rows of those of its keys that were found.
 */
export function pool<Key, Row>(
  nameOf: (key: Key) => string,
  fetch: (keys: Key[]) => Promise<[Key, Row][]>,
): (keys: readonly Key[]) => Promise<Row[]> {
  const wanted = new Map<string, Key>();
  let fetching: Promise<Map<string, Row>> | undefined;

  async function fetchWanted(): Promise<Map<string, Row>> {
    await nextTurn();
    const keys = [...wanted.values()];
    wanted.clear();
    fetching = undefined;
    return new Map((await fetch(keys)).map(([key, row]) => [nameOf(key), row]));
  }

  return async (keys) => {
    if (keys.length === 0) return [];
    const names = keys.map((key) => {
      const name = nameOf(key);
      wanted.set(name, key);
      return name;
    });
    const found = await (fetching ??= fetchWanted());
    return names.map((name) => found.get(name)).filter((row) => row !== undefined);
  };
}

class PoolingReader extends SqlReader {
  readonly #find = pool<DocumentKey, StoredDocument>(
    ({ kind, id }) => `${kind}\0${id}`,
    async (keys) => (await super.load(keys)).map((row) => [row, row]),
  );

  override load(keys: readonly DocumentKey[]): Promise<StoredDocument[]> {
    return this.#find(keys);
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
