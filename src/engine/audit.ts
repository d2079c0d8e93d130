import { setImmediate as nextTurn } from "node:timers/promises";
import type { Content } from "./content/content.ts";
import type { QueryContext } from "./context.ts";
import { decode, type DocumentType } from "./documents.ts";
import { Findings, type Audit } from "./findings.ts";
import { accounts, MINT, type Balances } from "./ledger.ts";
import { StoreUnavailable, type Posting, type Reader, type StoredDocument } from "./port.ts";
import { remnants } from "./privacy/remnants.ts";
import { REWARD_REASON, unlocks, type Unlocks } from "./progression/achievements.ts";
import { badges } from "./progression/badges.ts";
import { subjects, type Subject } from "./subjects.ts";

const PAGE = 1000;

type Report = Findings["report"];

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
  lastEntry: number;
}

const add = (totals: Map<string, number>, key: string, amount: number): Map<string, number> =>
  totals.set(key, (totals.get(key) ?? 0) + amount);

async function replay(account: string, postings: Stream<Posting>, report: Report): Promise<Books> {
  const books: Books = { balances: new Map(), rewards: new Map(), lastEntry: 0 };
  const recorded = new Map<string, number>();
  const isOwn = (posting: Posting): boolean => posting.account === account;
  for (let row = await postings.take(isOwn); row; row = await postings.take(isOwn)) {
    if (account === MINT) continue;
    const { id, currency, amount, balance, reason } = row;
    books.lastEntry = id;
    add(books.balances, currency, amount);
    if (balance !== (recorded.get(currency) ?? 0) + amount) {
      report("broken_chain", `Entry ${id} does not follow from the one before it in ${account}.`);
    }
    recorded.set(currency, balance ?? 0);
    if (reason.startsWith(REWARD_REASON)) {
      const achievement = reason.slice(REWARD_REASON.length);
      const paid = books.rewards.get(achievement) ?? new Map<string, number>();
      if (amount > 0 && paid.get(currency)) {
        report("paid_twice", `Entry ${id} pays ${account} for ${achievement} a second time.`);
      }
      books.rewards.set(achievement, add(paid, currency, amount));
    }
  }
  return books;
}

const differences = (held: Balances, summed = new Map<string, number>()): string[] =>
  [...new Set([...Object.keys(held), ...summed.keys()])]
    .filter((currency) => (held[currency] ?? 0) !== (summed.get(currency) ?? 0))
    .map((c) => `${held[c] ?? 0} ${c}, but its entries add up to ${summed.get(c) ?? 0}`);

function checkRewards(key: string, held: Unlocks, books: Books, report: Report): void {
  for (const id of new Set([...Object.keys(held), ...books.rewards.keys()])) {
    for (const difference of differences(held[id]?.paid ?? {}, books.rewards.get(id))) {
      report("reward_mismatch", `For ${id}, ${key} was due ${difference}.`);
    }
  }
}

interface Holdings {
  balances: Balances;
  held: Unlocks;
  subject: Subject | undefined;
}

/** Sets what each account holds against the content, and against the records of the badges. */
class Register {
  readonly #content: Content;
  readonly #findings: Findings;
  /** Every achievement's id, by that id and by its aliases. */
  readonly #ids = new Map<string, string>();
  readonly #badges = new Set<string>();
  readonly #owners = new Map<string, string>();
  readonly #unconfirmed = new Set<string>();

  constructor(content: Content, findings: Findings) {
    this.#content = content;
    this.#findings = findings;
    findings.listRetired(content);
    for (const { id, aliases, badge } of content.achievements.values()) {
      for (const name of [id, ...aliases]) this.#ids.set(name, id);
      if (badge) this.#badges.add(id);
    }
  }

  /** A manual badge's record is also its definition. */
  async readBadges(reader: Reader): Promise<void> {
    const stream = streamOf(reader, badges);
    for (let row = await stream.take(); row; row = await stream.take()) {
      const { id } = row;
      const record = open(badges, row, () =>
        this.#findings.malformed("badges", id, "its record does not fit its schema"),
      );
      if (record?.manual || !record) {
        this.#ids.set(id, id);
        this.#badges.add(id);
      }
      if (!record?.owner) continue;
      this.#owners.set(id, record.owner.subject);
      this.#unconfirmed.add(id);
    }
  }

