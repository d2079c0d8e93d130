import { auditRealm } from "./audit/realm.ts";
import { Deployer, type ContentOptions } from "./deploy/deployer.ts";
import { heads } from "./deploy/content-versions.ts";
import { contentJob } from "./deploy/job.ts";
import { Preparation, runOpenHooks } from "./deploy/preparation.ts";
import type { RunningContent } from "./deploy/running.ts";
import { ChangeWatcher } from "../scheduler/changes.ts";
import { clockReadings } from "../scheduler/clock-readings.ts";
import { ClockRepair } from "./clock-repair.ts";
import { checkRuns, type Content, type DocumentType } from "./content.ts";
import type { QueryContext } from "./context.ts";
import { DocumentCache } from "../ledger/storage/documents.ts";
import { EffectRun, type Port } from "./effects.ts";
import { checkFeatures, durableNoticesOf, type Feature } from "./feature.ts";
import { FollowUps } from "./follow-ups.ts";
import { Forwarding } from "./forwarding.ts";
import type { Audit } from "./audit/findings.ts";
import { JobRunner, jobs, resumeJobs } from "./jobs.ts";
import { accounts } from "../ledger/accounts.ts";
import { archiveFiles, archives, carried } from "../ledger/archive.ts";
import { METER } from "./meter.ts";
import { memberships } from "../ledger/groups.ts";
import { OpenRealms, REALM_ID } from "./open-realms.ts";
import { authorize, DEFAULT_REALM, SYSTEM, type Call } from "./operations.ts";
import type { InputOf, Operation, ReplyOf } from "./operations.ts";
import type { Listener } from "../scheduler/outbox.ts";
import { OutboxTails } from "../scheduler/tails.ts";
import { StoreDamaged, type Store } from "../ledger/storage/port.ts";
import { sales } from "../ledger/prices.ts";
import { tombstones } from "../ledger/tombstones.ts";
import { unlocks } from "../progression/achievements.ts";
import { badges } from "../progression/badges.ts";
import { periodResults, periodScores } from "../progression/periodic-boards.ts";
import { keepPruning } from "../scheduler/pruning.ts";
import { secureRandom, type Random } from "../../common/random.ts";
import { Refusal } from "../../common/refusal.ts";
import { parseInput, PlayerId, quick } from "../../common/schemas.ts";
import { isOpenToPlayers, requireScope, scopeOf } from "./scopes.ts";
import { requireRole, staffLog, staffMembers } from "./staff.ts";
import { subjects } from "../ledger/subjects.ts";
import type { Threads } from "./tasks.ts";
import { TimerScheduler, timers } from "../scheduler/timers.ts";
import { timerCalls } from "./timer-calls.ts";
import { View } from "./view.ts";
import { WriteThroughCache } from "./writer/cache.ts";
import { Writer } from "./writer/writer.ts";

const TICK_MS = 200;
/** Up to this many realms are all prepared at start, so that a fault in any shows at once. */
const FEW_REALMS = 10;

export interface EngineOptions extends ContentOptions {
  store: Store;
  threads: Threads;
  features: readonly Feature[];
  now?: () => number;
  random?: Random;
  /** How many commands may wait in one realm before the next is refused as `busy`. */
  queueLimit?: number;
  /** Hears of faults in background work, which has no caller to tell. */
  onError?: (error: unknown) => void;
}

/** Runs the operations of its features against a store. Every edge goes through `call`. */
export class Engine {
  readonly store: Store;
  readonly threads: Threads;
  /** Every loaded feature. A realm's content says which of them run there. */
  readonly features: readonly Feature[];
  readonly operations: ReadonlyMap<string, Operation>;
  readonly documents: readonly DocumentType[];
  readonly durableNotices: string[];
  readonly now: () => number;
  readonly onError: (error: unknown) => void;
  readonly contents: Deployer;
  readonly jobs: JobRunner;
  readonly realms: OpenRealms;
  readonly changes: ChangeWatcher;
  readonly forwarding: Forwarding;
  /** Set once the database has been found to be corrupt. */
  damage: StoreDamaged | undefined;
  readonly #random: Random;
  readonly #queueLimit: number;
  readonly #timers = new TimerScheduler(this, timerCalls(this));
  readonly #preparation = new Preparation(this);
  readonly #tails: OutboxTails;
  readonly #followUps: FollowUps;
  readonly #clockRepair: ClockRepair;
  readonly #cache: WriteThroughCache;
  readonly #ports = new Map<Port, unknown>();
  #ticker: NodeJS.Timeout | undefined;
  #firing: Promise<unknown> | undefined;
  #pruning: Promise<void> | undefined;
  readonly #closing = new AbortController();

