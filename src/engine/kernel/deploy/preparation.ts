import { ContentError } from "../../content/problems.ts";
import { Refusal } from "../../../common/refusal.ts";
import { StoreUnavailable } from "../../ledger/storage/port.ts";
import type { Engine } from "../engine.ts";
import { command, SYSTEM } from "../operations.ts";
import { HEAD, heads } from "./content-versions.ts";
import { readHead } from "./running.ts";
import { countStart, isUpTo } from "./starts.ts";

/** New content is planned on a snapshot, and each snapshot takes a connection. */
const AT_ONCE = 3;

/** Runs each feature's `open` hook. With `start`, it also records that the realm is up to that. */
export async function runOpenHooks(engine: Engine, realm: string, start = 0): Promise<void> {
  const open = command({
    name: "open_realm",
    summary: "Lets each feature prepare the realm.",
    access: "system",
    run: async (ctx) => {
      for (const feature of ctx.content.features) await feature.open?.(ctx);
      const head = await ctx.get(heads, HEAD);
      if (head && !isUpTo(head, start)) ctx.put(heads, HEAD, { ...head, start });
      return {};
    },
  });
  await engine.realms.submit(open, {}, { realm, caller: SYSTEM });
}

const isTransient = (error: unknown): boolean =>
  error instanceof StoreUnavailable || (error instanceof Refusal && error.code === "busy");

/** Brings realms up to this start: their content, the features' `open` hooks, and their jobs. */
export class Preparation {
  readonly #engine: Engine;
  /** Undefined in an engine that is not started, which leaves realms as they are. */
  #start: number | undefined;
  #free = AT_ONCE;
  readonly #waiting: (() => void)[] = [];
  readonly #resuming = new Set<Promise<void>>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Numbers this start, and prepares some realms at once. Their faults are thrown. */
  async start(realms: Iterable<string>): Promise<void> {
    const start = await countStart(this.#engine.store.install);
    for (const realm of realms) {
      await this.#adopt(realm, start);
      await this.#open(realm, start);
    }
    this.#start = start;
  }

  /**
   * Prepares a realm that is being opened, if no process has since this start. Only a transient
   * fault is thrown. Any other is reported, and the realm goes on with what it has.
   */
  async onDemand(realm: string): Promise<void> {
    const [start, { contents, store, onError }] = [this.#start, this.#engine];
    if (start === undefined) return;
    const report = (cause: unknown): void => {
      if (isTransient(cause)) throw cause;
      const what = cause instanceof ContentError ? "keeps its stored content" : "was not prepared";
      onError(new Error(`The realm ${realm} ${what}: ${String(cause)}`, { cause }));
    };
    try {
      const began = performance.now();
      const head = await readHead(store.reader(realm));
      if (isUpTo(head, start)) return void (await contents.running(realm).under(head, began));
      await this.#inTurn(async () => {
        await this.#adopt(realm, start).catch(report);
        await this.#open(realm, start);
      });
    } catch (error) {
      report(error);
    }
  }

  /** Resolves when the jobs that were resumed have ended or stopped. */
  async idle(): Promise<void> {
    await Promise.all(this.#resuming);
  }

  async #adopt(realm: string, start: number): Promise<void> {
    const { contents } = this.#engine;
    if (!(await contents.found(realm))) await contents.adopt(realm, start);
  }

  async #open(realm: string, start: number): Promise<void> {
    const { jobs, onError } = this.#engine;
    await runOpenHooks(this.#engine, realm, start);
    const resuming = jobs
      .finishAll(realm)
      .catch(onError)
      .finally(() => this.#resuming.delete(resuming));
    this.#resuming.add(resuming);
  }

  async #inTurn(work: () => Promise<void>): Promise<void> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((go) => this.#waiting.push(go));
    try {
      await work();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#free++;
    }
  }
}
