import type { Random } from "../../common/random.ts";
import type { Bundle, Cost } from "../content/bundles.ts";
import type { ItemTransfer } from "../ledger/inventories.ts";
import type { Amounts, BundleOptions, GiveOptions } from "./bundles.ts";
import type { LedgerReads, LedgerWrites } from "../ledger/context.ts";
import type { EventRange, StoredEvent } from "../ledger/storage/port.ts";
import type { Unlocks } from "./achievements.ts";
import type { Badge, ManualBadge } from "./badges.ts";
import type { EventData } from "./events.ts";

/** What an operation can read of events and what they unlocked. */
export interface ProgressionReads extends LedgerReads {
  events(range: EventRange): Promise<StoredEvent[]>;
  unlocks(subject?: string): Promise<Unlocks>;
  /** Every badge of the realm with its owner: the content's, then the manual ones. */
  badges(): Promise<Badge[]>;
}

export interface ProgressionWrites extends ProgressionReads, LedgerWrites {
  readonly random: Random;

  /** Gives a bundle from the mint, after rolling its ranges and tables. Returns what was gained. */
  give(bundle: Bundle, options: GiveOptions): Promise<Amounts>;
  /** Takes all of a cost or none. Refuses with `insufficient_funds` or `not_enough_items`. */
  charge(cost: Cost, options: BundleOptions): Promise<Amounts>;

  /**
   * The only way that items change hands. It emits no event. Refuses with `not_enough_items`, or
   * with `already_owned` for a second copy of what is no consumable.
   */
  moveItem(transfer: ItemTransfer): Promise<void>;
  /** False when the subject already had the item. Only a consumable comes in numbers. */
  grantItem(item: string, subject?: string, count?: number, reason?: string): Promise<boolean>;
  /** Takes an item away unused, and out of its slot. Refuses with `item_not_held`. */
  takeItem(item: string, subject?: string, count?: number): Promise<void>;
  /** Takes consumables, with one `item_used` for each. Refuses with `not_enough_items`. */
  consumeItem(item: string, count: number, subject?: string): Promise<void>;
  /** Puts an item in its slot; with no item, empties the slot. */
  equip(slot: string, item: string | undefined, subject?: string): Promise<void>;
  addXp(amount: number, subject?: string): void;
  /** Makes a manual badge, or changes how one looks. Refuses with `too_many_badges`. */
  defineBadge(id: string, badge: ManualBadge): Promise<void>;
  /** Unlocks a manual achievement or badge. Refuses with `already_unlocked` if it is taken. */
  award(achievement: string, subject?: string): Promise<void>;

  emit(type: string, data?: EventData, subject?: string): void;
  /**
   * Folds the events so far into stats, unlocks and rewards. The engine does this when the command
   * returns; call it only to see the outcome sooner.
   */
  settle(): Promise<void>;

  /** Tells one player, or with null the whole realm, once the command is committed. */
  notify(player: string | null, type: string, data: object): void;
}
