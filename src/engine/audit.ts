import { setImmediate as nextTurn } from "node:timers/promises";
import type { Content } from "./content/content.ts";
import { decode, type DocumentType } from "./documents.ts";
import { accounts, MINT, type Balances } from "./ledger.ts";
import type { Posting, Reader, StoredDocument } from "./port.ts";
import { REWARD_REASON, unlocks, type Unlocks } from "./progression/achievements.ts";
import { badges } from "./progression/badges.ts";
import { subjects, type Subject } from "./subjects.ts";

const PAGE = 1000;
const PROBLEM_LIMIT = 200;

export interface Problem {
  code: string;
  detail: string;
}

type Report = (code: string, detail: string) => void;

/** Reads a sorted table a page at a time, so that memory stays flat and the server stays alive. */
class Stream<T> {
  readonly #fetch: (after: T | undefined) => Promise<T[]>;
  #page: T[] = [];
  #next = 0;
  #ended = false;

  constructor(fetch: (after: T | undefined) => Promise<T[]>) {
    this.#fetch = fetch;
  }

  async peek(): Promise<T | undefined> {
    if (this.#next === this.#page.length && !this.#ended) {
      await nextTurn();
      this.#page = await this.#fetch(this.#page.at(-1));
      this.#next = 0;
      this.#ended = this.#page.length < PAGE;
    }
    return this.#page[this.#next];
  }

  async take(wanted: (row: T) => boolean = () => true): Promise<T | undefined> {
    const row = await this.peek();
    if (row === undefined || !wanted(row)) return undefined;
    this.#next++;
    return row;
  }
}

const streamOf = (reader: Reader, { kind }: DocumentType): Stream<StoredDocument> =>
  new Stream((after) => reader.scan(kind, after?.id ?? "", PAGE));

function open<T>(type: DocumentType<T>, stored: StoredDocument, report: Report): T | undefined {
  try {
    return type.schema.parse(decode(type, stored));
  } catch {
    report("malformed_document", `The ${type.kind} document ${stored.id} does not fit its schema.`);
    return undefined;
  }
}

/** What an account's entries add up to: its balances, and its rewards by achievement. */
interface Books {
  balances: Map<string, number>;
  rewards: Map<string, Map<string, number>>;
}

const add = (totals: Map<string, number>, key: string, amount: number): Map<string, number> =>
  totals.set(key, (totals.get(key) ?? 0) + amount);

async function replay(account: string, postings: Stream<Posting>, report: Report): Promise<Books> {
  const books: Books = { balances: new Map(), rewards: new Map() };
  const recorded = new Map<string, number>();
  const isOwn = (posting: Posting): boolean => posting.account === account;
  for (let row = await postings.take(isOwn); row; row = await postings.take(isOwn)) {
    if (account === MINT) continue;
    const { id, currency, amount, balance, reason } = row;
    add(books.balances, currency, amount);
    if (balance !== (recorded.get(currency) ?? 0) + amount) {
      report("broken_chain", `Entry ${id} does not follow from the one before it in ${account}.`);
    }
    recorded.set(currency, balance ?? 0);
    if (reason.startsWith(REWARD_REASON)) {
      const achievement = reason.slice(REWARD_REASON.length);
      const paid = books.rewards.get(achievement) ?? new Map<string, number>();
      books.rewards.set(achievement, add(paid, currency, amount));
    }
  }
  return books;
}

const differences = (held: Balances, summed = new Map<string, number>()): string[] =>
  [...new Set([...Object.keys(held), ...summed.keys()])]
    .filter((currency) => (held[currency] ?? 0) !== (summed.get(currency) ?? 0))
    .map((c) => `${held[c] ?? 0} ${c}, but its entries add up to ${summed.get(c) ?? 0}`);

function checkUnlocks(
  key: string,
  held: Unlocks,
  books: Books,
  known: Set<string>,
  report: Report,
): void {
  for (const id of new Set([...Object.keys(held), ...books.rewards.keys()])) {
    if (!known.has(id)) report("unknown_achievement", `${key} has ${id}, which nothing defines.`);
    for (const difference of differences(held[id]?.paid ?? {}, books.rewards.get(id))) {
      report("reward_mismatch", `For ${id}, ${key} was due ${difference}.`);
    }
  }
}

