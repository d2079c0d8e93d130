import { pathIn, PUBLIC_URL } from "./addresses.ts";
import type { Override } from "./deploy/overriding.ts";
import type { Redefinition } from "./deploy/redefining.ts";
import type { EffectContext } from "./context.ts";
import type { Engine } from "./engine.ts";
import type { Content } from "./content.ts";
import { logsOf, type Logs } from "../ledger/logs.ts";
import type { Call, Caller, InputOf, Operation, ReplyOf } from "./operations.ts";
import { SYSTEM } from "./operations.ts";
import type { Task } from "./tasks.ts";
import { BaseContext } from "./view.ts";

/** Names something outside that effects may use, once it is given to `engine.provide`. */
export interface Port<T = unknown> {
  readonly name: string;
  /** Never set; it only carries the type. */
  readonly type?: T;
}

/** One run of an effect. */
export class EffectRun extends BaseContext implements EffectContext {
  readonly engine: Engine;
  readonly key: string | undefined;
  readonly #call: Call;
  #commands = 0;

  constructor(engine: Engine, call: Call, content: Content, now: number) {
    super(call, content, now);
    this.engine = engine;
    this.key = call.key;
    this.#call = call;
  }

  call<Op extends Operation>(
    operation: Op,
    input: InputOf<Op>,
    as: { player?: string; caller?: Caller; request?: string } = {},
  ): Promise<ReplyOf<Op>> {
    const key = operation.kind === "query" ? undefined : this.#nextKey();
    return this.engine.call(operation, input, { ...this.#call, ...as, key });
  }

  callAsServer<Op extends Operation>(
    operation: Op,
    input: InputOf<Op>,
    player?: string,
  ): Promise<ReplyOf<Op>> {
    return this.engine.call(operation, input, { realm: this.realm, caller: SYSTEM, player });
  }

  get logs(): Logs {
    return logsOf(this.engine.store, this.realm);
  }

  linkTo(path: string): string | undefined {
    const base = this.engine.port(PUBLIC_URL);
    return base && base + pathIn(this.realm, path);
  }

  baseContent(): Promise<Content> {
    return this.engine.contents.baseOf(this.realm);
  }

  override(change: Override): Promise<void> {
    return this.engine.contents.override(this, change);
  }

  redefine(change: Redefinition): Promise<void> {
    return this.engine.contents.redefine(this, change);
  }

  offThread<I, O>(task: Task<I, O>, input: I): Promise<O> {
    return this.engine.threads.run(task, input);
  }

  /** The first command gets the key unchanged, so that reusing it on another route is detected. */
  #nextKey(): string | undefined {
    const number = this.#commands++;
    return this.key === undefined || number === 0 ? this.key : `${this.key}\n${number}`;
  }
}
