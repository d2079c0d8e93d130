import type { Content, InputOf, Operation, PlayerKind, Random, ReplyOf } from "../engine/index.ts";
import type { Api } from "../guildhall.ts";

export interface SimulatedPlayer {
  readonly id: string;
  /** Their subject key, which is also their account. */
  readonly key: string;
  readonly kind: PlayerKind;
  /** From 0 to 1, and fixed for the run. Use it for skill, or for who takes part in something. */
  readonly flair: number;
  readonly highRoller: boolean;
  /** By kind of group, the one that they lead and may buy for. */
  readonly leads: Map<string, string>;
}

/** Running totals of all that was committed. Reading them costs no call. */
export interface SimulationTotals {
  balance(account: string, currency: string): number;
  xp(subject: string): number;
  owns(subject: string, item: string): boolean;
  /** How much entered or left circulation for a ledger reason, such as `quest`. */
  moved(currency: string, reason: string): number;
  /** How many entries into or out of circulation had that reason. */
  count(reason: string): number;
  /** The quests that a player has finished since the last call. */
  takeDoneQuests(player: string): string[];
}

/** What a habit can see and do. */
export interface SimulationContext {
  readonly content: Content;
  readonly totals: SimulationTotals;
  /** Empty until every habit has been made. */
  readonly players: readonly SimulatedPlayer[];
  /** For the players' choices. The games have a generator of their own. */
  readonly random: Random;
  readonly now: () => number;
  /** Moves the clock, and fires the timers that come due. Only for `gather`. */
  readonly pass: (milliseconds: number) => Promise<void>;
  /** Calls an operation, or a built-in route, with a key's rights. Undefined when it is refused. */
  readonly attempt: {
    <R extends keyof Api>(
      player: SimulatedPlayer,
      route: R,
      input: InputOf<Api[R]>,
    ): Promise<ReplyOf<Api[R]> | undefined>;
    <Op extends Operation>(
      player: SimulatedPlayer,
      operation: Op,
      input: InputOf<Op>,
    ): Promise<ReplyOf<Op> | undefined>;
  };
}

/** One spell of play by one player. */
export interface PlaySession {
  readonly player: SimulatedPlayer;
  readonly isFirstToday: boolean;
  readonly turns: number;
}

/** A row of the report's table of what games take and give back. */
export interface GameReturn {
  name: string;
  currency: string;
  plays: number;
  paidIn: number;
  paidOut: number;
  /** Only for a wagering game: half of the 95% interval of paidOut / paidIn. */
  margin?: number;
}

/** How players use one feature. A session is every `arrive`, one habit's `play`, and every `leave`. */
export interface Habit {
  /** Runs before each of the day's sittings, at which players come. */
  prepare?(): Promise<void>;
  arrive?(session: PlaySession): Promise<void>;
  /** Makes it a game that players choose among. Yield after each turn, for the clock to move. */
  play?(session: PlaySession): AsyncGenerator<void>;
  /** These run from the last feature to the first, so that the shop comes last. */
  leave?(session: PlaySession): Promise<void>;
  /** Runs after each sitting, for what those who came to it do together. */
  gather?(present: readonly SimulatedPlayer[]): Promise<void>;
  /** How someone new to the game plays its first quarter of an hour, for the report to time. */
  readonly opening?: {
    readonly name: string;
    /** Yield after each turn of 15 seconds, with whether the player made a choice that matters. */
    play(player: SimulatedPlayer): AsyncGenerator<boolean, void>;
  };

  /** What the report calls its ledger reasons, whole or up to the colon. One name makes one row. */
  readonly flows?: Readonly<Record<string, string>>;
  /** The reasons for which players give up money that they could have saved for the shop. */
  readonly spending?: readonly string[];
  /** By type of event, listeners for the data of each one that is stored. */
  readonly on?: Readonly<Record<string, (data: never) => void>>;
  returns?(): GameReturn[];
  /** A house account whose solvency the report charts. Only the first one is shown. */
  readonly vault?: {
    readonly opening: number;
    /** The code with which it refuses a wager that it cannot cover. */
    readonly refusal: string;
    read(): Promise<{ free: number; jackpot: number } | undefined>;
  };
}
