import type { EffectContext } from "./context.ts";
import type { Engine } from "./engine.ts";
import type { Content } from "./content/content.ts";
import type { Call, Caller, InputOf, Operation, ReplyOf } from "./operations.ts";
import { Circumstances } from "./view.ts";

/** Names something outside that effects may use, once it is given to `engine.provide`. */
export interface Port<T = unknown> {
  readonly name: string;
  /** Never set; it only carries the type. */
  readonly type?: T;
}

/** The base of every link that leaves the server. */
export const PUBLIC_URL: Port<string> = { name: "public URL" };

/** Whether a link would lead everyone who follows it to their own machine. */
export const isLoopback = (url: string): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

/** An exported function that keeps a core busy for long, such as a drawing or a search. */
export interface Task<I, O> {
  readonly module: string;
  readonly name: string;
  /** Never set; it only carries the types. */
  readonly type?: (input: I) => O;
}

/**
 * Names a task without loading its module, as in
 * `defineTask<typeof paint>(import.meta.url, "./paint.ts", "paint")`.
 */
export function defineTask<F extends (input: never) => unknown>(
  from: string,
  path: string,
  name: string,
): Task<Parameters<F>[0], Awaited<ReturnType<F>>> {
  const built = from.endsWith(".js") ? path.replace(/\.ts$/, ".js") : path;
  return { module: new URL(built, from).href, name };
}

export interface Threads {
  run<I, O>(task: Task<I, O>, input: I): Promise<O>;
  close(): Promise<void>;
}

/** One run of an effect. */
export class Errand extends Circumstances implements EffectContext {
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

  offThread<I, O>(task: Task<I, O>, input: I): Promise<O> {
    return this.engine.threads.run(task, input);
  }

  /** The first is the key itself, so that reusing it on another route is a mismatch. */
  #nextKey(): string | undefined {
    const number = this.#commands++;
    return this.key === undefined || number === 0 ? this.key : `${this.key}\n${number}`;
  }
}
