import { z } from "zod";
import { HOUR, SECOND } from "./calendar.ts";
import type { CommandContext } from "./context.ts";
import { decode, defineDocument } from "./documents.ts";
import type { Engine } from "./engine.ts";
import { command, type Caller, type Command, type Effect, type Operation } from "./operations.ts";
import { TIMER_LIST } from "./port.ts";
import { Refusal } from "./refusal.ts";
import { quick } from "./schemas.ts";

const TIMER: Caller = { kind: "system", id: "timer" };
const TIMERS_AT_ONCE = 500;
const EFFECTS_AT_ONCE = 32;
/** An effect that takes longer than this is taken for lost, and run again. */
const EFFECT_CLAIM = 30 * SECOND;
/** With the back-off below, these last just under three days. */
const EFFECT_TRIES = 83;

const Timer = z.object({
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
type Timer = z.output<typeof Timer>;

export const FAILING_TIMERS = "timers:failing";

export const timers = defineDocument({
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

const amendTimer = command({
  name: "amend_timer",
  summary: "Puts a timer off, or with no replacement drops it.",
  route: undefined,
  access: "system",
  input: z.strictObject({ id: z.string(), expected: Timer, replacement: Timer.optional() }),
  result: z.boolean(),
  run: (ctx, { id, expected, replacement }) => swap(ctx, id, expected, replacement),
});

/** Replaces or drops a timer, unless someone else has since it was read. */
async function swap(
  ctx: CommandContext,
  id: string,
  expected: Timer,
  next?: Timer,
): Promise<boolean> {
  const current = await ctx.get(timers, id);
  if (current?.setBy !== expected.setBy || current.at !== expected.at) return false;
  if (next) ctx.put(timers, id, next);
  else ctx.remove(timers, id);
  return true;
}

interface Due {
  realm: string;
  id: string;
  timer: Timer;
}

/** Why a timer cannot run at all, as when its command has changed since it was set. */
function faultOf(
  { command: name, input }: Timer,
  target: Operation | undefined,
): string | undefined {
  if (!target || target.kind === "query") return `No command is called "${name}"`;
  const issue = quick(target.input).safeParse(input).error?.issues[0];
  return (
    issue && `A timer's input does not fit "${name}": ${[...issue.path, issue.message].join(": ")}`
  );
}

/** Fires stored timers. Any number of processes may do so at once. */
export class Clockwork {
  readonly #engine: Engine;
  readonly #effects = new Set<Promise<void>>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Runs the commands that are due and starts the effects. Returns how many there were. */
  async tick(): Promise<number> {
    const { store, operations } = this.#engine;
    const listed = await store.dueTimers(this.#engine.now(), TIMERS_AT_ONCE);
    const reads = listed.map(async ({ realm, id }): Promise<Due[]> => {
      const [stored] = await store.reader(realm).load([{ kind: timers.kind, id }]);
      const timer = stored && decode(timers, stored);
      return timer && timer.at <= this.#engine.now() ? [{ realm, id, timer }] : [];
    });
    const due = (await Promise.all(reads)).flat();

    const firings = due.flatMap((each) => {
      const target = operations.get(each.timer.command);
      const fault = faultOf(each.timer, target);
      if (!target || fault) return this.#amend(each, this.#retryOf(each.timer, new Error(fault)));
      if (target.kind !== "effect") return this.#runCommand(each, target as Command);
      return this.#effects.size < EFFECTS_AT_ONCE ? this.#startEffect(each, target) : [];
    });
    await Promise.all(firings);
    return firings.length;
  }

  /** Resolves when the effects that were started have ended. */
  async idle(): Promise<void> {
    await Promise.all(this.#effects);
  }

  /** The timer goes in the same transaction as the command's changes, so it fires exactly once. */
  async #runCommand(due: Due, target: Command): Promise<void> {
    const { realm, id, timer } = due;
    try {
      const guarded: Command = {
        ...target,
        async run(ctx, input) {
          if (!(await swap(ctx, id, timer))) throw new Refusal("timer_gone");
          return target.run(ctx, input);
        },
      };
      await this.#engine.call(guarded, timer.input as never, {
        realm,
        caller: TIMER,
        player: timer.player,
      });
    } catch (error) {
      await this.#amend(due, this.#retryOf(timer, error));
    }
  }

  /**
   * An effect shares no transaction, so it runs at least once: the timer is put off first, which
   * keeps other processes away, and is dropped only afterwards. Resolves once it is put off.
   */
  async #startEffect(due: Due, target: Effect): Promise<void> {
    const { realm, timer } = due;
    const claimed = this.#putOff(timer, EFFECT_CLAIM);
    const claiming = this.#amend(due, claimed);

    const running = (async () => {
      if (!(await claiming)) return;
      let retry: Timer | undefined;
      try {
        await this.#engine.call(target, timer.input as never, {
          realm,
          caller: TIMER,
          player: timer.player,
        });
      } catch (error) {
        retry = this.#retryOf(timer, error);
      }
      await this.#amend(
        { ...due, timer: claimed },
        retry && retry.failures < EFFECT_TRIES ? retry : undefined,
      );
    })()
      .catch(this.#engine.onError)
      .finally(() => this.#effects.delete(running));
    this.#effects.add(running);
    await claiming;
  }

  /** A refusal consumes a timer; any other error puts it off, for twice as long each time. */
  #retryOf(timer: Timer, error: unknown): Timer | undefined {
    if (error instanceof Refusal && error.code !== "busy") return undefined;
    this.#engine.onError(error);
    const later = this.#putOff(timer, Math.min(SECOND * 2 ** timer.failures, HOUR));
    const cause = error instanceof Error ? error.message : String(error);
    return { ...later, failures: timer.failures + 1, error: cause.slice(0, 300) };
  }

  #putOff(timer: Timer, wait: number): Timer {
    const now = this.#engine.now();
    return { ...timer, at: now + wait, setAt: now };
  }

  async #amend({ realm, id, timer }: Due, replacement: Timer | undefined): Promise<boolean> {
    const input = { id, expected: timer, replacement };
    return (await this.#engine.call(amendTimer, input, { realm, caller: TIMER })).result;
  }
}
