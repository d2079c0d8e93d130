import { z } from "zod";
import { HOUR, SECOND } from "./calendar.ts";
import type { CommandContext } from "./context.ts";
import { decode, defineDocument } from "./documents.ts";
import type { Engine } from "./engine.ts";
import { command, type Call, type Command } from "./operations.ts";
import { TIMER_LIST } from "./port.ts";
import { Refusal } from "./refusal.ts";
import { Nothing } from "./schemas.ts";

const TIMERS_AT_ONCE = 500;

const Timer = z.object({
  at: z.number(),
  command: z.string(),
  input: z.unknown(),
  player: z.string().optional(),
  /** The command that set it, which tells a timer from its replacement. */
  setBy: z.int(),
  failures: z.int(),
});
type Timer = z.output<typeof Timer>;

export const timers = defineDocument({
  kind: "timer",
  version: 1,
  schema: Timer,
  listings: ({ at }) => [[TIMER_LIST, at]],
});

/** Fires the timers that are due, and says whether more may be waiting. */
export async function fireDueTimers(engine: Engine): Promise<boolean> {
  const due = await engine.store.dueTimers(engine.now(), TIMERS_AT_ONCE);
  const firings: (() => Promise<void>)[] = [];
  for (const { realm, id } of due) {
    const [stored] = await engine.store.reader(realm).load([{ kind: timers.kind, id }]);
    if (stored) firings.push(() => fire(engine, realm, id, decode(timers, stored)));
  }
  await Promise.all(firings.map((start) => start()));
  return due.length === TIMERS_AT_ONCE;
}

/**
 * A timer is removed in the same transaction as its command's changes, so it fires once even when
 * several processes try, or one dies while trying.
 */
async function fire(engine: Engine, realm: string, id: string, timer: Timer): Promise<void> {
  const call: Call = { realm, caller: { kind: "system", id: "timer" } };

  const take = async (ctx: CommandContext): Promise<boolean> => {
    const current = await ctx.get(timers, id);
    if (current?.setBy !== timer.setBy || current.at > ctx.now) return false;
    ctx.remove(timers, id);
    return true;
  };

  try {
    const target = engine.operations.get(timer.command);
    if (target?.kind !== "command") throw new Error(`No command is called "${timer.command}"`);
    const guarded: Command = {
      ...target,
      async run(ctx, input) {
        if (!(await take(ctx))) throw new Refusal("timer_gone");
        return target.run(ctx, input);
      },
    };
    await engine.call(guarded, timer.input as never, { ...call, player: timer.player });
  } catch (error) {
    const consumed = error instanceof Refusal && error.code !== "busy";
    if (!consumed) engine.onError(error);
    const giveUpOrBackOff = command({
      name: "timer_failed",
      summary: "Drops a timer whose command was refused, or puts off one that threw.",
      route: undefined,
      access: "system",
      input: Nothing,
      result: Nothing,
      async run(ctx) {
        if ((await take(ctx)) && !consumed) {
          const at = ctx.now + Math.min(SECOND * 2 ** timer.failures, HOUR);
          ctx.put(timers, id, { ...timer, at, failures: timer.failures + 1 });
        }
        return {};
      },
    });
    await engine.call(giveUpOrBackOff, {}, call);
  }
}
