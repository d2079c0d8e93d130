import { isRuling, Refusal, type ContentSource, type InputOf } from "../../../engine/index.ts";
import type { Random, ReplyOf } from "../../../engine/index.ts";
import type { Api, Guildhall } from "../../../guildhall.ts";

/** A simulated player, or a visitor, as an act sees them. */
export interface Actor {
  readonly id: string;
  /** Calls a route for this player, with a key's rights. Undefined when the rules say no. */
  attempt<R extends keyof Api>(
    route: R,
    input: InputOf<Api[R]>,
  ): Promise<ReplyOf<Api[R]> | undefined>;
}

export interface Stage {
  readonly cast: readonly Actor[];
  readonly random: Random;
}

/** One feature's part in the demo. All of it goes through real commands. */
export interface Act {
  /** Overrides by feature, such as short cooldowns. */
  readonly settings?: Record<string, object>;
  /** What a maker's file might declare. No two acts may fill the same section. */
  readonly content?: ContentSource;
  /** Runs once, before the simulated days. */
  open?(stage: Stage): Promise<void>;
  /** One sitting of one simulated player. */
  play?(actor: Actor, stage: Stage): Promise<void>;
  /** Runs once after the simulated days, just before the doors open. */
  finish?(stage: Stage): Promise<void>;
  /** Runs every few seconds while the doors are open, for what needs several players at once. */
  beat?(stage: Stage): Promise<void>;
  /** Runs for each guest who walks in. */
  welcome?(visitor: Actor, stage: Stage): Promise<void>;
}

export const actorOf = (hall: Guildhall, id: string): Actor => ({
  id,
  async attempt(route, input) {
    try {
      return await hall.call(route, input, { player: id });
    } catch (error) {
      if (error instanceof Refusal && isRuling(error)) return undefined;
      throw error;
    }
  },
});
