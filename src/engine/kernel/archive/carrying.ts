import { MINT } from "../../ledger/accounts.ts";
import { partOf, type Carried } from "../../ledger/archive.ts";
import { holderOfAccount } from "../../ledger/inventories.ts";
import { postingsOf } from "../../ledger/storage/order.ts";
import type { Entry, Posting } from "../../ledger/storage/port.ts";
import { Books } from "../audit/books.ts";
import type { Feature } from "../feature.ts";

/** The mint keeps no balance, and so has nothing to carry. */
export const carriedPostingsOf = (entry: Entry): Posting[] =>
  postingsOf(entry).filter(({ account }) => account !== MINT);

/** Adds entries to the carried-forward figures of their holders. */
export class Carrying {
  readonly #before: ReadonlyMap<string, Carried | undefined>;
  readonly #books = new Map<string, Partial<Record<keyof Carried, Books>>>();

  constructor(before: ReadonlyMap<string, Carried | undefined> = new Map()) {
    this.#before = before;
  }

  add(posting: Posting, carriers: readonly Feature[]): void {
    const [holder, part] = [holderOfAccount(posting.account), partOf(posting.account)];
    const books = this.#books.get(holder) ?? {};
    this.#books.set(holder, books);
    books[part] ??= new Books(this.#before.get(holder)?.[part]);
    const isTotalled = carriers.some((feature) => feature.carriesForward?.(posting));
    books[part].carry(posting, isTotalled);
  }

  /** By holder, for those who were added to. */
  figures(): Map<string, Carried> {
    return new Map(
      Array.from(this.#books, ([holder, { money, items }]) => [
        holder,
        {
          ...this.#before.get(holder),
          ...(money && { money: money.carriedForward }),
          ...(items && { items: items.carriedForward }),
        },
      ]),
    );
  }
}
