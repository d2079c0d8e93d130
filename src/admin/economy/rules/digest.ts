import type { Entry } from "guildhall/sdk";
import type { Gift } from "../../../platform/market/index.ts";
import { DayTally, type DayFigures } from "./flows.ts";
import { joinGifts, type Giver } from "./funnels.ts";

/** A stretch of the ledger, boiled down. */
export interface Digest {
  days: (Omit<DayFigures, "active"> & { currency: string; day: number; players: string[] })[];
  gifts: { currency: string; recipient: string; givers: Giver[] }[];
}

/** Takes entries in the ledger's order. */
export class Digester {
  readonly #days = new Map<string, { currency: string; day: number; tally: DayTally }>();
  readonly #gifts = new Map<
    string,
    { currency: string; recipient: string; givers: Map<string, Giver> }
  >();

  /** About how many documents it would take to store what it has. */
  get weight(): number {
    const days = [...this.#days.values()];
    return days.reduce((sum, { tally }) => sum + 1 + tally.players.size, this.#gifts.size);
  }

  add(entry: Entry, day: number): void {
    const { currency, reason, source, target, amount, sourceBalance } = entry;
    const key = `${currency}/${day}`;
    if (!this.#days.has(key)) this.#days.set(key, { currency, day, tally: new DayTally() });
    this.#days.get(key)?.tally.add(entry);
    if (reason !== "gift") return;
    this.addGift({ source, target, currency, amount, kept: sourceBalance ?? 0 }, day);
  }

  addGift({ source, target, currency, amount, kept }: Gift, day: number): void {
    const to = `${currency}/${target}`;
    const givers = this.#gifts.get(to)?.givers ?? new Map<string, Giver>();
    const gift = { account: source, amount, gifts: 1, kept, day };
    givers.set(source, joinGifts(givers.get(source), gift));
    this.#gifts.set(to, { currency, recipient: target, givers });
  }

  finish(): Digest {
    return {
      days: Array.from(this.#days.values(), ({ currency, day, tally }) => ({
        currency,
        day,
        sources: Object.fromEntries(tally.sources),
        sinks: Object.fromEntries(tally.sinks),
        vault: tally.vault,
        players: [...tally.players],
      })),
      gifts: Array.from(this.#gifts.values(), ({ givers, ...to }) => ({
        ...to,
        givers: [...givers.values()],
      })),
    };
  }
}
