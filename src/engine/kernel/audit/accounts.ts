import { holderOfAccount, INVENTORY, isItemEntry } from "../../ledger/inventories.ts";
import { itemBalancesOf } from "../../ledger/inventories.ts";
import type { DocumentType } from "../content.ts";
import { accounts, MINT, type Balances } from "../../ledger/accounts.ts";
import { carried, type CarriedForward } from "../../ledger/archive.ts";
import { hasOverflow, loadOverflow } from "../../ledger/storage/overflow.ts";
import type { Posting, Reader } from "../../ledger/storage/port.ts";
import { tombstones } from "../../ledger/tombstones.ts";
import { unlocks, type Unlocks } from "../../progression/achievements.ts";
import { subjects, type Subject } from "../../ledger/subjects.ts";
import { Books } from "./books.ts";
import { open, PAGE, Stream, streamOf, type Report } from "./stream.ts";

async function replay(
  account: string,
  from: CarriedForward | undefined,
  postings: Stream<Posting>,
  report: Report,
): Promise<Books> {
  for (const { code, detail } of from?.problems ?? []) report(code, detail);
  const books = new Books(from);
  const isOwn = (posting: Posting): boolean => posting.account === account;
  for (let row = await postings.take(isOwn); row; row = await postings.take(isOwn)) {
    if (account !== MINT) books.post(row, report);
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

export interface Holdings {
  balances: Balances;
  held: Unlocks;
  subject: Subject | undefined;
}

export const PER_ACCOUNT: readonly DocumentType[] = [
  accounts,
  subjects,
  unlocks,
  tombstones,
  carried,
];

const isOfInventory = ({ account }: Posting): boolean => account.startsWith(INVENTORY);

/** The inventories' accounts sort together, so one range of the ledger holds them all. */
const inventoryPostings = async (reader: Reader, after?: Posting): Promise<Posting[]> =>
  (await reader.postings(after ?? { account: INVENTORY, id: 0 }, PAGE)).filter(isOfInventory);

async function moneyPostings(reader: Reader, after?: Posting): Promise<Posting[]> {
  const page = await reader.postings(after, PAGE);
  const first = page.findIndex(isOfInventory);
  if (first < 0) return page;
  const beyond = await reader.postings({ account: `${INVENTORY}\u{10ffff}`, id: 0 }, PAGE - first);
  return [...page.slice(0, first), ...beyond];
}

/** Replays every account from what was carried forward and its entries, and yields what it holds. */
export async function* everyAccount(
  reader: Reader,
  report: Report,
): AsyncGenerator<[string, Holdings]> {
  const sequence = (await reader.sequence()) ?? 0;
  const postings = new Stream<Posting>((after) => moneyPostings(reader, after));
  const itemPostings = new Stream<Posting>((after) => inventoryPostings(reader, after));
  const streams = new Map(PER_ACCOUNT.map((type) => [type, streamOf(reader, type)]));

  // All the streams are sorted by account, so they can be walked side by side.
  for (;;) {
    const inventory = (await itemPostings.peek())?.account;
    const heads = [(await postings.peek())?.account, inventory && holderOfAccount(inventory)];
    for (const stream of streams.values()) heads.push((await stream.peek())?.id);
    const key = heads.filter((head) => head !== undefined).sort(byBytes)[0];
    if (key === undefined) return;

    const take = async <T>(type: DocumentType<T>): Promise<T | undefined> => {
      const stored = await streams.get(type)?.take(({ id }) => id === key);
      if (!stored) return undefined;
      const overflow = hasOverflow(type, stored) ? await loadOverflow(reader, stored) : undefined;
      return open(type, stored, report, overflow);
    };
    const before = await take(carried);
    const books = await replay(key, before?.money, postings, report);
    const itemBooks = await replay(INVENTORY + key, before?.items, itemPostings, report);
    const lastEntry = Math.max(books.lastEntry, itemBooks.lastEntry);
    if (lastEntry > sequence) {
      report("id_ahead", `Entry ${lastEntry} has an id that the realm has yet to give out.`);
    }
    const stored = Object.entries((await take(accounts)) ?? {});
    const balances = Object.fromEntries(stored.filter(([currency]) => !isItemEntry({ currency })));
    const escrowed = Object.fromEntries(stored.filter(([currency]) => isItemEntry({ currency })));
    for (const difference of differences(balances, books.balances)) {
      report("balance_mismatch", `${key} holds ${difference}.`);
    }
    const held = (await take(unlocks)) ?? {};
    checkRewards(key, held, books, report);
    const [subject, tombstone] = [await take(subjects), await take(tombstones)];
    if (!subject && !tombstone && key.startsWith("player:")) {
      report("missing_player", `${key} has no readable profile.`);
    }
    const items = subject ? itemBalancesOf(subject) : escrowed;
    for (const difference of differences(items, itemBooks.balances)) {
      report("item_mismatch", `${key} holds ${difference}.`);
    }
    yield [key, { balances, held, subject }];
  }
}

/** The order in which both databases sort keys. */
const byBytes = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));