  constructor(options: EngineOptions) {
    const { features } = options;
    const ownDocuments: DocumentType[] = [
      timers,
      sales,
      subjects,
      accounts,
      unlocks,
      badges,
      memberships,
      periodScores,
      periodResults,
      heads,
      jobs,
      staffMembers,
      staffLog,
      tombstones,
      clockReadings,
      archives,
      archiveFiles,
      carried,
    ];
    this.documents = [...ownDocuments, ...features.flatMap(({ documents }) => documents ?? [])];
    checkFeatures(features, this.documents);
    const uncached = this.documents.filter((type) => type.uncached);
    this.#cache = new WriteThroughCache(uncached.map(({ kind }) => kind));

    this.store = options.store;
    this.threads = options.threads;
    this.features = features;
    this.durableNotices = features.flatMap(durableNoticesOf);
    const operations = [resumeJobs, ...features.flatMap((feature) => feature.operations ?? [])];
    this.operations = new Map(operations.map((op) => [op.name, op]));
    this.now = options.now ?? Date.now;
    this.onError = (error) => {
      if (error instanceof StoreDamaged) this.damage ??= error;
      (options.onError ?? console.error)(error);
    };
    this.contents = new Deployer(this, options);
    this.realms = new OpenRealms(this, this.#cache, {
      writerOf: (realm, running) => this.#writerOf(realm, running),
      prepare: (realm) => this.#preparation.onDemand(realm),
    });
    this.changes = new ChangeWatcher(this.store);
    this.forwarding = new Forwarding(this);
    this.#tails = new OutboxTails(this, this.changes);
    this.#followUps = new FollowUps(this, this.#closing.signal);
    this.#clockRepair = new ClockRepair(this, this.#closing.signal);
    const jobTypes = [
      contentJob,
      this.#clockRepair.job,
      ...features.flatMap((feature) => feature.jobs ?? []),
    ];
    this.jobs = new JobRunner(this, jobTypes, this.#closing.signal);
    this.#random = options.random ?? secureRandom();
    this.#queueLimit = options.queueLimit ?? 10_000;
  }

