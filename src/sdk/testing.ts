// `guildhall/testing`: a realm in memory, for a feature's tests under any test runner.
import { findFeatureFaults } from "../adapters/plugins/index.ts";
import { memoryStore } from "../adapters/store/memory.ts";
import { ThreadPool } from "../adapters/threads/index.ts";
import { DEFAULT_REALM, Engine, seededRandom, TIMER_LIST } from "../engine/index.ts";
import type { Audit, Feature, Notice } from "../engine/index.ts";
import { guildhallOf, knownFeatures, type Guildhall } from "../guildhall.ts";
import { testPlayers, type TestPlayer, type TestPlayers } from "./test-players.ts";

export type { TestPlayer };

export interface TestRealmOptions {
  /** What a plugin exports: a feature, or a list of them. They run beside the built-in ones. */
  features?: Feature | readonly Feature[];
  /** As in a content file, such as `{ settings: { digging: { restSeconds: 5 } } }`. */
  content?: unknown;
  /** The same seed gives the same draws. Left out, it is 1. */
  seed?: number;
  /** Where the clock starts. Left out, it is noon UTC on 1 March 2030. */
  startsAt?: string;
}

/** Its `call` has full rights, as an API key does. */
export interface TestRealm extends Guildhall, TestPlayers {
  now(): number;
  /** Moves the clock on, and fires each timer on the way at its own moment. A timer's fault is thrown. */
  advance(milliseconds: number): Promise<void>;
  /** Every notice so far, oldest first. */
  notices(): Promise<Notice[]>;
  /** Checks the ledger, every document, and each feature by its own `audit`. */
  audit(): Promise<Audit>;
}

/**
 * Opens a realm whose clock moves only when told. Nothing runs in the background, so a test
 * repeats exactly.
 * @throws when a feature has a mistake that would keep it from loading as a plugin.
 */
export async function openTestRealm(options: TestRealmOptions = {}): Promise<TestRealm> {
  const { content, seed = 1, startsAt = "2030-03-01T12:00:00Z" } = options;
  const features = [options.features ?? []].flat();
  const mistakes = findFeatureFaults(features, knownFeatures).filter((each) => !each.isWarning);
  if (mistakes.length > 0) throw new Error(mistakes.map(({ message }) => message).join("\n"));
  let now = Date.parse(startsAt);
  if (Number.isNaN(now)) throw new RangeError("startsAt looks like 2030-03-01T12:00:00Z");

  const faults: unknown[] = [];
  const engine = new Engine({
    content,
    features: knownFeatures(features),
    store: memoryStore(),
    threads: new ThreadPool(),
    now: () => now,
    random: seededRandom(seed),
    onError: (error) => faults.push(error),
  });
  await engine.openRealm(DEFAULT_REALM);
  const hall = guildhallOf(engine);
  const reader = engine.store.reader(DEFAULT_REALM);

  async function advance(milliseconds: number): Promise<void> {
    if (!(milliseconds >= 0 && Number.isSafeInteger(milliseconds))) {
      throw new RangeError("The clock moves on by a whole number of milliseconds");
    }
    const end = now + milliseconds;
    do {
      await engine.fireTimers();
      const [next] = await reader.list(TIMER_LIST, undefined, 1);
      now = next && next.sort > now ? Math.min(next.sort, end) : end;
      await engine.fireTimers();
      if (faults.length > 0) throw faults.splice(0)[0];
    } while (now < end);
  }

  return {
    ...hall,
    ...testPlayers(hall),
    now: () => now,
    advance,
    notices: async () =>
      (await reader.notices(0, Number.MAX_SAFE_INTEGER)).map(({ recipient, type, data }) => ({
        recipient,
        type,
        data: JSON.parse(data) as unknown,
      })),
    audit: () => engine.audit(DEFAULT_REALM),
  };
}
