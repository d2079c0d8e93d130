import type { Content } from "../content.ts";
import type { QueryContext } from "../context.ts";
import { DocumentCache } from "../../ledger/storage/documents.ts";
import { StoreUnavailable, type Reader } from "../../ledger/storage/port.ts";
import { subjects } from "../../ledger/subjects.ts";
import { changeZone } from "../../../common/zone-change.ts";
import { HEAD, heads, withPaused, type Head } from "./content-versions.ts";

/** For how long reads trust the last sight of a realm's content. The writer never does. */
export const TRUSTED_MS = 250;

export const readHead = (reader: Reader): Promise<Head | undefined> =>
  new DocumentCache(reader).get(heads, HEAD);

/** One realm's content, as this process last saw it. */
export class RunningContent {
  readonly #reader: Reader;
  readonly #contentOf: (head: Head | undefined) => Promise<Content>;
  #seen: { name: string; content: Content; at: number } | undefined;
  #reading: Promise<Content> | undefined;

  constructor(reader: Reader, contentOf: (head: Head | undefined) => Promise<Content>) {
    this.#reader = reader;
    this.#contentOf = contentOf;
  }

  get last(): Content | undefined {
    return this.#seen?.content;
  }

  /** False before a realm has its first content, and after it is deleted. */
  get isStored(): boolean {
    return Boolean(this.#seen?.name);
  }

  /** For reads. However many there are, the store is asked a few times a second at most. */
  current(): Content | Promise<Content> {
    if (this.#seen && performance.now() - this.#seen.at < TRUSTED_MS) return this.#seen.content;
    return (this.#reading ??= this.refresh().finally(() => (this.#reading = undefined)));
  }

  async refresh(): Promise<Content> {
    const at = performance.now();
    try {
      return await this.under(await readHead(this.#reader), at);
    } catch (error) {
      // The outage itself has to be put in words, which takes content.
      if (error instanceof StoreUnavailable && this.#seen) return this.#seen.content;
      throw error;
    }
  }

  /** The content that a head names, given the moment at which that head held. */
  async under(head: Head | undefined, at = performance.now()): Promise<Content> {
    const name = head ? `${head.digest} ${head.revision} ${head.paused.join()}` : "";
    const content = this.#seen?.name === name ? this.#seen.content : await this.#compile(head);
    if (!this.#seen || this.#seen.at <= at) this.#seen = { name, content, at };
    return content;
  }

  async #compile(head: Head | undefined): Promise<Content> {
    const { paused = [], zoneChange } = head ?? {};
    const content = withPaused(await this.#contentOf(head), paused);
    return zoneChange ? { ...content, calendar: { ...content.calendar, zoneChange } } : content;
  }
}

/** The head's `zoneChange` once the realm is in a zone. A realm with no players has no day to keep. */
export async function zoneChangeTo(
  ctx: QueryContext,
  timeZone: string,
): Promise<Head["zoneChange"]> {
  const { calendar } = ctx.content;
  if (timeZone === calendar.timeZone) return calendar.zoneChange;
  const anyone = await ctx.scan(subjects, { after: "", limit: 1 });
  return anyone.length > 0 ? changeZone(calendar, timeZone, ctx.now) : calendar.zoneChange;
}
