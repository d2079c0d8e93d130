import type { Reader } from "../ledger/storage/port.ts";
import type { Announcement } from "../progression/announcement.ts";

const PAGE = 1000;
const MERGE_WINDOW_MS = 1000;
const MERGED_LIMIT = 50;

export interface Notice {
  /** A player's id, or null for the whole realm. */
  recipient: string | null;
  type: string;
  data: unknown;
}

export type Listener = (notice: Notice) => void;

/** Follows one realm's stored notices for this process, whichever process committed them. */
export class OutboxTail {
  readonly #reader: Reader;
  readonly #onError: (error: unknown) => void;
  readonly #listeners = new Set<Listener>();
  #cursor: Promise<number> | undefined;
  #reading: Promise<void> | undefined;
  #behind = false;
  #held: Announcement | undefined;
  #window: NodeJS.Timeout | undefined;

  constructor(reader: Reader, onError: (error: unknown) => void) {
    this.#reader = reader;
    this.#onError = onError;
  }

  /** Once this resolves, the listener hears every later commit. Returns the way to stop. */
  async listen(listener: Listener): Promise<() => void> {
    const stop = (): void => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#cursor = undefined;
    };
    this.#listeners.add(listener);
    try {
      await (this.#cursor ??= this.#reader.sequence().then((sequence) => sequence ?? 0));
    } catch (error) {
      stop();
      throw error;
    }
    return stop;
  }

  /** Looks for new notices, if anyone is listening. */
  poll(): void {
    if (!this.#cursor) return;
    this.#behind = true;
    this.#reading ??= this.#catchUp()
      .catch(this.#onError)
      .finally(() => {
        this.#reading = undefined;
        if (this.#behind) this.poll();
      });
  }

  async close(): Promise<void> {
    this.#listeners.clear();
    this.#cursor = undefined;
    await this.#reading;
    clearTimeout(this.#window);
  }

  async #catchUp(): Promise<void> {
    while (this.#behind && this.#cursor) {
      this.#behind = false;
      const cursor = this.#cursor;
      const rows = await this.#reader.notices(await cursor, PAGE);
      const last = rows.at(-1);
      if (!last || cursor !== this.#cursor) continue;
      this.#cursor = Promise.resolve(last.id);
      if (rows.length === PAGE) this.#behind = true;

      for (const { recipient, type, data } of rows) {
        if (type === "achievement_unlocked") this.#hold(JSON.parse(data) as Announcement);
        else this.#tell({ recipient, type, data: JSON.parse(data) });
      }
      if (!this.#window) this.#announce();
    }
  }

  #hold({ unlocks }: Announcement): void {
    const held = (this.#held ??= { unlocks: [], more: 0 });
    for (const unlock of unlocks) {
      if (held.unlocks.length < MERGED_LIMIT) held.unlocks.push(unlock);
      else held.more++;
    }
  }

  /** The first announcement is sent at once. Those in the next second are merged into one. */
  #announce(): void {
    const data = this.#held;
    this.#held = this.#window = undefined;
    if (!data) return;
    this.#window = setTimeout(() => this.#announce(), MERGE_WINDOW_MS).unref();
    this.#tell({ recipient: null, type: "achievement_unlocked", data });
  }

  #tell(notice: Notice): void {
    for (const listener of this.#listeners) {
      try {
        listener(notice);
      } catch (error) {
        this.#onError(error);
      }
    }
  }
}