function checkItems(key: string, subject: Subject, content: Content, report: Report): void {
  for (const id of Object.keys({ ...subject.items, ...subject.stock })) {
    if (!content.items.has(id)) report("unknown_item", `${key} has ${id}, which nothing defines.`);
  }
  for (const [slot, id] of Object.entries(subject.equipped)) {
    if (!(id in subject.items) || (content.items.get(id)?.slot ?? slot) !== slot) {
      report("bad_equipment", `${key} wears ${id} as ${slot}, unowned or in the wrong slot.`);
    }
  }
}

/** Who owns each badge. The manual ones are added to `known`, since their record defines them. */
async function readBadges(
  reader: Reader,
  known: Set<string>,
  report: Report,
): Promise<Map<string, string>> {
  const owners = new Map<string, string>();
  const stream = streamOf(reader, badges);
  for (let row = await stream.take(); row; row = await stream.take()) {
    const { owner, manual } = open(badges, row, report) ?? {};
    if (owner) owners.set(row.id, owner.subject);
    if (manual) known.add(row.id);
  }
  return owners;
}

/**
 * Checks one snapshot of a realm: every balance against its entries, every unlock against its
 * definition and payment, every item, and every document against its schema.
 */
export async function auditRealm(
  reader: Reader,
  content: Content,
  documents: readonly DocumentType[],
): Promise<Problem[]> {
  const problems: Problem[] = [];
  let found = 0;
  const report: Report = (code, detail) => {
    if (found++ < PROBLEM_LIMIT) problems.push({ code, detail });
  };

  const known = new Set([...content.achievements.values()].flatMap((a) => [a.id, ...a.aliases]));
  const owners = await readBadges(reader, known, report);
  const unconfirmed = new Set(owners.keys());
  const postings = new Stream<Posting>((after) => reader.postings(after, PAGE));
  const perAccount: DocumentType[] = [accounts, subjects, unlocks];
  const streams = new Map(perAccount.map((type) => [type, streamOf(reader, type)]));

  // All four streams are sorted by account, so they can be walked side by side.
  for (;;) {
    const heads = [(await postings.peek())?.account];
    for (const stream of streams.values()) heads.push((await stream.peek())?.id);
    const key = heads.filter((head) => head !== undefined).sort(byBytes)[0];
    if (key === undefined) break;

    const take = async <T>(type: DocumentType<T>): Promise<T | undefined> => {
      const stored = await streams.get(type)?.take(({ id }) => id === key);
      return stored && open(type, stored, report);
    };
    const books = await replay(key, postings, report);
    for (const difference of differences((await take(accounts)) ?? {}, books.balances)) {
      report("balance_mismatch", `${key} holds ${difference}.`);
    }
    const held = (await take(unlocks)) ?? {};
    checkUnlocks(key, held, books, known, report);
    for (const id of Object.keys(held)) {
      if (owners.get(id) === key) unconfirmed.delete(id);
      else if (owners.has(id) || content.achievements.get(id)?.badge) {
        report("badge_owner", `${key} has the badge ${id}, but is not its one owner.`);
      }
    }
    const subject = await take(subjects);
    if (subject) checkItems(key, subject, content, report);
    else if (key.startsWith("player:")) report("missing_player", `${key} has no readable profile.`);
  }

  for (const id of unconfirmed) {
    report("badge_owner", `The badge ${id} is taken by ${owners.get(id)}, who does not have it.`);
  }

  for (const type of documents.filter((other) => !streams.has(other) && other !== badges)) {
    const stream = streamOf(reader, type);
    for (let row = await stream.take(); row; row = await stream.take()) open(type, row, report);
  }

  if (found > PROBLEM_LIMIT) {
    problems.push({ code: "more", detail: `${found - PROBLEM_LIMIT} more are not listed.` });
  }
  return problems;
}

/** The order in which both databases sort keys. */
const byBytes = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));
