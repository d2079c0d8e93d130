// Runs what a due timer names, and changes timers through the realm's writer.
import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import { quick } from "../../common/schemas.ts";
import { Timer, timers, type Due, type TimerCalls } from "../scheduler/timers.ts";
import type { CommandContext, QueryContext } from "./context.ts";
import type { Engine } from "./engine.ts";
import { command, type Caller, type Command, type Operation } from "./operations.ts";

const TIMER: Caller = { kind: "system", id: "timer" };

export const isTimerDue = async (ctx: QueryContext, id: string): Promise<boolean> =>
  ((await ctx.get(timers, id))?.at ?? Infinity) <= ctx.now;

const amendTimer = command({
  name: "amend_timer",
  summary: "Puts a timer off, or with no replacement drops it.",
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

const deletingTimer = (target: Command, { id, timer }: Due): Command => ({
  ...target,
  async run(ctx, input) {
    if (!(await swap(ctx, id, timer))) throw new Refusal("timer_gone");
    return target.run(ctx, input);
  },
});

export const timerCalls = (engine: Engine): TimerCalls => ({
  owns: (realm) => engine.forwarding.owns(realm),
  isOpen: (realm) => engine.realms.ready(realm) !== undefined,
  open: (realm) => engine.realms.open(realm),

  kindOf({ command: name, input }) {
    const target = engine.operations.get(name);
    if (!target || target.kind === "query") return new Error(`No command is called "${name}"`);
    const issue = quick(target.input).safeParse(input).error?.issues[0];
    if (!issue) return target.kind;
    const cause = [...issue.path, issue.message].join(": ");
    return new Error(`A timer's input does not fit "${name}": ${cause}`);
  },

  run(due) {
    const { command: name, input, player } = due.timer;
    const target = engine.operations.get(name) as Operation;
    const operation = target.kind === "command" ? deletingTimer(target, due) : target;
    return engine.call(operation, input as never, { realm: due.realm, caller: TIMER, player });
  },

  async replace({ realm, id, timer }, replacement) {
    const input = { id, expected: timer, replacement };
    return (await engine.call(amendTimer, input, { realm, caller: TIMER })).result;
  },
});
