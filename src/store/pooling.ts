import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { DocumentKey, Reader, StoredDocument } from "../engine/index.ts";
import type { Connection } from "./database.ts";
import { SqlReader } from "./reader.ts";

const nameOf = ({ kind, id }: DocumentKey): string => `${kind}/${id}`;

/**
 * Fetches the documents that many requests want, in one turn of the event loop, with one statement.
 * It starts after the last of them has asked, so each still sees every command answered before it.
 */
class PoolingReader extends SqlReader {
  #wanted = new Map<string, DocumentKey>();
  #fetching: Promise<Map<string, StoredDocument>> | undefined;

  override async load(keys: readonly DocumentKey[]): Promise<StoredDocument[]> {
    const names = keys.map((key) => {
      const name = nameOf(key);
      this.#wanted.set(name, key);
      return name;
    });
    const found = await (this.#fetching ??= this.#fetch());
    return names.map((name) => found.get(name)).filter((row) => row !== undefined);
  }

  async #fetch(): Promise<Map<string, StoredDocument>> {
    await nextTurn();
    const keys = [...this.#wanted.values()];
    this.#wanted = new Map();
    this.#fetching = undefined;
    return new Map((await super.load(keys)).map((row) => [nameOf(row), row]));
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
