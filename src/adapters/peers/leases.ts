// Each serving process keeps one install record, whatever the number of realms.
import { z } from "zod";
import type { InstallRecords } from "../../engine/index.ts";
import { Address } from "./address.ts";

const PREFIX = "lease:process:";

/** A process that shows no sign of life for this many beats has lost its realms. */
export const BEATS_IN_TERM = 5;

const Process = z.object({
  id: z.string(),
  /** Only processes of the same build pass commands to each other. */
  build: z.string(),
  machine: z.string(),
  startedAt: z.number(),
  /** Left out until it has seen another process of its build. */
  address: Address.optional(),
});
export type Process = z.output<typeof Process>;

export interface Sighting extends Process {
  /** Whether it has renewed its lease since the last look, and so was alive a moment ago. */
  hasRenewed: boolean;
}

/** A lease runs out when others have seen it unchanged for a term, so no two clocks need agree. */
export class ProcessLeases {
  readonly #records: InstallRecords;
  readonly #key: string;
  #seen = new Map<string, { value: string; beats: number }>();
  #renewals = 0;

  constructor(records: InstallRecords, id: string) {
    this.#records = records;
    this.#key = PREFIX + id;
  }

  /**
   * One beat: gives the other processes that hold a lease, and removes the leases that have run out.
   * A process that is alone writes nothing after its first beat, since nobody is watching.
   */
  async beat(self: Process): Promise<Sighting[]> {
    const all = await this.#records.withPrefix(PREFIX);
    const own = all.find(({ key }) => key === this.#key);
    if (!own || all.length > 1) {
      const renewed = JSON.stringify({ ...self, renewals: ++this.#renewals });
      await this.#records.swap(this.#key, own?.value, renewed);
    }

    const before = this.#seen;
    this.#seen = new Map();
    const others: Sighting[] = [];
    for (const { key, value } of all.filter((record) => record !== own)) {
      const last = before.get(key);
      const beats = last?.value === value ? last.beats + 1 : 0;
      this.#seen.set(key, { value, beats });
      if (beats >= BEATS_IN_TERM) await this.#records.remove(key, value);
      const { data } = Process.safeParse(JSON.parse(value));
      const hasRenewed = last !== undefined && beats === 0;
      if (data && beats < BEATS_IN_TERM) others.push({ ...data, hasRenewed });
    }
    return others;
  }

  async release(): Promise<void> {
    const value = await this.#records.get(this.#key);
    if (value !== undefined) await this.#records.remove(this.#key, value);
  }
}
