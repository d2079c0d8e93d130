import type { InputOf, Operation, Random, ReplyOf } from "../engine/index.ts";
import type { Api } from "../guildhall.ts";

/** A bot or a visitor in the demo. */
export interface DemoPlayer {
  readonly id: string;
  /** Calls an operation, or a built-in route, with a key's rights. Undefined when it is refused. */
  attempt<R extends keyof Api>(
    route: R,
    input: InputOf<Api[R]>,
  ): Promise<ReplyOf<Api[R]> | undefined>;
  attempt<Op extends Operation>(op: Op, input: InputOf<Op>): Promise<ReplyOf<Op> | undefined>;
}

export interface DemoContext {
  readonly bots: readonly DemoPlayer[];
  readonly random: Random;
}

/** One feature's part in the demo. All of it goes through real commands. */
export interface DemoScript {
  /** Overrides by feature, such as short cooldowns. */
  readonly settings?: Record<string, object>;
  /** Runs once, before the simulated days. */
  open?(demo: DemoContext): Promise<void>;
  /** One session of one bot. */
  play?(bot: DemoPlayer, demo: DemoContext): Promise<void>;
  /** Runs once after the simulated days, just before the server starts. */
  finish?(demo: DemoContext): Promise<void>;
  /** Runs every few seconds while the server is up, for what needs several players at once. */
  tick?(demo: DemoContext): Promise<void>;
  /** Runs for each guest who signs up. */
  welcome?(visitor: DemoPlayer, demo: DemoContext): Promise<void>;
}
