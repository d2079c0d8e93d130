import type { Content, InputOf, PlayerKind, Random, ReplyOf } from "../engine/index.ts";
import type { Api } from "../guildhall.ts";
import type { Books } from "./books.ts";

export interface Player {
  readonly id: string;
  /** Their subject, which is also their account. */
  readonly key: string;
  readonly kind: PlayerKind;
  /** By feature, how much they like each game. */
  readonly taste: Readonly<Record<string, number>>;
  /** From 0 to 1, and theirs for good: it sets their skill, and whether they join a guild. */
  readonly flair: number;
  readonly highRoller: boolean;
  /** By kind of group, the one that they lead and may buy for. */
  readonly leads: Map<string, string>;
  lastSeenOn: number;
}

/** What every habit can see and do. */
export interface Stage {
  readonly content: Content;
  readonly books: Books;
  readonly players: readonly Player[];
  /** For the players' choices. The games have a generator of their own. */
  readonly random: Random;
  readonly now: () => number;
  /** Moves the clock, and fires the timers that come due. Only for `gather`. */
  readonly pass: (milliseconds: number) => Promise<void>;
  /** Calls a route for a player, with a key's rights. Undefined when the rules say no. */
  readonly attempt: <R extends keyof Api>(
    player: Player,
    route: R,
    input: InputOf<Api[R]>,
  ) => Promise<ReplyOf<Api[R]> | undefined>;
}

export interface Visit {
  readonly player: Player;
  readonly isFirstToday: boolean;
  readonly turns: number;
}

/** How players use one feature. A visit is every `arrive`, one habit's `play`, and every `leave`. */
export interface Habit {
  /** Runs before each sitting. */
  prepare?(): Promise<void>;
  arrive?(visit: Visit): Promise<void>;
  /** Yields at the end of each turn, for the clock to move. */
  play?(visit: Visit): AsyncGenerator<void>;
  leave?(visit: Visit): Promise<void>;
  /** Runs after each sitting, for what those who came to it do together. */
  gather?(present: readonly Player[]): Promise<void>;
}
