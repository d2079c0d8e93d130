// How a waiting role ends. Only a grant that still waits can end, so a sale is refunded once.
import { z } from "zod";
import { command, DAY, everyListed, MINT, playerKey, query } from "../../../engine/index.ts";
import { logStaffAction, type CommandContext, type QueryContext } from "../../../engine/index.ts";
import { completeSale, undoSale } from "../../../platform/offers/index.ts";
import { scheduleEnd } from "./removal.ts";
import { Cause, escrowOf, Grant, grantId, grants, noteError, OPEN_SALES } from "./state.ts";
import { queueOf, rewardsOf } from "./state.ts";

export const ROLE_SETTLED = "discord_role_settled";

/** However often a timed role is extended, its end stays a date that can be written. */
const LONGEST = 100 * 365 * DAY;

const RoleRequest = z.strictObject({ role: z.string(), order: z.int() });

async function waiting(
  ctx: CommandContext,
  { role, order }: z.output<typeof RoleRequest>,
): Promise<Grant | undefined> {
  const grant = await ctx.get(grants, grantId(role, ctx.player));
  return grant?.status === "waiting" && grant.order === order ? grant : undefined;
}

export const listWaiting = query({
  name: "list_waiting_roles",
  summary: "Lists the next roles to give in a server, and whether each is still offered.",
  access: "system",
  input: z.strictObject({ server: z.string(), limit: z.int() }),
  result: z.array(Grant.extend({ offered: z.boolean() })),
  async run(ctx, { server, limit }) {
    const ids = (await ctx.list(queueOf(server), { limit })).map(({ id }) => id);
    if (ids.length === 0) return [];
    const offered = new Set((await rewardsOf(ctx)).map(({ role }) => role));
    return (await ctx.getMany(grants, ids)).flatMap((grant) =>
      grant?.status === "waiting" ? { ...grant, offered: offered.has(grant.role) } : [],
    );
  },
});

export const beginGiving = command({
  name: "begin_giving_role",
  summary: "Notes that Discord is about to be asked for a role. False when it no longer waits.",
  access: "system",
  input: RoleRequest,
  result: z.boolean(),
  async run(ctx, order) {
    const grant = await waiting(ctx, order);
    if (grant) ctx.put(grants, grantId(grant.role, ctx.player), { ...grant, tried: true });
    return grant !== undefined;
  },
});

async function closeSale(ctx: CommandContext, grant: Grant, cause?: Cause): Promise<void> {
  const { name, role, player, price, receipts = [] } = grant;
  if (!price) return;
  const { currency, amount } = price;
  const from = escrowOf(grant);
  const to = playerKey(player);
  // The refund is capped at the balance limit, since a refusal would stop the server's whole queue.
  const back = cause ? Math.min(amount, await ctx.headroom(currency, to)) : 0;
  await ctx.transfer({ from, to, currency, amount: back, reason: "role_refund" });
  await ctx.transfer({ from, to: MINT, currency, amount: amount - back, reason: "role_purchase" });
  ctx.cancel(`discord role ${grant.order}`);
  for (const receipt of receipts) {
    if (cause) await undoSale(ctx, player, receipt);
    else completeSale(ctx, player, receipt);
  }
  ctx.notify(player, ROLE_SETTLED, { name, currency, amount: back, cause });
  if (!cause) return;
  const details = { role, name, currency, amount: back, cause };
  logStaffAction(ctx, "refund_role", details, { realm: ctx.realm, caller: ctx.caller, player });
}

/** When a role ends, now that it has been given or has failed. Undefined for never. */
function endAfter(
  { price, lasts, until, tried }: Grant,
  now: number,
  cause?: Cause,
): number | undefined {
  if (!price) return until;
  if (!cause) return lasts && Math.min(Math.max(now, until ?? 0) + lasts, now + LONGEST);
  // Discord may have given a timed role without saying so, and it must not stay for good.
  return until ?? (lasts && tried && cause === "outage" ? now : undefined);
}

export const settleGrant = command({
  name: "settle_role",
  summary: "Ends a waiting role as given, or with a cause as failed, which refunds a sale.",
  access: "system",
  input: RoleRequest.extend({ cause: Cause.optional() }),
  async run(ctx, { cause: reported, ...order }) {
    const grant = await waiting(ctx, order);
    if (!grant) return {};
    const { price, tried } = grant;
    const cause = reported === "already_held" && (tried || !price) ? undefined : reported;
    const until = endAfter(grant, ctx.now, cause);
    ctx.put(grants, grantId(grant.role, ctx.player), {
      ...grant,
      ...{ price: undefined, tried: undefined, receipts: undefined, lasts: undefined },
      until,
      status: cause ? "failed" : "given",
      at: ctx.now,
      bought: grant.bought === true || (price !== undefined && !cause),
      cause,
    });
    if ((until ?? grant.until) !== undefined) scheduleEnd(ctx, { ...grant, until });
    await noteError(ctx, grant.role, reported);
    await closeSale(ctx, grant, cause);
    return {};
  },
});

export async function auditRoleSales(ctx: QueryContext): Promise<string[]> {
  const problems: string[] = [];
  for (const grant of await ctx.getMany(grants, await everyListed(ctx, OPEN_SALES))) {
    if (!grant?.price) continue;
    const { currency, amount } = grant.price;
    const held = await ctx.balance(currency, escrowOf(grant));
    if (held !== amount) {
      problems.push(`${grant.player} paid ${amount} ${currency} for a role, and ${held} is held.`);
    }
  }
  return problems;
}
