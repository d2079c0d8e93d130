import { ITEM, type Bundle, type Cost } from "../../content/bundles.ts";
import { inventoryOf, type ItemTransfer } from "../../ledger/inventories.ts";
import { charge, give, type Amounts, type BundleOptions } from "../../progression/bundles.ts";
import type { GiveOptions } from "../../progression/bundles.ts";
import { holdingAfter, returnItems } from "../../progression/holdings.ts";
import { find } from "../../content/definitions.ts";
import type { Content, DocumentType } from "../content.ts";
import type { CommandContext } from "../context.ts";
import { cooldownRefusal, readyAt } from "../../ledger/cooldowns.ts";
import { exceedsJson, mayExceedJson } from "../../ledger/storage/document-encoding.ts";
import type { DocumentCache } from "../../ledger/storage/documents.ts";
import type { Reaction } from "../feature.ts";
import { accounts, MINT, post, type Balances, type Transfer } from "../../ledger/accounts.ts";
import { actorOf, type Call, type Command, type Effect, type InputOf } from "../operations.ts";
import { CURRENT_SALE, LAST_SALE, sales, type Sale } from "../../ledger/prices.ts";
import { findTombstone, tombstones } from "../../ledger/tombstones.ts";
import { asAchievement, BADGE_LIST, badges, MANUAL_BADGE_LIMIT } from "../../progression/badges.ts";
import type { ManualBadge } from "../../progression/badges.ts";
import { validateEvent, type EventData } from "../../progression/events.ts";
import { countOf, owns, wear } from "../../progression/items.ts";
import { suspendScores } from "../../progression/periodic-boards.ts";
import { Settlement } from "../../progression/settlement.ts";
import type { Random } from "../../../common/random.ts";
import { isTemporary, Refusal, unwrap } from "../../../common/refusal.ts";
import { kindOf, subjects, type Description, type Subject } from "../../ledger/subjects.ts";
import { timers } from "../../scheduler/timers.ts";
import { setMembership, type Membership } from "../../ledger/groups.ts";
import { changeTally, type DailyTally } from "../../ledger/tallies.ts";
import { startJob, type JobType } from "../jobs.ts";
import { noteInStaffLog } from "../staff.ts";
import { View } from "../view.ts";
import { Overlay } from "./overlay.ts";
import type { PendingReads } from "./pending-reads.ts";

/** What the commands of one batch share. */
export interface Batch {
  readonly now: number;
  readonly content: Content;
  readonly random: Random;
  readonly reactions: ReadonlyMap<string, readonly Reaction[]>;
  readonly cache: DocumentCache;
  readonly overlay: Overlay;
  readonly pending?: PendingReads;
  readonly silent?: boolean;
}

function checkMove(amount: number, what: string, from: string, to: string): void {
  if (Number.isSafeInteger(amount) && amount >= 0 && from !== to) return;
  throw new Error(`${amount} ${what} cannot move from ${from} to ${to}`);
}

/** One run of a command, on its own overlay. */
export class Execution extends View implements CommandContext {
  readonly id: number;
  readonly random: Random;
  readonly overlay: Overlay;
  readonly settlement: Settlement<CommandContext>;
  readonly #command: string;
  readonly #batch: Batch;
  readonly #call: Call;

  constructor(batch: Batch, command: string, call: Call) {
    super(call, batch.content, batch.now, batch.cache, batch.pending);
    this.overlay = new Overlay(batch.overlay);
    this.id = this.overlay.nextId();
    this.random = batch.random;
    this.settlement = new Settlement<CommandContext>(this, batch.reactions, batch.silent);
    this.#command = command;
    this.#batch = batch;
    this.#call = call;
  }

  override get<T>(type: DocumentType<T>, id: string): Promise<T | undefined> {
    const written = this.overlay.find(type.kind, id);
    const reading = written ? Promise.resolve(written.value as T | undefined) : super.get(type, id);
    if (!mayExceedJson(type.schema)) return reading;
    // A Set, a Map or a Date cannot be frozen, so each read gets its own.
    return reading.then((value) => (exceedsJson(value) ? structuredClone(value) : value));
  }

  protected override peek<T>(type: DocumentType<T>, id: string): T | undefined {
    const written = this.overlay.find(type.kind, id);
    return written ? (written.value as T | undefined) : super.peek(type, id);
  }

  put<T>(type: DocumentType<T>, id: string, value: T): void {
    this.overlay.set(type, id, value);
  }

  remove(type: DocumentType, id: string): void {
    this.overlay.set(type, id, undefined);
  }

  startJob<State>(type: JobType<State>, state: State): Promise<void> {
    return startJob(this, type, state);
  }

  setMembership(kind: string, player: string, membership?: Membership): void {
    setMembership(this, kind, player, membership);
  }

  changeTally(name: string, change: (old: DailyTally) => DailyTally, key?: string): Promise<void> {
    return changeTally(this, name, change, key);
  }

  noteInStaffLog(...note: Parameters<CommandContext["noteInStaffLog"]>): Promise<void> {
    return noteInStaffLog(this, ...note);
  }

