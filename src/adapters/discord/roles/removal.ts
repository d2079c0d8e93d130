// Taking a role away. These commands name their player in the input, since a timed role is taken
// from a deleted player too.
import { z } from "zod";
import { command, DAY, MINUTE, type CommandContext } from "../../../engine/index.ts";
import { Cause, enqueue, grantId, grants, noteError, type Grant } from "./state.ts";

const SOONEST_RETRY = 10 * MINUTE;
/** With any of these, the member no longer has the role. */
const MOOT: readonly Cause[] = ["member_gone", "role_gone"];

const Holder = z.strictObject({ role: z.string(), member: z.string() });

const timerOf = ({ role, player }: Grant): string => `built_in_role_end ${grantId(role, player)}`;

export function scheduleEnd(ctx: CommandContext, grant: Grant, at = grant.until): void {
  if (at === undefined) return ctx.cancel(timerOf(grant));
  const input = { role: grant.role, member: grant.player };
  ctx.schedule(timerOf(grant), { at, command: endRole, input });
}

export const endRole = command({
  name: "end_role",
  summary: "Queues the removal of a role whose time is up, or tries a failed removal again.",
  access: "system",
  input: Holder,
  async run(ctx, { role, member }) {
    const grant = await ctx.get(grants, grantId(role, member));
    // A purchase that is still waiting sets the end anew when it is settled.
    if (!grant || grant.price || (!grant.removing && grant.until === undefined)) return {};
    if (!grant.removing && (grant.until ?? 0) > ctx.now) scheduleEnd(ctx, grant);
    else enqueue(ctx, grant, member, { removing: true, until: grant.until ?? ctx.now });
    return {};
  },
});

export const settleRemoval = command({
  name: "settle_role_removal",
  summary: "Ends a waiting removal. One that failed is tried again, ever less often.",
  access: "system",
  input: Holder.extend({ order: z.int(), cause: Cause.optional() }),
  async run(ctx, { role, member, order, cause }) {
    const id = grantId(role, member);
    const grant = await ctx.get(grants, id);
    if (grant?.status !== "waiting" || grant.order !== order) return {};
    if (!cause || MOOT.includes(cause)) {
      ctx.remove(grants, id);
      return {};
    }
    ctx.put(grants, id, { ...grant, status: "failed", at: ctx.now, cause });
    await noteError(ctx, role, cause);
    const overdue = ctx.now - (grant.until ?? ctx.now);
    scheduleEnd(ctx, grant, ctx.now + Math.min(Math.max(overdue, SOONEST_RETRY), DAY));
    return {};
  },
});
