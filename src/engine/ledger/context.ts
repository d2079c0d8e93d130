import type { Day } from "../../common/calendar.ts";
import type { Board, Definitions, Item } from "../content/definitions.ts";
import type { Balances, Transfer } from "./accounts.ts";
import type { CarriedForward } from "./archive.ts";
import type { Standing } from "./leaderboards.ts";
import type { Price, Sale } from "./prices.ts";
import type { RefillState } from "./refills.ts";
import type { DocumentReads, DocumentWrites } from "./storage/context.ts";
import type { Page, PageRequest } from "./storage/paging.ts";
import type { Entry, EntryRange, Posting } from "./storage/port.ts";
import type { Description, Subject } from "./subjects.ts";

/** What an operation can read of players and money. A `subject` or `account` that is left out is the player's. */
export interface LedgerReads extends DocumentReads {
  readonly now: number;
  readonly content: Definitions;
  /** The id of the player whom the call concerns. Throws when it concerns nobody. */
  readonly player: string;
  /** The player's subject key, which is also their account. */
  readonly self: string;
  /** Today in the realm's time zone. */
  readonly today: Day;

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
  /** The keys of up to `limit` subjects with a text in their name. Only the first 5,000 names are searched. */
  namedWith(kind: string, part: string, limit: number): Promise<string[]>;

  balances(account?: string): Promise<Balances>;
  balance(currency: string, account?: string): Promise<number>;
  /**
   * How much more fits under the balance limit. Cap a payment with it if a refusal would hold up
   * other players.
   */
  headroom(currency: string, account?: string): Promise<number>;
  /** @deprecated Use `headroom`. */
  room(currency: string, account?: string): Promise<number>;
  /** Each refilling currency of a player. `balances` and `balance` include what is due. */
  refills(player?: string): Promise<RefillState[]>;
  history(page: PageRequest, account?: string): Promise<Page<Posting>>;
  /** Whole entries, newest first. */
  entries(range: EntryRange): Promise<Entry[]>;
  /** The id and the time of the newest entry or event that was archived, if any was. */
  archived(): Promise<{ until: number; at: number } | undefined>;
  /** What an account's archived entries add up to, which `history` and `entries` no longer list. */
  carriedForward(account?: string): Promise<CarriedForward | undefined>;

  /** Today's prices, the default one first. Empty when the item is not for sale. */
  prices(item: Item): Promise<Price[]>;
  /** Undefined from the moment that the sale's time is up. */
  sale(): Promise<Sale | undefined>;

  /** Of a board that resets, the running period. */
  standings(board: Board, page: PageRequest): Promise<Page<Standing>>;
  /** Undefined for a subject who is not on the board. */
  standing(board: Board, subject?: string): Promise<Standing | undefined>;
  /** Ranks some subjects among themselves. Those who are not on the board are left out. */
  standingsAmong(board: Board, subjects: readonly string[]): Promise<Standing[]>;
}

export interface LedgerWrites extends LedgerReads, DocumentWrites {
  /** A player starts with each currency's opening balance, unless they were deleted before. */
  createSubject(details: Pick<Subject, "name" | "origin">, subject?: string): Promise<void>;
  updateSubject(details: Description, subject?: string): Promise<void>;
  /** @deprecated Use `updateSubject`. */
  describe(details: Description, subject?: string): Promise<void>;

  /** Takes a group off every list and board. Its ledger and unlocks stay, for the audit. */
  dissolve(group: string): Promise<void>;

  /** The only way that a balance changes. Refuses with `insufficient_funds` or `balance_limit`. */
  transfer(transfer: Transfer): Promise<void>;
  /** Starts the cooldown of an action, or refuses with `cooldown` while the last one runs. */
  useCooldown(action: string, seconds: number, subject?: string): Promise<void>;
  /** Replaces the realm's sale; with none, ends it. */
  setSale(sale: Sale | undefined): void;
}
