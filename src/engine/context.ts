import type { Day } from "./calendar.ts";
import type { Override } from "./changes/overriding.ts";
import type { Board, Content, Item, Settings } from "./content/content.ts";
import type { DocumentType } from "./documents.ts";
import type { Engine } from "./engine.ts";
import type { Standing } from "./leaderboards.ts";
import type { Balances, Transfer } from "./ledger.ts";
import type { Logs } from "./logs.ts";
import type { Caller, Command, Effect, InputOf, Operation, ReplyOf } from "./operations.ts";
import type { Page, PageRequest } from "./paging.ts";
import type { Entry, EntryRange, EventRange, Position, Posting, StoredEvent } from "./port.ts";
import type { Price, Sale } from "./prices.ts";
import type { Unlocks } from "./progression/achievements.ts";
import type { Badge, ManualBadge } from "./progression/badges.ts";
import type { EventData } from "./progression/events.ts";
import type { Random } from "./random.ts";
import type { Refusal } from "./refusal.ts";
import type { Description, Subject } from "./subjects.ts";
import type { Task } from "./tasks.ts";
import type { Locale } from "./text.ts";

interface Circumstances {
  readonly realm: string;
  readonly caller: Caller;
  readonly locale: Locale;
  readonly now: number;
  readonly content: Content;
  /** The id of the player whom the call concerns. Throws when it concerns nobody. */
  readonly player: string;
  settings<T>(settings: Settings<T>): T;
}

/** All that a query can see. A `subject` or `account` that is left out is the player's. */
export interface QueryContext extends Circumstances {
  /** The player's subject key, which is also their account. */
  readonly self: string;
  /** Today in the realm's time zone. */
  readonly today: Day;

  /** Documents are frozen: a command changes one by putting a new value. */
  get<T>(type: DocumentType<T>, id: string): Promise<T | undefined>;
  getMany<T>(type: DocumentType<T>, ids: readonly string[]): Promise<(T | undefined)[]>;
  /**
   * A stretch of a list. In a command, this and every other read of a range (ranks, scans, events,
   * names and the ledger) shows all earlier commands, but not the command's own changes.
   */
  list(list: string, range: { after?: Position; limit: number }): Promise<Position[]>;
  /** How many rows of a ranked list sort before a value. */
  countBefore(list: string, sort: number): Promise<number>;
  /** The ids of stored documents, in order. */
  scan(type: DocumentType, range: { after: string; limit: number }): Promise<string[]>;
  events(range: EventRange): Promise<StoredEvent[]>;

  exists(subject: string): Promise<boolean>;
  /** Refuses with `unknown_<kind>` when there is no such subject. */
  subject(subject?: string): Promise<Subject>;
  subjects(keys: readonly string[]): Promise<(Subject | undefined)[]>;
  /** Fetches many subjects with their balances and unlocks, so that reading each costs no trip. */
  preload(keys: readonly string[]): Promise<void>;
  /** The keys of up to `limit` subjects who go by a name. */
  named(kind: string, name: string, limit: number): Promise<string[]>;
  /** The keys of the subjects whose names begin with a text, in order of name. */
  namedFrom(kind: string, start: string, page: PageRequest): Promise<Page<string>>;
  unlocks(subject?: string): Promise<Unlocks>;
  /** Every badge of the realm with its owner: the content's, then the manual ones. */
  badges(): Promise<Badge[]>;

  balances(account?: string): Promise<Balances>;
  balance(currency: string, account?: string): Promise<number>;
  /** How much more fits under the limit. Cap a payment with it when others wait on the command. */
  room(currency: string, account?: string): Promise<number>;
  history(page: PageRequest, account?: string): Promise<Page<Posting>>;
  /** Whole entries, newest first. */
  entries(range: EntryRange): Promise<Entry[]>;

  /** Today's prices, the default one first. Empty when the item is not for sale. */
  prices(item: Item): Promise<Price[]>;
  /** Undefined from the moment that the sale's time is up. */
  sale(): Promise<Sale | undefined>;

  /** Of a board that resets, the running period. */
  standings(board: Board, page: PageRequest): Promise<Page<Standing>>;
  /** Undefined for a subject who is not on the board. */
  standing(board: Board, subject?: string): Promise<Standing | undefined>;
}

/** All that a command can do. None of it lasts unless the command returns. */
export interface CommandContext extends QueryContext {
  /** Unique in the realm, so it can name whatever the command creates. */
  readonly id: number;
  readonly random: Random;

  put<T>(type: DocumentType<T>, id: string, value: T): void;
  remove(type: DocumentType, id: string): void;

  /** A player starts with each currency's opening balance, unless they were deleted before. */
  createSubject(details: Pick<Subject, "name" | "origin">, subject?: string): Promise<void>;
  describe(details: Description, subject?: string): Promise<void>;

  /** Takes a group off every list and board. Its ledger and unlocks stay, for the audit. */
  dissolve(group: string): Promise<void>;

  /** The only way that a balance changes. Refuses with `insufficient_funds` or `balance_limit`. */
  transfer(transfer: Transfer): Promise<void>;
  /** Starts the cooldown of an action, or refuses with `cooldown` while the last one runs. */
  useCooldown(action: string, seconds: number, subject?: string): Promise<void>;
  /** False when the subject already had the item. Only a consumable comes in numbers. */
  grantItem(item: string, subject?: string, count?: number): Promise<boolean>;
  /** Takes an item away unused, and out of its slot. Refuses with `item_not_held`. */
  takeItem(item: string, subject?: string, count?: number): Promise<void>;
  /** Takes consumables, with one `item_used` for each. Refuses with `not_enough_items`. */
  consumeItem(item: string, count: number, subject?: string): Promise<void>;
  /** Puts an item in its slot; with no item, empties the slot. */
  equip(slot: string, item: string | undefined, subject?: string): Promise<void>;
  /** Replaces the realm's sale; with none, ends it. */
  setSale(sale: Sale | undefined): void;
  addXp(amount: number, subject?: string): void;
  /** Makes a manual badge, or changes how one looks. Refuses with `too_many_badges`. */
  defineBadge(id: string, badge: ManualBadge): Promise<void>;
  /** Unlocks a manual achievement or badge. Refuses with `already_unlocked` if it is taken. */
  award(achievement: string, subject?: string): Promise<void>;

  emit(type: string, data?: EventData, subject?: string): void;
  /**
   * Folds the events so far into stats, unlocks and rewards. The engine does this when the command
   * returns; call it only to see the outcome sooner.
   */
  settle(): Promise<void>;
  /** Runs a part that lasts whole or not at all, such as a row of a job. Returns its refusal. */
  attempt(part: (ctx: CommandContext) => Promise<void> | void): Promise<Refusal | undefined>;

  /** Tells one player, or with null the whole realm, once the command is committed. */
  notify(player: string | null, type: string, data: object): void;
  /**
   * At a moment, runs a registered command exactly once, or an effect at least once. A refusal ends
   * the timer, and any other error is retried. It replaces any timer with the same id.
   */
  schedule<C extends Command | Effect>(
    id: string,
    timer: { at: number; command: C; input: InputOf<C>; player?: string },
  ): void;
  cancel(id: string): void;
}

export interface EffectContext extends Circumstances {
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
  /** Runs a task on a worker thread. Both ways, data is copied, and a Buffer becomes plain bytes. */
  offThread<I, O>(task: Task<I, O>, input: I): Promise<O>;
}
