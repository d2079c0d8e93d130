import type { Habit, SimulationTotals } from "guildhall/sdk";
import { sum } from "./statistics.ts";
import { isItemEntry } from "../engine/index.ts";
import { kindOf, type Changes, type Entry, type StoredEvent } from "../engine/index.ts";
import { circulates } from "../admin/economy/rules/flows.ts";

interface Purse {
  balance: number;
  spent: number;
  /** The most that it would ever have held, had nothing been spent. */
  peak: number;
}

export function entryOf<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** Running totals of what the store hands over, so that no entry or event has to be kept. */
export class Totals implements SimulationTotals {
  /** Set once they are made. */
  habits: readonly Habit[] = [];
  /** From 1. */
  day = 1;
  /** By currency and reason, what entered circulation less what left it. */
  readonly flows = new Map<string, Map<string, number>>();
  readonly #counts = new Map<string, number>();
  /** By subject and id, the day on which each was first gained. */
  readonly items = new Map<string, Map<string, number>>();
  readonly unlocks = new Map<string, Map<string, number>>();
  readonly subjects: string[] = [];
  readonly #purses = new Map<string, Map<string, Purse>>();
  readonly #xp = new Map<string, number>();
  readonly #doneQuests = new Map<string, string[]>();

  record({ entries, events, notices }: Changes): void {
    for (const entry of entries) if (!isItemEntry(entry)) this.#post(entry);
    for (const event of events) this.#note(event);
    for (const { type, recipient, data } of notices) {
      if (type !== "quest_done" || recipient === null) continue;
      const { quest } = JSON.parse(data) as { quest: string };
      entryOf(this.#doneQuests, recipient, () => []).push(quest);
    }
  }

  takeDoneQuests(player: string): string[] {
    const done = this.#doneQuests.get(player) ?? [];
    this.#doneQuests.delete(player);
    return done;
  }

  balance(account: string, currency: string): number {
    return this.#purses.get(currency)?.get(account)?.balance ?? 0;
  }

  moved(currency: string, kind: string): number {
    const flows = [...(this.flows.get(currency) ?? [])];
    return sum(flows.map(([reason, net]) => (kindOf(reason) === kind ? Math.abs(net) : 0)));
  }

  count(kind: string): number {
    return this.#counts.get(kind) ?? 0;
  }

  /** Counts a balance that the ledger does not show yet, as one that has refilled. */
  noteHeld(account: string, currency: string, held: number): void {
    const purse = this.#purseOf(account, currency);
    purse.peak = Math.max(purse.peak, held + purse.spent);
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

  #purseOf(account: string, currency: string): Purse {
    const purses = entryOf(this.#purses, currency, () => new Map<string, Purse>());
    return entryOf(purses, account, () => ({ balance: 0, spent: 0, peak: 0 }));
  }

  #post({ currency, amount, reason, source, target, ...after }: Entry): void {
    const purseOf = (account: string): Purse | undefined =>
      circulates(account) ? this.#purseOf(account, currency) : undefined;
    const [from, to] = [purseOf(source), purseOf(target)];
    if (from) {
      from.balance = after.sourceBalance ?? 0;
      const isChosen = this.habits.some(({ spending }) => spending?.includes(kindOf(reason)));
      if (isChosen) from.spent += amount;
    }
    if (to) {
      to.balance = after.targetBalance ?? 0;
      to.peak = Math.max(to.peak, to.balance + to.spent);
    }
    if (!from === !to) return;
    const flows = entryOf(this.flows, currency, () => new Map<string, number>());
    flows.set(reason, (flows.get(reason) ?? 0) + (to ? amount : -amount));
    this.#counts.set(kindOf(reason), this.count(kindOf(reason)) + 1);
  }

  #note({ type, subject, data }: StoredEvent): void {
    const read = <T>(): T => JSON.parse(data) as T;
    const gain = (table: Totals["items"], id: string): void => {
      const held = entryOf(table, subject, () => new Map<string, number>());
      if (!held.has(id)) held.set(id, this.day);
    };
    for (const { on } of this.habits) on?.[type]?.(read<never>());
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
    }
  }
}
