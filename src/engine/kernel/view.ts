import { refillsOf, type RefillState } from "../ledger/refills.ts";
import { z } from "zod";
import type { Day } from "../../common/calendar.ts";
import { isRunning, settingsOf, type Content, type DocumentType } from "./content.ts";
import type { Settings } from "./content.ts";
import { readJob, type JobStatus, type JobType } from "./jobs.ts";
import { groupOf, membershipOf, type Membership } from "../ledger/groups.ts";
import { tallyOf, type DailyTally } from "../ledger/tallies.ts";
import { checkFairShare } from "../progression/fair-share.ts";
import type { Board, Item } from "../content/definitions.ts";
import { isPeriodic } from "../content/live-ops-index.ts";
import type { QueryContext } from "./context.ts";
import type { DocumentCache } from "../ledger/storage/documents.ts";
import { rankScores, readRank, readStandings, type Standing } from "../ledger/leaderboards.ts";
import { accounts, allBalances, type Balances } from "../ledger/accounts.ts";
import { ARCHIVE, archives, readCarriedForward, type CarriedForward } from "../ledger/archive.ts";
import { BALANCE_LIMIT } from "../content/parts.ts";
import { playerOf, type Call, type Caller, type Command, type Query } from "./operations.ts";
import { cutPage, everyListed, ListCursor, pageOfList } from "../ledger/storage/paging.ts";
import { readCursor, type Page, type PageRequest } from "../ledger/storage/paging.ts";
import type { DocumentKey, Entry, EntryRange, EventRange } from "../ledger/storage/port.ts";
import type { Position, Posting, RangeReads, StoredEvent } from "../ledger/storage/port.ts";
import { CURRENT_SALE, pricesDuring, pricesOf, sales, type Price } from "../ledger/prices.ts";
import type { Sale } from "../ledger/prices.ts";
import { unlocks, type Unlocks } from "../progression/achievements.ts";
import { asAchievement, BADGE_LIST, badges, type Badge } from "../progression/badges.ts";
import { boardPeriodOf, periodBoardId, periodScores } from "../progression/periodic-boards.ts";
import { scoreId, scorerOf } from "../progression/periodic-boards.ts";
import { recurringPrices } from "../ledger/recurring-sales.ts";
import { isSwitchedOff } from "./in-use.ts";
import { Refusal } from "../../common/refusal.ts";
import { idOf, kindOf, nameList, playerKey, subjects, type Subject } from "../ledger/subjects.ts";
import type { Locale } from "../../common/text.ts";
import type { PendingReads } from "./writer/pending-reads.ts";
import { realmDayOf } from "../../common/zone-change.ts";

/** Only the start of a name has an index, so a search inside names stops at a bound. */
const NAMES_SEARCHED = 5000;

/** The documents that an operation is sure to read, the player first, for one statement to fetch. */
export function expectedReads(operation: Command | Query, player?: string): DocumentKey[] {
  if (player === undefined) return [];
  const id = playerKey(player);
  const keys = [
    { kind: subjects.kind, id },
    { kind: accounts.kind, id },
  ];
  if (operation.kind === "command") keys.push({ kind: unlocks.kind, id });
  for (const { kind } of operation.uses ?? []) keys.push({ kind, id: player });
  return keys;
}

/** What every kind of operation knows about its call. */
export class BaseContext {
  readonly realm: string;
  readonly caller: Caller;
  readonly locale: Locale;
  readonly content: Content;
  readonly now: number;
  readonly #call: Call;

  constructor(call: Call, content: Content, now: number) {
    this.realm = call.realm;
    this.caller = call.caller;
    this.locale = call.locale ?? content.realm.locale;
    this.content = content;
    this.now = now;
    this.#call = call;
  }

  get player(): string {
    return playerOf(this.#call);
  }

  settings<T>(settings: Settings<T>): T {
    return settingsOf(this.content, settings);
  }

  isRunning(feature: string): boolean {
    return isRunning(this.content, feature);
  }
}

/** A realm as one call reads it. */
export class View extends BaseContext implements QueryContext {
  readonly #cache: DocumentCache;
  readonly #pending: PendingReads | undefined;
  #self: string | undefined;

  /** @param pending Inside a command, the range reads that include the rest of its batch. */
  constructor(
    call: Call,
    content: Content,
    now: number,
    cache: DocumentCache,
    pending?: PendingReads,
  ) {
    super(call, content, now);
    this.#pending = pending;
    this.#cache = cache;
  }

  get #ranges(): RangeReads {
    return this.#pending ?? this.#cache.reader;
  }