  async createSubject(details: Pick<Subject, "name" | "origin">, key = this.self): Promise<void> {
    if (await this.exists(key)) throw new Error(`${key} exists already`);
    const empty = { items: {}, equipped: {}, stats: {}, runs: {}, used: {} };
    const tombstone = await findTombstone(this, key);
    if (tombstone) this.remove(tombstones, key);
    this.put(subjects, key, {
      ...details,
      createdAt: this.now,
      firstId: this.id,
      ...empty,
      ...tombstone,
    });
    this.emit("joined", { origin: details.origin }, key);
    if (kindOf(key) !== "player" || tombstone) return;
    for (const { id, start } of this.content.currencies.values()) {
      await this.transfer({ from: MINT, to: key, currency: id, amount: start, reason: "opening" });
    }
  }

  describe(details: Description, key?: string): Promise<void> {
    return this.updateSubject(details, key);
  }

  async updateSubject(details: Description, key = this.self): Promise<void> {
    this.put(subjects, key, { ...(await this.subject(key)), ...details });
    if ("frozen" in details) await suspendScores(this, key, details.frozen === true);
  }

  async dissolve(key: string): Promise<void> {
    // Events that are still waiting need their subject.
    await this.settle();
    if (kindOf(key) === "player" || Object.keys((await this.get(accounts, key)) ?? {}).length > 0) {
      throw new Error(`${key} is not a group with an empty account`);
    }
    await returnItems(this, key, "dissolution");
    this.remove(subjects, key);
  }

  async transfer(transfer: Transfer): Promise<void> {
    const { from, to, currency, amount } = transfer;
    find(this.content.currencies, "currency", currency);
    checkMove(amount, currency, from, to);
    if (amount === 0) return;
    if (this.content.refilling.length > 0)
      for (const key of [from, to]) await this.#enterRefills(key);
    const source =
      from === MINT ? undefined : (this.peek(accounts, from) ?? (await this.#held(from)));
    const target = to === MINT ? undefined : (this.peek(accounts, to) ?? (await this.#held(to)));
    this.#post(transfer, source, target);
  }

  async #held(account: string): Promise<Balances> {
    return (await this.get(accounts, account)) ?? {};
  }

  /** Enters what has refilled, and stores the start of each running interval. */
  async #enterRefills(to: string): Promise<void> {
    const refills = await this.refills(to);
    if (refills.length === 0) return;
    const refilled = Object.fromEntries(refills.map(({ currency, since }) => [currency, since]));
    this.put(subjects, to, { ...(await this.subject(to)), refilled });
    for (const { currency, due: amount } of refills) {
      const transfer = { from: MINT, to, currency, amount, reason: "refill" };
      if (amount > 0) this.#post(transfer, undefined, await this.#held(to));
    }
  }

  /** Takes what each side holds, which for the mint is undefined. */
  #post(transfer: Transfer, source?: Balances, target?: Balances): void {
    const { from, to, currency, amount } = transfer;
    // Both sides are worked out before either is kept, so a refusal that is caught moves nothing.
    const debited = source && unwrap(post(source, currency, -amount));
    const credited = target && unwrap(post(target, currency, amount));
    if (debited) this.put(accounts, from, debited);
    if (credited) this.put(accounts, to, credited);
    this.#enter(transfer, debited && (debited[currency] ?? 0), credited?.[currency]);
    if (credited) this.settlement.noteCredit(to, currency);
  }

  #enter(transfer: Transfer, sourceBalance?: number, targetBalance?: number): void {
    const { from: source, to: target, currency, amount, reason, note } = transfer;
    this.overlay.entries.push({
      id: this.overlay.nextId(),
      at: this.now,
      command: this.#command,
      commandId: this.id,
      actor: actorOf(this.caller),
      reason,
      note: note ?? null,
      currency,
      amount,
      source,
      target,
      sourceBalance: sourceBalance ?? null,
      targetBalance: targetBalance ?? null,
    });
  }

  give(bundle: Bundle, options: GiveOptions): Promise<Amounts> {
    return give(this, bundle, options);
  }

  charge(cost: Cost, options: BundleOptions): Promise<Amounts> {
    return charge(this, cost, options);
  }

  async moveItem({ from, to, item: id, count: amount, reason }: ItemTransfer): Promise<void> {
    const item = find(this.content.items, "item", id);
    checkMove(amount, id, from, to);
    if (amount === 0) return;
    if (amount > 1 && !item.consumable) throw new Refusal("not_consumable", { item: id });
    const source = await holdingAfter(this, from, item, -amount);
    const target = await holdingAfter(this, to, item, amount);
    source?.store();
    target?.store();
    const sides = { from: inventoryOf(from), to: inventoryOf(to) };
    this.#enter({ ...sides, currency: ITEM + id, amount, reason }, source?.count, target?.count);
  }

