import { setImmediate as nextTurn } from "node:timers/promises";
import { quick } from "../../common/schemas.ts";
import { DocumentMap } from "../ledger/storage/document-map.ts";
import { DocumentCache, type CachedDocument } from "../ledger/storage/documents.ts";
import type { CacheView, StoredType } from "../ledger/storage/documents.ts";
import { hasOverflow, overflowKey } from "../ledger/storage/overflow.ts";
import type { DocumentKey, Store } from "../ledger/storage/port.ts";
import { subjects } from "../ledger/subjects.ts";
import type { Content } from "./content.ts";
import type { Call, Query } from "./operations.ts";
import { expectedReads, View } from "./view.ts";
import type { WriteThroughCache } from "./writer/cache.ts";
import type { Writer } from "./writer/writer.ts";

export interface QueryRun {
  query: Query;
  input: Record<string, unknown>;
  call: Call;
  content: Content;
  now: number;
}

/** A `cacheable` query's result, with all that it was made from. */
interface CachedResult extends Pick<QueryRun, "query" | "content"> {
  documents: CachedDocument[];
  json: string;
}

/** By the first of its documents, so a result is dropped when that changes or leaves the cache. */
const results = new WeakMap<CachedDocument, CachedResult>();

/**
 * Runs one realm's queries. A player's own documents come from the writer's cache, once the realm's
 * stored sequence has confirmed it. So a query still sees every command that was answered before it,
 * by any process.
 */
export class QueryRunner {
  readonly #realm: string;
  readonly #store: Store;
  readonly #cache: WriteThroughCache;
  readonly #writer: Pick<Writer, "commitTo">;
  #confirming: Promise<CacheView | undefined> | undefined;

  constructor(
    realm: string,
    store: Store,
    cache: WriteThroughCache,
    writer: Pick<Writer, "commitTo">,
  ) {
    this.#realm = realm;
    this.#store = store;
    this.#cache = cache;
    this.#writer = writer;
  }

  /** @param asCachedJson For a `cacheable` query about a player: gives the result as JSON. */
  async run(run: QueryRun, asCachedJson = false): Promise<unknown> {
    const keys = expectedReads(run.query, run.call.player);
    if (keys.length === 0) return this.#answer(run, []);
    const shared = await this.#confirmed();
    const documents = findAll(shared, keys) ?? (await this.#load(shared, keys));
    return asCachedJson ? this.#jsonOf(run, documents) : this.#answer(run, documents);
  }

  async get<T>(type: StoredType<T>, id: string): Promise<T | undefined> {
    const shared = await this.#confirmed();
    const cached = shared?.get(type.kind, id);
    if (cached && !cached.stored) return cached.value as T;
    return new DocumentCache(this.#store.reader(this.#realm), shared).get(type, id);
  }

  /** Not async, so that a cached result needs no promise. */
  #jsonOf(run: QueryRun, documents: CachedDocument[]): Promise<string> | string {
    const { query, content } = run;
    const first = documents[0] as CachedDocument;
    const known = results.get(first);
    if (
      known?.query === query &&
      known.content === content &&
      known.documents.every((each, at) => each === documents[at])
    ) {
      return known.json;
    }
    return this.#answer(run, documents).then((result) => {
      const json = JSON.stringify(result);
      if (query.cacheable?.(result)) results.set(first, { query, content, documents, json });
      return json;
    });
  }

  async #answer(run: QueryRun, documents: CachedDocument[]): Promise<unknown> {
    const { query, input, call, content, now } = run;
    const known = new DocumentMap(documents);
    const cache = new DocumentCache(this.#store.reader(this.#realm), {
      get: (kind, id) => known.get(kind, id),
      set: () => undefined,
    });
    const view = new View(call, content, now, cache);
    if (call.player !== undefined) await view.subject();
    return quick(query.result).parse(await query.run(view, input));
  }

  /** Loads all the documents, even if some are cached, so that they are of one moment. */
  async #load(shared: CacheView | undefined, keys: DocumentKey[]): Promise<CachedDocument[]> {
    const cache = new DocumentCache(this.#store.reader(this.#realm));
    const player = keys[0] as DocumentKey;
    await cache.load([...keys, overflowKey(player)]);
    // Decoded before it is shared, so that the size of its overflow row counts too.
    await cache.get(subjects, player.id);
    return keys.map(({ kind, id }) => {
      const loaded = cache.find(kind, id) as CachedDocument;
      shared?.set(loaded);
      return loaded;
    });
  }

  /** The queries of one turn of the event loop share a check, which starts after the last has asked. */
  #confirmed(): Promise<CacheView | undefined> {
    return (this.#confirming ??= this.#confirm());
  }

  async #confirm(): Promise<CacheView | undefined> {
    await nextTurn();
    this.#confirming = undefined;
    const [realm, cache] = [this.#realm, this.#cache];
    const before = cache.sequenceOf(realm) ?? 0;
    const stored = await this.#store.writersReader(realm).sequence();
    if (stored === undefined) return undefined;
    // The database may show a commit of this process before the writer has heard that it is done.
    if (stored > (cache.sequenceOf(realm) ?? 0)) await this.#writer.commitTo(stored);
    const cached = cache.sequenceOf(realm) ?? 0;
    // A sequence goes back only after a failover that lost commits.
    return cache.committedAt(realm, stored < before ? stored : Math.max(stored, cached));
  }
}

/** Undefined unless all are cached, and the player's overflow row with them. */
function findAll(shared: CacheView | undefined, keys: DocumentKey[]): CachedDocument[] | undefined {
  const found: CachedDocument[] = [];
  for (const { kind, id } of keys) {
    const cached = shared?.get(kind, id);
    if (!cached) return undefined;
    found.push(cached);
  }
  return hasOverflow(subjects, found[0]?.stored) ? undefined : found;
}