  get self(): string {
    return (this.#self ??= playerKey(this.player));
  }

  get today(): Day {
    return realmDayOf(this.now, this.content.calendar);
  }

  get<T>(type: DocumentType<T>, id: string): Promise<T | undefined> {
    return this.#cache.get(type, id);
  }

  /** A document that is at hand. `peek(…) ?? (await get(…))` spares the busiest reads a promise. */
  protected peek<T>(type: DocumentType<T>, id: string): T | undefined {
    return this.#cache.peek(type, id);
  }

  async getMany<T>(type: DocumentType<T>, ids: readonly string[]): Promise<(T | undefined)[]> {
    await this.#cache.load(ids.map((id) => ({ kind: type.kind, id })));
    return Promise.all(ids.map((id) => this.get(type, id)));
  }

  list(list: string, { after, limit }: { after?: Position; limit: number }): Promise<Position[]> {
    return this.#ranges.list(list, after, limit);
  }

  listAll(list: string): Promise<string[]> {
    return everyListed(this, list);
  }

  listPage<T>(type: DocumentType<T>, list: string, page: PageRequest): Promise<Page<T>> {
    return pageOfList(this, type, list, page);
  }

  membership(kind: string, player?: string): Promise<Membership | undefined> {
    return membershipOf(this, kind, player);
  }

  groupOf(kind: string, as: "member" | "leader"): Promise<string> {
    return groupOf(this, kind, as);
  }

  async tally(name: string, subject?: string): Promise<DailyTally> {
    return tallyOf(this, await this.subject(subject), name);
  }

  checkFairShare(holders: readonly string[], places: number): Promise<void> {
    return checkFairShare(this, holders, places);
  }

  readJob<State>(type: JobType<State>): Promise<JobStatus<State> | undefined> {
    return readJob(this, type);
  }

  countBefore(list: string, sort: number): Promise<number> {
    return this.#ranges.countBefore(list, sort);
  }

  scan(type: DocumentType, { after, limit }: { after: string; limit: number }): Promise<string[]> {
    return (this.#pending ?? this.#cache).scan(type.kind, after, limit);
  }

  events(range: EventRange): Promise<StoredEvent[]> {
    return this.#ranges.eventsOf(range);
  }

  async exists(key: string): Promise<boolean> {
    return (await this.get(subjects, key)) !== undefined;
  }

  async subject(key = this.self): Promise<Subject> {
    const subject = this.peek(subjects, key) ?? (await this.get(subjects, key));
    if (!subject) throw new Refusal(`unknown_${kindOf(key)}`, { id: idOf(key) });
    return subject;
  }

  subjects(keys: readonly string[]): Promise<(Subject | undefined)[]> {
    return this.getMany(subjects, keys);
  }

  preload(keys: readonly string[]): Promise<void> {
    const types = [subjects, accounts, unlocks];
    return this.#cache.load(types.flatMap(({ kind }) => keys.map((id) => ({ kind, id }))));
  }

  async named(kind: string, name: string, limit: number): Promise<string[]> {
    return (await this.list(nameList(kind, name), { limit })).map(({ id }) => id);
  }

  async namedFrom(kind: string, start: string, page: PageRequest): Promise<Page<string>> {
    const prefix = nameList(kind, start);
    const list = ListCursor.shape.id.startsWith(prefix);
    const after = readCursor(ListCursor.extend({ list }), page.cursor);
    const rows = await this.#ranges.listsFrom(prefix, after, page.limit + 1);
    const { data, next } = cutPage(rows, page.limit, (last) => last);
    return { data: data.map(({ id }) => id), next };
  }

  async namedWith(kind: string, part: string, limit: number): Promise<string[]> {
    const prefix = nameList(kind, "");
    const wanted = nameList(kind, part).slice(prefix.length);
    const rows = await this.#ranges.listsFrom(prefix, undefined, NAMES_SEARCHED);
    const found = rows.filter(({ list }) => list.includes(wanted, prefix.length));
    return found.slice(0, limit).map(({ id }) => id);
  }

  async unlocks(key = this.self): Promise<Unlocks> {
    return this.peek(unlocks, key) ?? (await this.get(unlocks, key)) ?? {};
  }

  async badges(): Promise<Badge[]> {
    const declared = [...this.content.achievements.values()].filter(({ badge }) => badge);
    const ids = [...declared.map(({ id }) => id), ...(await everyListed(this, BADGE_LIST))];
    return (await this.getMany(badges, ids)).flatMap((record, index) => {
      const achievement =
        declared[index] ?? (record?.manual && asAchievement(ids[index] as string, record.manual));
      return achievement ? { achievement, owner: record?.owner } : [];
    });
  }

  async balances(account = this.self): Promise<Balances> {
    const stored = this.peek(accounts, account) ?? (await this.get(accounts, account));
    const all = allBalances(this.content, stored);
    if (this.content.refilling.length === 0) return all;
    for (const { currency, due } of await this.refills(account))
      all[currency] = (all[currency] ?? 0) + due;
    return all;
  }

  async balance(currency: string, account = this.self): Promise<number> {
    if (this.content.refilling.includes(currency))
      return (await this.balances(account))[currency] ?? 0;
    return (this.peek(accounts, account) ?? (await this.get(accounts, account)))?.[currency] ?? 0;
  }

  async refills(key = this.self): Promise<RefillState[]> {
    if (this.content.refilling.length === 0 || kindOf(key) !== "player") return [];
    const [player, stored = {}] = [await this.get(subjects, key), await this.get(accounts, key)];
    return player ? refillsOf(this.content, player, stored, this.now) : [];
  }

  async headroom(currency: string, account = this.self): Promise<number> {
    return BALANCE_LIMIT - (await this.balance(currency, account));
  }

  room(currency: string, account?: string): Promise<number> {
    return this.headroom(currency, account);
  }

  async history({ limit, cursor }: PageRequest, account = this.self): Promise<Page<Posting>> {
    const rows = await this.#ranges.history(account, readCursor(z.int(), cursor), limit + 1);
    return cutPage(rows, limit, ({ id }) => id);
  }

  entries(range: EntryRange): Promise<Entry[]> {
    return this.#ranges.entriesOf(range);
  }

  archived(): Promise<{ until: number; at: number } | undefined> {
    return this.get(archives, ARCHIVE);
  }

  carriedForward(account = this.self): Promise<CarriedForward | undefined> {
    return readCarriedForward(this, account);
  }

  async prices(item: Item): Promise<Price[]> {
    if (isSwitchedOff(this.content, `items.${item.id}`)) return [];
    const usual = recurringPrices(this.content, item, pricesOf(item), this.now);
    return pricesDuring(await this.sale(), item, usual);
  }

  async sale(): Promise<Sale | undefined> {
    const sale = await this.get(sales, CURRENT_SALE);
    return sale && this.now < sale.until ? sale : undefined;
  }

  async standings(board: Board, page: PageRequest): Promise<Page<Standing>> {
    const reader = this.#ranges;
    if (!isPeriodic(board)) return readStandings(reader, board, page);
    const period = boardPeriodOf(this.content, board, this.now);
    if (!period) return { data: [], next: null };
    const id = periodBoardId(board.id, period.id);
    const { data, next } = await readStandings(reader, { ...board, id }, page);
    return { data: data.map((row) => ({ ...row, subject: scorerOf(row.subject) })), next };
  }

  async standing(board: Board, subject = this.self): Promise<Standing | undefined> {
    const { id, score } = await this.#scoreOf(board, subject);
    if (score === undefined || board.subject !== kindOf(subject)) return undefined;
    return { subject, score, rank: await readRank(this.#ranges, { ...board, id }, score) };
  }

  async standingsAmong(board: Board, keys: readonly string[]): Promise<Standing[]> {
    const ranked = keys.filter((key) => kindOf(key) === board.subject);
    // One statement fetches every score.
    const period = boardPeriodOf(this.content, board, this.now);
    await this.#cache.load(
      ranked.map((id) =>
        period
          ? { kind: periodScores.kind, id: scoreId(board.id, period.id, id) }
          : { kind: board.stat ? subjects.kind : accounts.kind, id },
      ),
    );
    const scores = [];
    for (const subject of ranked) {
      const { score } = await this.#scoreOf(board, subject);
      if (score !== undefined) scores.push({ subject, score });
    }
    return rankScores(board, scores);
  }

  /** A subject's score, and the id under which it is ranked. */
  async #scoreOf(board: Board, subject: string): Promise<{ id: string; score?: number }> {
    const { id, stat } = board;
    if (!stat) return { id, score: (await this.get(accounts, subject))?.[id] };
    if (!isPeriodic(board)) {
      const { frozen, stats } = await this.subject(subject);
      return { id, score: frozen ? undefined : stats[stat] };
    }
    const period = boardPeriodOf(this.content, board, this.now);
    if (!period) return { id };
    const entry = await this.get(periodScores, scoreId(id, period.id, subject));
    return { id: periodBoardId(id, period.id), score: entry?.suspended ? undefined : entry?.score };
  }
}
