import { Refusal } from "../../engine/index.ts";

/** A cap on something that clients hold at once, such as bytes or sockets: for each, and for all. */
export class Quota {
  readonly #each: number;
  readonly #all: number;
  readonly #held = new Map<string, number>();
  #total = 0;

  constructor({ each, all = Infinity }: { each: number; all?: number }) {
    this.#each = each;
    this.#all = all;
  }

  /** Refuses an amount that does not fit. With no `who`, only the cap for all applies. */
  check(who: string | undefined, amount: number): void {
    if (who !== undefined && (this.#held.get(who) ?? 0) + amount > this.#each) {
      throw new Refusal("too_much_at_once");
    }
    if (this.#total + amount > this.#all) throw new Refusal("busy");
  }

  take(who: string | undefined, amount = 1): void {
    this.check(who, amount);
    this.#add(who, amount);
  }

  release(who: string | undefined, amount = 1): void {
    this.#add(who, -amount);
  }

  #add(who: string | undefined, amount: number): void {
    this.#total += amount;
    if (who === undefined) return;
    const held = (this.#held.get(who) ?? 0) + amount;
    if (held === 0) this.#held.delete(who);
    else this.#held.set(who, held);
  }
}
