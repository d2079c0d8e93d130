// What an operation's `run` is given. The ledger and progression each declare their own share.
import type { Refusal } from "../../common/refusal.ts";
import type { Locale } from "../../common/text.ts";
import type { Membership } from "../ledger/groups.ts";
import type { Logs } from "../ledger/logs.ts";
import type { Page, PageRequest } from "../ledger/storage/paging.ts";
import type { DailyTally } from "../ledger/tallies.ts";
import type { ProgressionReads, ProgressionWrites } from "../progression/context.ts";
import type { Content, DocumentType, Settings } from "./content.ts";
import type { Override } from "./deploy/overriding.ts";
import type { Redefinition } from "./deploy/redefining.ts";
import type { Engine } from "./engine.ts";
import type { JobStatus, JobType } from "./jobs.ts";
import type { Caller, Command, Effect, InputOf, Operation, ReplyOf } from "./operations.ts";
import type { Task } from "./tasks.ts";

interface BaseContext {
  readonly realm: string;
  readonly caller: Caller;
  readonly locale: Locale;
  readonly now: number;
  readonly content: Content;
  /** The id of the player whom the call concerns. Throws when it concerns nobody. */
  readonly player: string;
  settings<T>(settings: Settings<T>): T;
  /** Whether the realm runs a feature. */
  isRunning(feature: string): boolean;
}

/** All that a query can see. What it declares again takes the content with its features. */
export interface QueryContext extends BaseContext, ProgressionReads {
  readonly content: Content;
  get<T>(type: DocumentType<T>, id: string): Promise<T | undefined>;
  getMany<T>(type: DocumentType<T>, ids: readonly string[]): Promise<(T | undefined)[]>;
  scan(type: DocumentType, range: { after: string; limit: number }): Promise<string[]>;
  /** The ids of all the documents in a list. */
  listAll(list: string): Promise<string[]>;
  /** A page of the documents in a list, in its order. */
  listPage<T>(type: DocumentType<T>, list: string, page: PageRequest): Promise<Page<T>>;

  /** A player's place in a group of one kind. */
  membership(kind: string, player?: string): Promise<Membership | undefined>;
  /** The key of the player's group. Refuses with `not_in_<kind>` or `not_<kind>_leader`. */
  groupOf(kind: string, as: "member" | "leader"): Promise<string>;
  /** A count that starts again each day. */
  tally(name: string, subject?: string): Promise<DailyTally>;
  /** Refuses a newcomer a shared place once newcomers hold half. `holders` has a player for each taken place. */
  checkFairShare(holders: readonly string[], places: number): Promise<void>;
  /** The job of a kind that is running, or else the last one that ran. */
  readJob<State>(type: JobType<State>): Promise<JobStatus<State> | undefined>;
}

/** All that a command can do. None of it lasts unless the command returns. */
export interface CommandContext extends QueryContext, ProgressionWrites {
  readonly content: Content;
  get: QueryContext["get"];
  getMany: QueryContext["getMany"];
  scan: QueryContext["scan"];
  put<T>(type: DocumentType<T>, id: string, value: T): void;
  remove(type: DocumentType, id: string): void;

  /** Unique in the realm, so it can name whatever the command creates. */
  readonly id: number;

  /** Runs a part that lasts whole or not at all, such as a row of a job. Returns its refusal. */
  attempt(part: (ctx: CommandContext) => Promise<void> | void): Promise<Refusal | undefined>;

  /**
   * At a moment, runs a registered command exactly once, or an effect at least once. A refusal ends
   * the timer, and any other error is retried. It replaces any timer with the same id.
   */
  schedule<C extends Command | Effect>(
    id: string,
    timer: { at: number; command: C; input: InputOf<C>; player?: string },
  ): void;
  cancel(id: string): void;
  /** Stores a job, which then runs in the background. Refuses with `job_running`. */
  startJob<State>(type: JobType<State>, state: State): Promise<void>;

  /** With no membership, the player is in no group of that kind. */
  setMembership(kind: string, player: string, membership?: Membership): void;
  changeTally(name: string, change: (old: DailyTally) => DailyTally, key?: string): Promise<void>;
  /** Adds facts to a `staff` command's log line, and shows it under the players among `accounts`. */
  noteInStaffLog(
    facts: Record<string, string | number | boolean | null | undefined>,
    accounts?: readonly string[],
  ): Promise<void>;
}

export interface EffectContext extends BaseContext {
  /** The idempotency key of the call, if it has one. */
  readonly key: string | undefined;
  /** For ports, and for what lies outside the realm. A feature has no need of its store. */
  readonly engine: Engine;
  readonly logs: Logs;
  /**
   * Calls on with the same caller, for the same player unless another is named. Commands inherit
   * the idempotency key, numbered in the order in which they are called.
   */
  call<Op extends Operation>(
    operation: Op,
    input: InputOf<Op>,
    as?: { player?: string; caller?: Caller; request?: string },
  ): Promise<ReplyOf<Op>>;
  /** Calls as the server and with no idempotency key, for the player if one is named. */
  callAsServer<Op extends Operation>(
    operation: Op,
    input: InputOf<Op>,
    player?: string,
  ): Promise<ReplyOf<Op>>;
  /** The address of a page of the web app, in this realm. Undefined where nothing is served. */
  linkTo(path: string): string | undefined;
  /** The realm's content as it would be if its staff had set nothing. */
  baseContent(): Promise<Content>;
  /**
   * Sets one value over the realm's content, or with none takes it back, as a logged staff command.
   * `content` stays as it was. Commands see the change at once, and reads within `TRUSTED_MS`.
   * @throws ContentError when the content would be unsound.
   */
  override(change: Override): Promise<void>;
  /** The same for whole definitions, such as an offer that staff have made. */
  redefine(change: Redefinition): Promise<void>;
  /** Runs a task on a worker thread. Both ways, data is copied, and a Buffer becomes plain bytes. */
  offThread<I, O>(task: Task<I, O>, input: I): Promise<O>;
}
