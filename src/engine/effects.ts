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
    as: { player?: string; caller?: Caller } = {},
  ): Promise<ReplyOf<Op>> {
    const key = operation.kind === "query" ? undefined : this.#nextKey();
    return this.engine.call(operation, input, { ...this.#call, ...as, key });
  }

  /** The first is the key itself, so that reusing it on another route is a mismatch. */
  #nextKey(): string | undefined {
    const number = this.#commands++;
    return this.key === undefined || number === 0 ? this.key : `${this.key}\n${number}`;
  }
}