  async useCooldown(action: string, seconds: number, key = this.self): Promise<void> {
    const subject = await this.subject(key);
    const retryAt = readyAt(subject, action, seconds, this.now);
    if (retryAt !== undefined) throw cooldownRefusal(action, retryAt, this.now);
    this.put(subjects, key, { ...subject, used: { ...subject.used, [action]: this.now } });
  }

  async grantItem(id: string, to = this.self, count = 1, reason = this.#command): Promise<boolean> {
    const item = find(this.content.items, "item", id);
    if (owns(await this.subject(to), item) && !item.consumable && count === 1) return false;
    await this.moveItem({ from: MINT, to, item: id, count, reason });
    this.emit("item_gained", { item: id, slot: item.slot, rarity: item.rarity }, to);
    return true;
  }

  async takeItem(id: string, from = this.self, count = 1): Promise<void> {
    const subject = await this.subject(from);
    const held = countOf(subject, find(this.content.items, "item", id));
    if (held < count) throw new Refusal("item_not_held", { item: id, player: subject.name, held });
    await this.moveItem({ from, to: MINT, item: id, count, reason: this.#command });
  }

  async consumeItem(id: string, count: number, key = this.self): Promise<void> {
    const item = find(this.content.items, "item", id);
    if (!item.consumable) throw new Refusal("not_consumable", { item: id });
    await this.moveItem({ from: key, to: MINT, item: id, count, reason: `use:${id}` });
    for (let used = 0; used < count; used++) {
      this.emit("item_used", { item: id, slot: item.slot }, key);
    }
  }

  async equip(slotId: string, itemId: string | undefined, key = this.self): Promise<void> {
    const slot = find(this.content.slots, "slot", slotId);
    const item = itemId === undefined ? undefined : find(this.content.items, "item", itemId);
    const subject = await this.subject(key);
    this.put(subjects, key, { ...subject, equipped: unwrap(wear(subject, slot, item)) });
    if (item) this.emit("item_equipped", { item: item.id, slot: slot.id }, key);
  }

  setSale(sale: Sale | undefined): void {
    this.overlay.set(sales, CURRENT_SALE, sale);
    if (sale) this.overlay.set(sales, LAST_SALE, sale);
  }

  addXp(amount: number, key = this.self): void {
    if (amount > 0) this.emit("xp_gained", { amount }, key);
  }

  async defineBadge(id: string, manual: ManualBadge): Promise<void> {
    find(this.content.rarities, "rarity", manual.rarity);
    for (const { id: own, aliases } of this.content.achievements.values()) {
      if (id === own || aliases.includes(id)) throw new Refusal("id_taken", { id });
    }
    const record = await this.get(badges, id);
    const limit = MANUAL_BADGE_LIMIT;
    if (!record?.manual && (await this.list(BADGE_LIST, { limit })).length === limit) {
      throw new Refusal("too_many_badges", { limit });
    }
    this.put(badges, id, { ...record, manual });
  }

  async award(id: string, key = this.self): Promise<void> {
    const { manual } = (await this.get(badges, id)) ?? {};
    const achievement = manual
      ? asAchievement(id, manual)
      : find(this.content.achievements, "achievement", id);
    if (!achievement.manual || achievement.retired) throw new Refusal("not_awardable", { id });
    if (!(await this.settlement.unlock(key, achievement)))
      throw new Refusal("already_unlocked", { id });
  }

  emit(type: string, data: EventData = {}, subject = this.self): void {
    const fields = this.content.events.get(type);
    if (!fields) throw new Error(`The event "${type}" is not declared`);
    const problem = validateEvent(fields, data);
    if (problem) throw new Error(`${type}.${problem.field}: ${problem.cause}`);

    const id = this.overlay.nextId();
    this.overlay.events.push({ id, at: this.now, subject, type, data: JSON.stringify(data) });
    this.settlement.noteEvent({ type, subject, data });
  }

  settle(): Promise<void> {
    return this.settlement.run();
  }

  async attempt(part: (ctx: Execution) => Promise<void> | void): Promise<Refusal | undefined> {
    const ctx = new Execution({ ...this.#batch, overlay: this.overlay }, this.#command, this.#call);
    try {
      await part(ctx);
      await ctx.settle();
    } catch (error) {
      if (error instanceof Refusal && !isTemporary(error)) return error;
      throw error;
    }
    ctx.overlay.mergeDown();
    this.settlement.unlocked.push(...ctx.settlement.unlocked);
    return undefined;
  }

  notify(recipient: string | null, type: string, data: object): void {
    if (this.#batch.silent) return;
    const id = this.overlay.nextId();
    this.overlay.notices.push({ id, at: this.now, recipient, type, data: JSON.stringify(data) });
  }

  schedule<C extends Command | Effect>(
    id: string,
    timer: { at: number; command: C; input: InputOf<C>; player?: string },
  ): void {
    const origin = { setBy: this.id, setAt: this.now };
    this.put(timers, id, { ...timer, command: timer.command.name, ...origin, failures: 0 });
  }

  cancel(id: string): void {
    this.remove(timers, id);
  }
}
