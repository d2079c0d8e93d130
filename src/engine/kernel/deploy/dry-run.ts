import { setImmediate as nextTurn } from "node:timers/promises";
import type { Watcher } from "../../content/definitions.ts";
import type { Content } from "../content.ts";
import { DocumentCache } from "../../ledger/storage/documents.ts";
import type { Reader } from "../../ledger/storage/port.ts";
import { lessIsBetter, REWARD_REASON } from "../../progression/achievements.ts";
import { badges } from "../../progression/badges.ts";
import type { StatValues } from "../../progression/stats.ts";
import { seededRandom } from "../../../common/random.ts";
import { subjects, type Subject } from "../../ledger/subjects.ts";
import { Execution } from "../writer/execution.ts";
import { Overlay } from "../writer/overlay.ts";
import { addPaid, award, awardBadges, catchUp, goalsMet, nextSubjects } from "./catch-up.ts";
import { NOTHING_PAID, tidy, type Paid } from "./catch-up.ts";
import { prizeOf, watchersIn, type Work } from "./difference.ts";
import { withPaused } from "./content-versions.ts";
import { Holders, type Withdrawals } from "./holders.ts";
import { mayAward } from "./job.ts";
import { nextEvents, openEvent, Replay, type PastEvent } from "./replay.ts";

const EVENTS_AT_ONCE = 5000;

export interface Snapshot {
  realm: string;
  reader: Reader;
  sequence: number;
  now: number;
}

/** Runs a change of content on a snapshot, on overlays that are thrown away. */
export class DryRun {
  /** After `run`: by achievement, the money that its rewards came to. */
  readonly mints = new Map<string, Record<string, number>>();
  readonly #snapshot: Snapshot;
  readonly #content: Content;
  readonly #work: Work;
  readonly #replay: Replay;
  /** What must outlast one page of subjects: who has taken each badge. */
  readonly #carried: Overlay;
  readonly #replayedStats = new Map<string, StatValues>();
  /** For each subject, the prizes that their events won, with the first such event's id. */
  readonly #eventPrizes = new Map<string, Map<Watcher, number>>();

  constructor(snapshot: Snapshot, content: Content, work: Work) {
    this.#snapshot = snapshot;
    this.#content = content;
    this.#work = work;
    this.#replay = new Replay(content, work);
    this.#carried = new Overlay(snapshot.sequence);
  }

