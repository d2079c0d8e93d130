// A whole realm, a page at a time, for work that must not hold it all in memory.
import { decode, DocumentCache } from "./storage/documents.ts";
import { accounts, type Balances } from "./accounts.ts";
import type { Posting, Reader, StoredDocument } from "./storage/port.ts";
import { idOf, kindOf, playerKey, subjects } from "./subjects.ts";

const PAGE = 1000;

/** In order of id. */
export async function* everyPlayer(
  reader: Reader,
): AsyncGenerator<{ id: string; name: string; balances: Balances }[]> {
  for (let after: string | undefined = playerKey(""); after !== undefined;) {
    const stored: StoredDocument[] = await reader.scan(subjects.kind, after, PAGE);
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
    after = players[PAGE - 1]?.id;
  }
}

/** Both sides of every entry, in order of account and then of time. */
export async function* everyPosting(reader: Reader): AsyncGenerator<Posting[]> {
  let page = await reader.postings(undefined, PAGE);
  for (; page.length > 0; page = await reader.postings(page.at(-1), PAGE)) yield page;
}