  check(key: string, { balances, held, subject }: Holdings): void {
    // A house account, such as the vault, keeps the money of a removed game for its return.
    for (const currency of subject ? Object.keys(balances) : []) {
      if (!this.#content.currencies.has(currency))
        this.#findings.missing("currency", currency, key);
    }
    for (const name of Object.keys(held)) this.#checkUnlock(key, name);
    if (subject) this.#checkItems(key, subject);
  }

  finish(): void {
    for (const id of this.#unconfirmed) {
      const detail = `The badge ${id} is taken by ${this.#owners.get(id)}, who does not have it.`;
      this.#findings.report("badge_owner", detail);
    }
  }

  #checkUnlock(key: string, name: string): void {
    const id = this.#ids.get(name);
    if (id === undefined) this.#findings.missing("achievement", name, key);
    else this.#findings.held("achievements", id);

    if (this.#owners.get(name) === key) this.#unconfirmed.delete(name);
    else if (this.#owners.has(name) || this.#badges.has(id ?? name)) {
      this.#findings.report(
        "badge_owner",
        `${key} has the badge ${name}, but is not its one owner.`,
      );
    }
  }

  #checkItems(key: string, subject: Subject): void {
    const [{ items }, findings] = [this.#content, this.#findings];
    for (const id of Object.keys({ ...subject.items, ...subject.stock })) {
      if (items.has(id)) findings.held("items", id);
      else findings.missing("item", id, key);
    }
    for (const id of Object.keys(subject.quests ?? {})) findings.held("quests", id);
    for (const [slot, id] of Object.entries(subject.equipped)) {
      if (id in subject.items && (items.get(id)?.slot ?? slot) === slot) continue;
      findings.report(
        "bad_equipment",
        `${key} wears ${id} as ${slot}, unowned or in the wrong slot.`,
      );
    }
  }
}

const PER_ACCOUNT: readonly DocumentType[] = [accounts, subjects, unlocks, remnants];

/** Replays every account from its entries, and yields what it holds. */
async function* everyAccount(reader: Reader, report: Report): AsyncGenerator<[string, Holdings]> {
  const sequence = (await reader.sequence()) ?? 0;
  const postings = new Stream<Posting>((after) => reader.postings(after, PAGE));
  const streams = new Map(PER_ACCOUNT.map((type) => [type, streamOf(reader, type)]));

  // All the streams are sorted by account, so they can be walked side by side.
  for (;;) {
    const heads = [(await postings.peek())?.account];
    for (const stream of streams.values()) heads.push((await stream.peek())?.id);
    const key = heads.filter((head) => head !== undefined).sort(byBytes)[0];
    if (key === undefined) return;

    const take = async <T>(type: DocumentType<T>): Promise<T | undefined> => {
      const stored = await streams.get(type)?.take(({ id }) => id === key);
      return stored && open(type, stored, report);
    };
    const books = await replay(key, postings, report);
    if (books.lastEntry > sequence) {
      report("id_ahead", `Entry ${books.lastEntry} has an id that the realm has yet to give out.`);
    }
    const balances = (await take(accounts)) ?? {};
    for (const difference of differences(balances, books.balances)) {
      report("balance_mismatch", `${key} holds ${difference}.`);
    }
    const held = (await take(unlocks)) ?? {};
    checkRewards(key, held, books, report);
    const [subject, remnant] = [await take(subjects), await take(remnants)];
    if (!subject && !remnant && key.startsWith("player:")) {
      report("missing_player", `${key} has no readable profile.`);
    }
    yield [key, { balances, held, subject }];
  }
}

export interface AuditSource {
  reader: Reader;
  documents: readonly DocumentType[];
  /** Undefined when the stored content cannot be used, which it has then reported. */
  content(findings: Findings): Promise<Content | undefined>;
  view(content: Content): QueryContext;
}

/**
 * Checks one snapshot of a realm: every balance against its entries, every unlock against its
 * definition and payment, every document against its schema, and each feature by its own rules.
 */
export async function auditRealm(source: AuditSource): Promise<Audit> {
  const { reader, documents } = source;
  const findings = new Findings();
  const { report } = findings;
  const content = await source.content(findings);

  const register = content && new Register(content, findings);
  await register?.readBadges(reader);
  for await (const [key, holdings] of everyAccount(reader, report)) register?.check(key, holdings);
  register?.finish();

  for (const type of documents.filter((each) => !PER_ACCOUNT.includes(each) && each !== badges)) {
    const stream = streamOf(reader, type);
    for (let row = await stream.take(); row; row = await stream.take()) open(type, row, report);
  }

  if (!content) return findings.audit;
  for (const feature of content.features) {
    try {
      for (const detail of (await feature.audit?.(source.view(content))) ?? []) {
        report(feature.id, detail);
      }
    } catch (error) {
      // A feature trusts its documents, so a broken one can stop its check. The others still run.
      if (error instanceof StoreUnavailable) throw error;
      report(feature.id, `Its check could not finish: ${(error as Error).message}.`);
    }
  }
  return findings.audit;
}

/** The order in which both databases sort keys. */
const byBytes = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));
