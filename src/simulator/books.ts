import { kindOf, type Changes, type Entry, type StoredEvent } from "../engine/index.ts";
import { circulates } from "../admin/economy/rules/flows.ts";

/** What a player gives up by choice, and could have saved instead. */
const isSpending = (reason: string): boolean => /^(purchase:|guild_)/.test(reason);

interface Purse {
  balance: number;
  spent: number;
  /** The most that it would ever have held, had nothing been spent. */
  peak: number;
}

/** Sums from which a game's return, and how sure that is, can be worked out. */
export interface Wagers {
  rounds: number;
  staked: number;
  paid: number;
  stakedSquares: number;
  paidSquares: number;
  products: number;
}

export function entryOf<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** Running totals of what the store hands over, so that no entry or event has to be kept. */
export class Books {
  /** From 1. */
  day = 1;
  /** By currency and reason, what entered circulation less what left it. */
  readonly flows = new Map<string, Map<string, number>>();
  /** By reason, how many entries had it. */
  readonly counts = new Map<string, number>();
  readonly wagers = new Map<string, Wagers>();
  /** By subject and id, the day on which each was first gained. */
  readonly items = new Map<string, Map<string, number>>();
  readonly unlocks = new Map<string, Map<string, number>>();
  readonly subjects: string[] = [];
  readonly #purses = new Map<string, Map<string, Purse>>();
  readonly #xp = new Map<string, number>();
  readonly #doneQuests = new Map<string, string[]>();

  record({ entries, events, notices }: Changes): void {
    for (const entry of entries) this.#post(entry);
    for (const event of events) this.#note(event);
    for (const { type, recipient, data } of notices) {
      if (type !== "quest_done" || recipient === null) continue;
      const { quest } = JSON.parse(data) as { quest: string };
      entryOf(this.#doneQuests, recipient, () => []).push(quest);
    }
  }

  /** The quests that a player was told are done, since this was last asked. */
  takeDoneQuests(player: string): string[] {
    const done = this.#doneQuests.get(player) ?? [];
    this.#doneQuests.delete(player);
    return done;
  }

  balance(account: string, currency: string): number {
    return this.#purses.get(currency)?.get(account)?.balance ?? 0;
  }

  peakSavings(account: string, currency: string): number {
    return this.#purses.get(currency)?.get(account)?.peak ?? 0;
  }

  supply(currency: string): number {
    let supply = 0;
    for (const { balance } of this.#purses.get(currency)?.values() ?? []) supply += balance;
    return supply;
  }

  xp(subject: string): number {
    return this.#xp.get(subject) ?? 0;
  }

  owns(subject: string, item: string): boolean {
    return this.items.get(subject)?.has(item) ?? false;
  }

  #post({ currency, amount, reason, source, target, ...after }: Entry): void {
    const purses = entryOf(this.#purses, currency, () => new Map<string, Purse>());
    const purseOf = (account: string): Purse | undefined =>
      circulates(account)
        ? entryOf(purses, account, () => ({ balance: 0, spent: 0, peak: 0 }))
        : undefined;
    const [from, to] = [purseOf(source), purseOf(target)];
    if (from) {
      from.balance = after.sourceBalance ?? 0;
      if (isSpending(reason)) from.spent += amount;
    }
    if (to) {
      to.balance = after.targetBalance ?? 0;
      to.peak = Math.max(to.peak, to.balance + to.spent);
    }
    if (!from === !to) return;
    const flows = entryOf(this.flows, currency, () => new Map<string, number>());
    flows.set(reason, (flows.get(reason) ?? 0) + (to ? amount : -amount));
    this.counts.set(reason, (this.counts.get(reason) ?? 0) + 1);
  }

  #note({ type, subject, data }: StoredEvent): void {
    const read = <T>(): T => JSON.parse(data) as T;
    const gain = (table: Books["items"], id: string): void => {
      const held = entryOf(table, subject, () => new Map<string, number>());
      if (!held.has(id)) held.set(id, this.day);
    };
    switch (type) {
      case "joined":
        return void this.subjects.push(subject);
      case "item_gained":
        return gain(this.items, read<{ item: string }>().item);
      case "achievement_unlocked":
        return gain(this.unlocks, read<{ achievement: string }>().achievement);
      case "xp_gained":
        if (kindOf(subject) !== "player") return;
        return void this.#xp.set(subject, this.xp(subject) + read<{ amount: number }>().amount);
      case "round_settled":
        return this.#noteRound(read());
    }
  }

  #noteRound({ game, staked, payout }: { game: string; staked: number; payout: number }): void {
    const sums = entryOf(this.wagers, game, () => ({
      ...{ rounds: 0, staked: 0, paid: 0 },
      ...{ stakedSquares: 0, paidSquares: 0, products: 0 },
    }));
    sums.rounds++;
    sums.staked += staked;
    sums.paid += payout;
    sums.stakedSquares += staked ** 2;
    sums.paidSquares += payout ** 2;
    sums.products += staked * payout;
  }
}