  /** Checks the caller and the input, then runs a command, query or effect. */
  async call<Op extends Operation>(op: Op, input: InputOf<Op>, call: Call): Promise<ReplyOf<Op>> {
    return (await this.#run(op, input, call)) as ReplyOf<Op>;
  }

  /** As `call`, with the reply as JSON, which for a `cacheable` query is made only once. */
  async callForJson(op: Operation, input: Record<string, unknown>, call: Call): Promise<string> {
    const isCacheable = op.kind === "query" && "cacheable" in op && call.player !== undefined;
    const reply = await this.#run(op, input, call, isCacheable);
    return isCacheable ? (reply as string) : JSON.stringify(reply);
  }

  /** One committed document, for an adapter that reads it on every request. */
  async document<T>(realm: string, type: DocumentType<T>, id: string): Promise<T | undefined> {
    const { queries } = this.realms.ready(realm) ?? (await this.realms.open(realm));
    return await queries.get(type, id);
  }

  /** Refuses a caller who may not call an operation. Only a staff role takes time to check. */
  admit(op: Operation, call: Call): Promise<void> | undefined {
    authorize(op.access, call);
    if (op.access !== "staff" || call.caller.kind !== "player") return undefined;
    return requireRole(new DocumentCache(this.store.reader(call.realm)), op, call.caller);
  }

  /** Creates a realm if it is new, and lets each feature prepare it. */
  async openRealm(realm: string): Promise<void> {
    if (!REALM_ID.test(realm)) throw new Refusal("invalid_realm");
    await this.store.createRealm(realm, this.now());
    await this.contents.found(realm);
    await this.realms.open(realm);
    await runOpenHooks(this, realm);
  }

  /**
   * From now on it fires timers, prunes, and hears other processes' commits. Each realm takes on the
   * engine's content and resumes its jobs: at once if there are few, and else when it is first used.
   */
  async start(): Promise<void> {
    await this.store.createRealm(DEFAULT_REALM, this.now());
    await this.changes.poll();
    const stored = this.changes.realms();
    const first = new Set([DEFAULT_REALM, ...(stored.length <= FEW_REALMS ? stored.sort() : [])]);
    await this.#preparation.start(first);
    this.realms.expire();
    for (const realm of first) await this.realms.open(realm);
    this.#ticker ??= setInterval(() => this.#tick(), TICK_MS).unref();
    this.#pruning ??= keepPruning(this, this.#closing.signal);
  }

  /** Fires timers until none is due, without waiting for the clock's next tick. */
  async fireTimers(): Promise<void> {
    let fired;
    do {
      await this.#firing;
      this.#clockRepair.watch();
      await this.#clockRepair.idle();
      await this.#followUps.idle();
      await this.#followUps.run();
      await this.#timers.idle();
      fired = await this.#timers.tick();
    } while (fired > 0);
    await this.#timers.idle();
  }

  /** Registers an outside service, such as a payment provider, for effects to use. */
  provide<T>(port: Port<T>, value: T): void {
    this.#ports.set(port, value);
  }

  port<T>(port: Port<T>): T | undefined {
    return this.#ports.get(port) as T | undefined;
  }

  async content(realm: string): Promise<Content> {
    return (this.realms.ready(realm) ?? (await this.realms.open(realm))).running.current();
  }

  /** Reads a realm as it is stored. It opens none, so background work may go through them all. */
  async peek(realm: string): Promise<QueryContext> {
    const [content, reader] = [await this.contents.stored(realm), this.store.reader(realm)];
    return new View({ realm, caller: SYSTEM }, content, this.now(), new DocumentCache(reader));
  }

  /** Hears a realm's notices from now on, which keeps no realm open. Returns the way to stop. */
  async listen(realm: string, listener: Listener): Promise<() => void> {
    if (this.changes.lastKnown(realm) === undefined) await this.realms.require(realm);
    return this.#tails.listen(realm, listener);
  }

  /** How many commands wait for a realm's writer. Undefined while the realm is not open here. */
  waiting(realm: string): number | undefined {
    return this.realms.waiting(realm);
  }

  async audit(realm: string): Promise<Audit> {
    const { running } = await this.realms.open(realm);
    const began = performance.now();
    return this.store.snapshot(realm, (reader) =>
      auditRealm({
        reader,
        documents: this.documents,
        content: (findings) =>
          this.contents.examine(reader, findings, (head) => running.under(head, began)),
        view: (content) =>
          new View({ realm, caller: SYSTEM }, content, this.now(), new DocumentCache(reader)),
      }),
    );
  }

  /** Answers the commands that were accepted, refuses later ones, and closes the store. */
  async close(): Promise<void> {
    clearInterval(this.#ticker);
    this.#closing.abort();
    await this.#pruning;
    await this.#firing;
    await this.#timers.idle();
    await this.#followUps.idle();
    await this.#clockRepair.idle();
    await this.#preparation.idle();
    await this.realms.close();
    await this.changes.idle();
    await this.#tails.close();
    await this.threads.close();
    await this.store.close();
  }

  async #run(op: Operation, given: unknown, call: Call, asCachedJson = false): Promise<unknown> {
    const admitting = this.admit(op, call);
    if (admitting) await admitting;
    const input = checkedInput(op, given, call);
    const { running, queries } =
      this.realms.ready(call.realm) ?? (await this.realms.open(call.realm));
    if (this.realms.isClosed) throw new Refusal("busy");
    if (op.kind === "command") {
      return await (this.forwarding.send(op, input, call) ?? this.realms.submit(op, input, call));
    }
    const content = await running.current();
    if (!running.isStored) await this.realms.require(call.realm);
    checkRuns(content, op.name);
    switch (op.kind) {
      case "effect":
        return quick(op.result).parse(
          await op.run(new EffectRun(this, call, content, this.now()), input),
        );
      case "query":
        return await queries.run(
          { query: op, input, call, content, now: this.now() },
          asCachedJson,
        );
    }
  }

  /** No part of it asks the database about each realm, so idle realms add no statement. */
  #tick(): void {
    this.changes.poll().catch(this.onError);
    this.#tails.retry();
    this.realms.sweep();
    this.#clockRepair.watch();
    void this.#followUps.run();
    this.#firing ??= this.#timers
      .tick()
      .catch(this.onError)
      .finally(() => (this.#firing = undefined));
  }

  #writerOf(realm: string, running: RunningContent): Writer {
    return new Writer({
      realm,
      store: this.store,
      cache: this.#cache,
      queueLimit: this.#queueLimit,
      environment: async (head) => {
        const content = await running.under(head);
        return { content, now: this.now(), random: this.#random, reactions: content.reactions };
      },
      afterCommit: (submissions, { changes, outcomes, clockWentBack }) => {
        this.changes.note(realm, changes.sequence);
        if (clockWentBack && !this.#closing.signal.aborted) void this.#clockRepair.repair(realm);
        this.port(METER)?.batch(realm, submissions, outcomes);
      },
    });
  }
}

function checkedInput(op: Operation, input: unknown, call: Call): Record<string, unknown> {
  // The adapter has checked the route's scope. This stops a route, such as chat, from calling on
  // beyond it.
  if (call.caller.scopes && !isOpenToPlayers(op)) requireScope(call.caller, scopeOf(op));
  if (call.player !== undefined) parseInput(PlayerId, call.player, "player");
  return parseInput(op.input, input);
}
