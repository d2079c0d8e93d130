import type { StoredType } from "./documents.ts";
import type { Position } from "./port.ts";

/** What an operation can read of documents and lists. */
export interface DocumentReads {
  /** Documents are frozen: a command changes one by putting a new value. */
  get<T>(type: StoredType<T>, id: string): Promise<T | undefined>;
  getMany<T>(type: StoredType<T>, ids: readonly string[]): Promise<(T | undefined)[]>;
  /**
   * A stretch of a list. In a command, this and every other read of a range (ranks, scans, events,
   * names and the ledger) shows all earlier commands, but not the command's own changes.
   */
  list(list: string, range: { after?: Position; limit: number }): Promise<Position[]>;
  /** How many rows of a ranked list sort before a value. */
  countBefore(list: string, sort: number): Promise<number>;
  /** The ids of stored documents, in order. */
  scan(type: StoredType, range: { after: string; limit: number }): Promise<string[]>;
}

export interface DocumentWrites extends DocumentReads {
  put<T>(type: StoredType<T>, id: string, value: T): void;
  remove(type: StoredType, id: string): void;
}