  async countHolders(withdrawals: Withdrawals): Promise<Holders> {
    const holders = new Holders(withdrawals);
    if (holders.hasWithdrawals) {
      await this.#walk(async (ctx, keys) => {
        for (const key of keys) await holders.count(ctx, key);
      });
      for (const account of this.#content.features.flatMap(({ escrows }) => escrows ?? [])) {
        await holders.countEscrow(this.#execution(), account);
      }
    }
    return holders;
  }

  async run(): Promise<{ paid: Paid; winners: Record<string, string> }> {
    if (!mayAward(this.#work)) return { paid: NOTHING_PAID, winners: {} };
    await this.#readHistory();
    const winners = await this.#pickWinners();

    const opening = this.#execution(withPaused(this.#content, this.#work.rebuild));
    await awardBadges(opening, winners);
    for (const event of opening.overlay.events) this.#note(openEvent(event));
    let paid = this.#count(NOTHING_PAID, opening.overlay);
    opening.overlay.mergeDown();

    await this.#walk(async (ctx, keys) => {
      for (const key of keys) {
        if (this.#work.rebuild.length > 0) ctx.put(subjects, key, await this.#rebuilt(ctx, key));
        await award(ctx, key, this.#eventPrizes.get(key)?.keys() ?? []);
      }
      await catchUp(ctx, { ...this.#work, relist: false }, keys);
      paid = this.#count(paid, ctx.overlay);
      for (const { type, id, value } of ctx.overlay.writes.values()) {
        if (type === badges) this.#carried.set(type, id, value);
      }
    });
    return { paid, winners };
  }

  #count(paid: Paid, overlay: Overlay): Paid {
    for (const { reason, currency, amount } of overlay.entries) {
      if (!reason.startsWith(REWARD_REASON) || !this.#content.currencies.has(currency)) continue;
      const id = reason.slice(REWARD_REASON.length);
      const before = this.mints.get(id);
      this.mints.set(id, { ...before, [currency]: (before?.[currency] ?? 0) + amount });
    }
    return addPaid(paid, overlay);
  }

  async #readHistory(): Promise<void> {
    const { types } = this.#replay;
    const until = this.#snapshot.sequence;
    for (let after = 0; types.length > 0 && after < until;) {
      const range = { types, after, until, limit: EVENTS_AT_ONCE };
      const { events, reached } = await nextEvents(this.#execution(), range);
      for (const event of events) this.#note(event);
      after = reached;
      await nextTurn();
    }
  }

  #note(event: PastEvent): void {
    const key = event.subject;
    const tally = this.#replayedStats.get(key) ?? { stats: {}, runs: {} };
    this.#replayedStats.set(key, this.#replay.fold(tally, event));
    for (const watcher of this.#replay.prizesFor(event)) {
      const eventPrizes = this.#eventPrizes.get(key) ?? new Map<Watcher, number>();
      if (!eventPrizes.has(watcher)) this.#eventPrizes.set(key, eventPrizes.set(watcher, event.id));
    }
  }

  async #rebuilt(ctx: Execution, key: string): Promise<Subject> {
    const subject = tidy(this.#content, this.#work, await ctx.subject(key));
    const { stats, runs } = this.#replayedStats.get(key) ?? subject;
    return {
      ...subject,
      stats: { ...subject.stats, ...stats },
      runs: { ...subject.runs, ...runs },
    };
  }

  /** A badge goes to the first who did the deed, or to the best; of equals, to the oldest player. */
  async #pickWinners(): Promise<Record<string, string>> {
    const content = this.#content;
    const contested = watchersIn(content, this.#work.prizes).filter(
      ({ prize, id }) => prize === "achievement" && content.achievements.get(id)?.badge,
    );
    if (contested.length === 0) return {};
    const leaders = new Map<Watcher, { key: string; score: number; createdAt: number }>();
    await this.#walk(async (ctx, keys) => {
      for (const key of keys) {
        const subject = await this.#rebuilt(ctx, key);
        const met = await goalsMet(ctx, key, subject, contested);
        for (const watcher of contested) {
          const { condition } = watcher;
          const value = met.get(watcher) ?? this.#eventPrizes.get(key)?.get(watcher);
          if (value === undefined) continue;
          const score = condition.on || lessIsBetter(content, condition) ? -value : value;
          const { createdAt } = subject;
          const leader = leaders.get(watcher);
          if (!leader || (score - leader.score || leader.createdAt - createdAt) > 0) {
            leaders.set(watcher, { key, score, createdAt });
          }
        }
      }
    });
    return Object.fromEntries([...leaders].map(([watcher, { key }]) => [prizeOf(watcher), key]));
  }

  async #walk(visit: (ctx: Execution, keys: string[]) => Promise<void>): Promise<void> {
    for (let after: string | undefined = ""; after !== undefined;) {
      const ctx = this.#execution();
      const keys: string[] = await nextSubjects(ctx, after);
      await visit(ctx, keys);
      after = keys.at(-1);
      await nextTurn();
    }
  }

  #execution(content = this.#content): Execution {
    const { realm, reader, now, sequence } = this.#snapshot;
    const environment = {
      now,
      content,
      random: seededRandom(sequence),
      reactions: content.reactions,
    };
    const batch = { ...environment, cache: new DocumentCache(reader), overlay: this.#carried };
    return new Execution(batch, "plan", { realm, caller: { kind: "system", id: "plan" } });
  }
}
