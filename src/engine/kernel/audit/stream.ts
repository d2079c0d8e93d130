import { setImmediate as nextTurn } from "node:timers/promises";
import { decode } from "../../ledger/storage/documents.ts";
import type { DocumentType } from "../content.ts";
import type { Findings } from "./findings.ts";
import type { Reader, StoredDocument } from "../../ledger/storage/port.ts";

export const PAGE = 1000;

export type Report = Findings["report"];

/** Reads a sorted table a page at a time, so that memory stays flat and the server stays alive. */
export class Stream<T> {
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

export const streamOf = (reader: Reader, { kind }: DocumentType): Stream<StoredDocument> =>
  new Stream((after) => reader.scan(kind, after?.id ?? "", PAGE));

export function open<T>(
  type: DocumentType<T>,
  stored: StoredDocument,
  report: Report,
  overflow?: StoredDocument,
): T | undefined {
  try {
    return type.schema.parse(decode(type, stored, overflow));
  } catch {
    report("malformed_document", `The ${type.kind} document ${stored.id} does not fit its schema.`);
    return undefined;
  }
}
