// A whole realm, a page at a time, for work that must not hold it all in memory.
import { decode, DocumentCache } from "./storage/documents.ts";
import { accounts, MINT, type Balances } from "./accounts.ts";
import { carried } from "./archive.ts";
import type { Posting, Reader, StoredDocument } from "./storage/port.ts";
import { idOf, kindOf, playerKey, subjects } from "./subjects.ts";
import { everyDocumentPage } from "./storage/paging.ts";

const PAGE = 1000;

/** In order of id. */
export async function* everyPlayer(
  reader: Reader,
): AsyncGenerator<{ id: string; name: string; balances: Balances }[]> {
  for await (const stored of everyDocumentPage(reader, subjects.kind, playerKey(""))) {
    const players = stored.filter(({ id }) => kindOf(id) === "player");
    const cache = new DocumentCache(reader);
    await cache.load(players.map(({ id }) => ({ kind: accounts.kind, id })));
    yield Promise.all(
      players.map(async (player) => ({
        id: idOf(player.id),
        name: decode(subjects, player).name,
        balances: (await cache.get(accounts, player.id)) ?? {},
      })),
    );
    if (players.length < stored.length) return;
  }
}

/** Each sum of money that is carried forward, as both sides of one entry with the mint. */
export async function* everyCarriedPosting(reader: Reader): AsyncGenerator<Posting[]> {
  const postingsOf = (stored: StoredDocument): Posting[] => {
    const { money } = decode(carried, stored);
    if (!money) return [];
    const shared = { id: money.lastEntry, at: money.lastAt, reason: "carried_forward", note: null };
    return Object.entries(money.balances).flatMap(([currency, amount]) => [
      { ...shared, account: MINT, currency, amount: -amount, balance: null },
      { ...shared, account: stored.id, currency, amount, balance: amount },
    ]);
  };
  for await (const page of everyDocumentPage(reader, carried.kind)) {
    yield page.flatMap(postingsOf);
  }
}

/** Both sides of every entry, in order of account and then of time. */
export async function* everyPosting(reader: Reader): AsyncGenerator<Posting[]> {
  let page = await reader.postings(undefined, PAGE);
  for (; page.length > 0; page = await reader.postings(page.at(-1), PAGE)) yield page;
}
