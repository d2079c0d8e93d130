import { find, type Achievement, type Watcher } from "../content/definitions.ts";
import type { ProgressionWrites } from "./context.ts";
import { moneyIn } from "../content/bundles.ts";
import type { Announcement } from "./announcement.ts";
import { idOf, kindOf, subjects } from "../ledger/subjects.ts";
import { badges } from "./badges.ts";
import { countCollected, meetsGoal, REWARD_REASON, unlockOf, unlocks } from "./achievements.ts";
import type { Unlocks } from "./achievements.ts";
import { statsFor } from "../content/stat-index.ts";
import { watchersOf, type Input } from "../content/watchers.ts";
import { matches, type GameEvent } from "./events.ts";
import { levelOf } from "./levels.ts";
import { advancePasses } from "./passes.ts";
import { payFor } from "./payouts.ts";
import { scoreOnBoard } from "./periodic-boards.ts";
import { advanceQuests } from "./quests.ts";
import { foldEvent } from "./stats.ts";

/** Reactions that trigger each other endlessly fail one command, instead of hanging the realm. */
const STEP_LIMIT = 100_000;

type Reactions<Context> = ReadonlyMap<
  string,
  readonly ((ctx: Context, event: GameEvent) => unknown)[]
>;

const mayWin = (key: string, held: Unlocks, { prize, id, subject }: Watcher): boolean =>
  (prize === "item" || !held[id]) && subject === kindOf(key);

/**
 * Applies one command's events. Events update stats, stats and balances unlock achievements and
 * items, and those rewards are processed in turn, until nothing is left.
 */
export class Settlement<Context extends ProgressionWrites> {
  /** The achievements that the command unlocked, in order. */
  readonly unlocked: { subject: string; achievement: string }[] = [];
  readonly #ctx: Context;
  readonly #reactions: Reactions<Context>;
  readonly #events: GameEvent[] = [];
  readonly #credits: { account: string; currency: string }[] = [];
  readonly #silent: boolean;
  #steps = 0;

  constructor(ctx: Context, reactions: Reactions<Context>, silent = false) {
    this.#silent = silent;
    this.#ctx = ctx;
    this.#reactions = reactions;
  }

  noteEvent(event: GameEvent): void {
    this.#events.push(event);
  }

  noteCredit(account: string, currency: string): void {
    if (watchersOf(this.#ctx.content, "balance", currency).length > 0) {
      this.#credits.push({ account, currency });
    }
  }

  /** Balance goals are checked last, so money that only passes through an account meets none. */
  async run(): Promise<void> {
    const ctx = this.#ctx;
    while (++this.#steps < STEP_LIMIT) {
      const event = this.#events.shift();
      if (event) {
        await this.#follow(event);
        continue;
      }
      const credit = this.#credits.shift();
      if (!credit) return;
      const { account, currency } = credit;
      const [balance, held] = [await ctx.balance(currency, account), await ctx.unlocks(account)];
      for (const watcher of this.#goalsMet(account, held, "balance", currency, balance)) {
        await this.win(account, watcher);
      }
    }
    throw new Error("The events of this command never come to rest");
  }

  async #follow(event: GameEvent): Promise<void> {
    const { type, subject: key, data } = event;
    const ctx = this.#ctx;
    const { content } = ctx;
    if (content.statsOn.has(type)) await this.#updateStats(event);
    if (content.payoutsOn.has(type)) await payFor(ctx, event);
    const followers = content.followers.get(type);
    if (followers && kindOf(key) === "player") {
      if (followers.quests.length > 0) await advanceQuests(ctx, followers.quests, event);
      if (followers.passes.length > 0) await advancePasses(ctx, followers.passes, event);
      for (const board of followers.boards) await scoreOnBoard(ctx, board, event);
    }
    const watchers = watchersOf(content, "event", type);
    const held = watchers.length > 0 ? await ctx.unlocks(key) : {};
    for (const watcher of watchers) {
      if (matches(watcher.condition.where ?? {}, data) && mayWin(key, held, watcher)) {
        await this.win(key, watcher);
      }
    }
    for (const react of this.#reactions.get(type) ?? []) await react(ctx, event);
  }

  async #updateStats({ type, subject: key, data }: GameEvent): Promise<void> {
    const ctx = this.#ctx;
    const kind = kindOf(key);
    const candidates = statsFor(ctx.content.statsOn.get(type) ?? [], data);
    const fed = candidates.filter((stat) => stat.subject === kind);
    if (fed.length === 0) return;

    const subject = await ctx.subject(key);
    const { stats, runs, changed } = foldEvent(subject, fed, data);
    if (changed.length === 0 && runs === subject.runs) return;
    ctx.put(subjects, key, { ...subject, stats, runs });

    const held = await ctx.unlocks(key);
    for (const stat of changed) {
      for (const watcher of this.#goalsMet(key, held, "stat", stat, stats[stat] ?? 0)) {
        await this.win(key, watcher);
      }
    }
    if (changed.includes("xp")) {
      const { level } = levelOf(ctx.content.levels, stats.xp ?? 0);
      if (level > levelOf(ctx.content.levels, subject.stats.xp ?? 0).level) {
        ctx.emit("level_reached", { level }, key);
        ctx.notify(idOf(key), "level_reached", { level });
      }
    }
  }

  /** What a value earns a subject, without the achievements that they are known to have. */
  #goalsMet(key: string, held: Unlocks, input: Input, id: string, value: number): Watcher[] {
    const { content } = this.#ctx;
    return watchersOf(content, input, id).filter(
      (watcher) => meetsGoal(content, watcher.condition, value) && mayWin(key, held, watcher),
    );
  }

  /** Gives a subject a prize, unless they have it. */
  async win(key: string, { prize, id }: Watcher): Promise<void> {
    if (prize === "item") await this.#ctx.grantItem(id, key);
    else await this.unlock(key, find(this.#ctx.content.achievements, "achievement", id));
  }

  /** False when the subject has it already, or it is a badge that someone else owns. */
  async unlock(key: string, achievement: Achievement): Promise<boolean> {
    const ctx = this.#ctx;
    const { id, name, icon, rarity, badge, category, collection, gives } = achievement;
    const before = await ctx.unlocks(key);
    if (unlockOf(before, achievement)) return false;
    if (badge) {
      if (this.#silent) return false;
      const records = await ctx.getMany(badges, [id, ...achievement.aliases]);
      if (records.some((record) => record?.owner)) return false;
      ctx.put(badges, id, { ...records[0], owner: { subject: key, at: ctx.now } });
    }

    // The reward is capped, or one full balance would refuse a command that other players share.
    const gained = await ctx.give(gives, {
      subject: key,
      reason: REWARD_REASON + id,
      capped: true,
    });
    const paid = moneyIn(ctx.content.currencies, gained);
    const held = { ...before, [id]: { at: ctx.now, paid } };
    ctx.put(unlocks, key, held);
    ctx.emit("achievement_unlocked", { achievement: id, category, badge }, key);

    const subject = { kind: kindOf(key), id: idOf(key), name: (await ctx.subject(key)).name };
    const announcement: Announcement = {
      unlocks: [{ achievement: id, name, icon, rarity, badge, subject }],
      more: 0,
    };
    ctx.notify(null, "achievement_unlocked", announcement);
    this.unlocked.push({ subject: key, achievement: id });

    if (collection) {
      const count = countCollected(ctx.content, collection, held);
      for (const watcher of this.#goalsMet(key, held, "collection", collection, count)) {
        await this.win(key, watcher);
      }
    }
    return true;
  }
}
