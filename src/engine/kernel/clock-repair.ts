// While a clock runs ahead, cooldowns, sales and timers are stored with times in the future. Once it
// is set back, a job moves those times back as far, so that each keeps only the wait it had left.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { toInstant } from "../../common/calendar.ts";
import type { CommandContext } from "./context.ts";
import type { DocumentType } from "./content.ts";
import type { Engine } from "./engine.ts";
import { defineJob, readJob, startJob, type JobType } from "./jobs.ts";
import { command, SYSTEM } from "./operations.ts";
import type { ClockCorrection } from "../ledger/storage/clock-correction.ts";
import { DocumentCache } from "../ledger/storage/documents.ts";
import { CLOCK, clockReadings, READING_GAP, wasCorrected } from "../scheduler/clock-readings.ts";
import { wentBack } from "../scheduler/clock-readings.ts";

const DOCUMENTS_AT_ONCE = 500;

const Repair = z.object({
  /** No earlier instant was set by the wrong clock. */
  wrongFrom: z.number(),
  by: z.number(),
  /** The kinds of document that are left, the present one first, and the cursor in that one. */
  kinds: z.array(z.string()),
  after: z.string(),
});
type Repair = z.output<typeof Repair>;

const correctionOf = (
  { now, today }: CommandContext,
  { wrongFrom, by }: Repair,
): ClockCorrection => ({
  now,
  by,
  instant: (at) => (at >= wrongFrom && at > now ? at - by : at),
  // Whoever has had tomorrow's reward must not get it again, so tomorrow stays as it is.
  day: (number) => (number > today.number + 1 ? today.number : number),
});

export const describeSetBack = (
  realm: string,
  { from, to }: { from: number; to: number },
): string =>
  `The clock went back from ${toInstant(from)} to ${toInstant(to)}. ` +
  `The waits that the realm ${realm} had stored meanwhile were moved back with it.`;

export class ClockRepair {
  readonly job: JobType<Repair>;
  readonly #engine: Engine;
  readonly #types: ReadonlyMap<string, DocumentType>;
  readonly #running = new Map<string, Promise<void>>();
  readonly #closing: AbortSignal;
  #sweep = Promise.resolve();
  #lastNow = -Infinity;

  constructor(engine: Engine, closing: AbortSignal) {
    this.#engine = engine;
    this.#closing = closing;
    const types = engine.documents.filter((type) => "correctClock" in type);
    this.#types = new Map(types.map((type) => [type.kind, type]));
    this.job = defineJob({ kind: CLOCK, state: Repair, step: (ctx, at) => this.#step(ctx, at) });
  }

  /** Begins to repair every realm if the clock has gone back since the last call. */
  watch(): void {
    const [last, now] = [this.#lastNow, this.#engine.now()];
    this.#lastNow = now;
    if (!wentBack(last, now)) return;
    this.#sweep = this.#sweep.then(() => this.#repairAll()).catch(this.#engine.onError);
  }

  /** One at a time, and only those that need it are opened. */
  async #repairAll(): Promise<void> {
    const { store, now } = this.#engine;
    for (const realm of await store.realms()) {
      if (this.#closing.aborted) return;
      const readings = await new DocumentCache(store.reader(realm)).get(clockReadings, CLOCK);
      if (readings && wasCorrected(readings, now())) await this.repair(realm);
    }
  }

  /** Does nothing if the realm's times are sound, or another process has begun. Never rejects. */
  repair(realm: string): Promise<void> {
    const running =
      this.#running.get(realm) ??
      this.#repair(realm)
        .catch(this.#engine.onError)
        .finally(() => this.#running.delete(realm));
    this.#running.set(realm, running);
    return running;
  }

  async idle(): Promise<void> {
    await this.#sweep;
    await Promise.all(this.#running.values());
  }

  async #repair(realm: string): Promise<void> {
    const { result } = await this.#engine.call(this.#begin, {}, { realm, caller: SYSTEM });
    if (!result) return;
    this.#engine.onError(new Error(describeSetBack(realm, result)));
    await this.#engine.jobs.finish(realm, this.job);
    await this.#engine.openRealm(realm);
  }

  readonly #begin = command({
    name: "begin_clock_repair",
    summary: "Notes that the clock went back, and starts the job that corrects stored times.",
    access: "system",
    result: z.object({ from: z.number(), to: z.number() }).nullable(),
    run: async (ctx) => {
      const { now } = ctx;
      const readings = await ctx.get(clockReadings, CLOCK);
      if (!readings || !wasCorrected(readings, now)) return null;
      if ((await readJob(ctx, this.job))?.done === false) return null;
      const { first, latest, leaps } = readings;
      const setBack = { from: latest, to: now };
      ctx.put(clockReadings, CLOCK, {
        first: Math.min(first, now),
        latest: now,
        leaps: leaps.filter(({ at }) => at <= now),
        setBack,
      });
      await startJob(ctx, this.job, {
        wrongFrom: leaps.find(({ at }) => at > now)?.at ?? now,
        by: latest + READING_GAP - now,
        kinds: [...this.#types.keys()],
        after: "",
      });
      return setBack;
    },
  });

  async #step(ctx: CommandContext, repair: Repair): Promise<{ state: Repair; done: boolean }> {
    const [kind = "", ...later] = repair.kinds;
    const type = this.#types.get(kind);
    const ids = type ? await ctx.scan(type, { after: repair.after, limit: DOCUMENTS_AT_ONCE }) : [];
    const clock = correctionOf(ctx, repair);
    for (const id of ids) {
      const before = type && (await ctx.get(type, id));
      const after = type?.correctClock?.(before, clock);
      if (type && !isDeepStrictEqual(before, after)) ctx.put(type, id, after);
    }
    const next =
      ids.length < DOCUMENTS_AT_ONCE ? { kinds: later, after: "" } : { after: ids.at(-1) ?? "" };
    const state = { ...repair, ...next };
    return { state, done: state.kinds.length === 0 };
  }
}
