import { z } from "zod";
import { HOUR, SECOND } from "../../common/calendar.ts";
import { decode, defineStored } from "../ledger/storage/documents.ts";
import { TIMER_LIST } from "../ledger/storage/port.ts";
import { isTemporary, Refusal } from "../../common/refusal.ts";
import type { Host } from "./host.ts";

const TIMERS_AT_ONCE = 500;
/** How far the due timers are searched, behind those of other owners and of closed realms. */
const SEARCHES = [TIMERS_AT_ONCE, 8 * TIMERS_AT_ONCE, 64 * TIMERS_AT_ONCE];
const EFFECTS_AT_ONCE = 32;
/** After an outage every realm has a timer due, and players must not wait behind them all. */
const OPENINGS_AT_ONCE = 16;
/** An effect that takes longer than this is assumed lost, and is run again. */
const EFFECT_CLAIM = 30 * SECOND;
/** With the back-off below, this many tries take just under three days. */
const EFFECT_TRIES = 83;

export const Timer = z.object({
  at: z.number(),
  command: z.string(),
  input: z.unknown(),
  player: z.string().optional(),
  /** The command that set it, which tells a timer from its replacement. */
  setBy: z.int(),
  /** When `at` was last chosen. */
  setAt: z.number().optional(),
  failures: z.int(),
  /** Why it failed the last time. */
  error: z.string().optional(),
});
export type Timer = z.output<typeof Timer>;

export const FAILING_TIMERS = "built_in_failing_timers";

export const timers = defineStored({
  kind: "timer",
  version: 1,
  schema: Timer,
  listings: ({ at, error }) => [
    [TIMER_LIST, at],
    ...(error === undefined ? [] : [[FAILING_TIMERS, 0] as const]),
  ],
  correctClock(timer, { now, by }) {
    const { at, setAt = now } = timer;
    return setAt > now ? { ...timer, at: at - by, setAt: setAt - by } : timer;
  },
});

export interface Due {
  realm: string;
  id: string;
  timer: Timer;
}

/** How the scheduler acts on a realm. */
export interface TimerCalls {
  /** Whether it is for this process to fire a realm's timers. */
  owns(realm: string): boolean;
  isOpen(realm: string): boolean;
  open(realm: string): Promise<unknown>;
  /** What a timer runs, or the reason that it cannot run at all. */
  kindOf(timer: Timer): "command" | "effect" | Error;
  /** A command deletes its timer in its own transaction, so it fires exactly once. */
  run(due: Due): Promise<unknown>;
  /** Replaces a timer, or with none deletes it. False if it has changed since it was read. */
  replace(due: Due, replacement: Timer | undefined): Promise<boolean>;
}

/** Fires the stored timers of the realms that this process owns. It is safe if another does too. */
export class TimerScheduler {
  readonly #host: Host;
  readonly #calls: TimerCalls;
  readonly #effects = new Set<Promise<void>>();
  readonly #openings = new Map<string, Promise<void>>();
  /** When each realm that would not open was last tried. */
  readonly #unopened = new Map<string, number>();

  constructor(host: Host, calls: TimerCalls) {
    this.#host = host;
    this.#calls = calls;
  }

  /**
   * Runs the commands that are due and starts the effects. A closed realm is opened instead, and
   * fires at a later tick. Returns how many of all these there were.
   */
  async tick(): Promise<number> {
    const { store } = this.#host;
    const { listed, closed } = await this.#listDue();
    const opened = closed.filter((realm) => this.#startOpening(realm));
    const reads = listed.map(async ({ realm, id }): Promise<Due[]> => {
      const [stored] = await store.reader(realm).load([{ kind: timers.kind, id }]);
      const timer = stored && decode(timers, stored);
      return timer && timer.at <= this.#host.now() ? [{ realm, id, timer }] : [];
    });
    const due = (await Promise.all(reads)).flat();

    const firings = due.flatMap((each) => {
      const kind = this.#calls.kindOf(each.timer);
      if (kind instanceof Error) return this.#calls.replace(each, this.#retryOf(each.timer, kind));
      if (kind === "command") return this.#runCommand(each);
      return this.#effects.size < EFFECTS_AT_ONCE ? this.#startEffect(each) : [];
    });
    await Promise.all(firings);
    return firings.length + opened.length;
  }

  /** Resolves when the effects and openings that were started have ended. */
  async idle(): Promise<void> {
    await Promise.all([...this.#effects, ...this.#openings.values()]);
  }

  async #listDue(): Promise<{ listed: Omit<Due, "timer">[]; closed: string[] }> {
    let listed: Omit<Due, "timer">[] = [];
    const closed = new Set<string>();
    for (const limit of SEARCHES) {
      const rows = await this.#host.store.dueTimers(this.#host.now(), limit);
      listed = [];
      for (const row of rows.filter(({ realm }) => this.#calls.owns(realm))) {
        if (this.#calls.isOpen(row.realm)) listed.push(row);
        else closed.add(row.realm);
      }
      if (rows.length < limit || listed.length >= TIMERS_AT_ONCE) break;
    }
    return { listed: listed.slice(0, TIMERS_AT_ONCE), closed: [...closed] };
  }

  /** It does not wait, since a large realm may take long to adopt new content. */
  #startOpening(realm: string): boolean {
    const now = this.#host.now();
    if (this.#openings.size >= OPENINGS_AT_ONCE || this.#openings.has(realm)) return false;
    if (Math.abs(now - (this.#unopened.get(realm) ?? Infinity)) < SECOND) return false;
    const opening = this.#calls.open(realm).then(
      () => void this.#unopened.delete(realm),
      (error: unknown) => {
        this.#unopened.set(realm, now);
        this.#host.onError(error);
      },
    );
    this.#openings.set(
      realm,
      opening.finally(() => this.#openings.delete(realm)),
    );
    return true;
  }

  async #runCommand(due: Due): Promise<void> {
    await this.#calls
      .run(due)
      .catch((error) => this.#calls.replace(due, this.#retryOf(due.timer, error)));
  }

  /**
   * An effect shares no transaction, so it runs at least once: the timer is put off first, which
   * keeps other processes away, and is dropped only afterwards. Resolves once it is put off.
   */
  async #startEffect(due: Due): Promise<void> {
    const { timer } = due;
    const claimed = this.#putOff(timer, EFFECT_CLAIM);
    const claiming = this.#calls.replace(due, claimed);

    const running = (async () => {
      if (!(await claiming)) return;
      const retry = await this.#calls.run(due).then(
        () => undefined,
        (error) => this.#retryOf(timer, error),
      );
      await this.#calls.replace(
        { ...due, timer: claimed },
        retry && retry.failures < EFFECT_TRIES ? retry : undefined,
      );
    })()
      .catch(this.#host.onError)
      .finally(() => this.#effects.delete(running));
    this.#effects.add(running);
    await claiming;
  }

  /** A lasting refusal consumes a timer; any other error puts it off, for twice as long each time. */
  #retryOf(timer: Timer, error: unknown): Timer | undefined {
    if (error instanceof Refusal && !isTemporary(error)) return undefined;
    this.#host.onError(error);
    const later = this.#putOff(timer, Math.min(SECOND * 2 ** timer.failures, HOUR));
    const cause = error instanceof Error ? error.message : String(error);
    return { ...later, failures: timer.failures + 1, error: cause.slice(0, 300) };
  }

  #putOff(timer: Timer, wait: number): Timer {
    const now = this.#host.now();
    return { ...timer, at: now + wait, setAt: now };
  }
}
