// The web console knows only stored roles. So a server's staff are lent one, for as long as Discord
// goes on saying that they are staff.
import { z } from "zod";
import { documentsOf, userOfPlayer } from "../../../chat/index.ts";
import { command, defineDocument, effect, HOUR, isAtLeast, MINUTE } from "../../../engine/index.ts";
import { Nothing, STAFF_ROLES, staffMembers, StaffReason, SYSTEM } from "../../../engine/index.ts";
import type { CommandContext, Effect, EffectContext, StaffRole } from "../../../engine/index.ts";
import { bindingOf } from "../bindings.ts";
import { DISCORD_API } from "../port.ts";
import { readChoices } from "./choices.ts";
import { credentialsOf, rankOf } from "./rank.ts";

export const PASS_LIFETIME = 12 * HOUR;
const REVIEW_EVERY = 5 * MINUTE;

const Loan = z.strictObject({ server: z.string(), role: z.enum(STAFF_ROLES) });

/** By the player's id. */
export const passes = defineDocument({
  kind: "discord_pass",
  version: 1,
  schema: Loan.extend({ since: z.number(), before: staffMembers.schema.optional() }),
});

function scheduleReview(ctx: CommandContext, server: string): void {
  const { player } = ctx;
  const at = ctx.now + REVIEW_EVERY;
  ctx.schedule(`discord pass ${player}`, { at, command: reviewPass, input: { server }, player });
}

/** A role that an owner has given or taken since the loan stays as they left it. */
async function takeBack(ctx: CommandContext): Promise<void> {
  const pass = await ctx.get(passes, ctx.player);
  if (!pass) return;
  ctx.remove(passes, ctx.player);
  if (!(await ctx.get(staffMembers, ctx.player))?.lent) return;
  if (pass.before) ctx.put(staffMembers, ctx.player, pass.before);
  else ctx.remove(staffMembers, ctx.player);
}

/** It has no route: only the bot calls it, with the role that it vouches for. */
export const lendRole = command({
  name: "open_console_from_discord",
  summary: "Lends a Discord server's staff their role in the web console.",
  access: "staff",
  input: Loan.extend({ reason: StaffReason }),
  async run(ctx, { server, role }) {
    await takeBack(ctx);
    const before = await ctx.get(staffMembers, ctx.player);
    if (isAtLeast(before?.role, role)) return {};
    ctx.put(staffMembers, ctx.player, { role, since: ctx.now, lent: true });
    ctx.put(passes, ctx.player, { server, role, since: ctx.now, before });
    scheduleReview(ctx, server);
    return {};
  },
});

const settlePass = command({
  name: "settle_discord_pass",
  summary: "Lets a lent role run on while Discord still earns it, and else takes it back.",
  access: "system",
  input: z.strictObject({ earned: z.enum(STAFF_ROLES).optional() }),
  async run(ctx, { earned }) {
    const pass = await ctx.get(passes, ctx.player);
    if (pass && isAtLeast(earned, pass.role) && ctx.now < pass.since + PASS_LIFETIME) {
      scheduleReview(ctx, pass.server);
    } else await takeBack(ctx);
    return {};
  },
});

async function askRank(ctx: EffectContext, server: string): Promise<StaffRole | undefined> {
  const api = ctx.engine.port(DISCORD_API);
  const user = await userOfPlayer(documentsOf(ctx.engine, ctx.realm), ctx.player);
  const binding = await bindingOf(ctx.engine, server);
  if (!api || !user || binding?.realm !== ctx.realm) return undefined;
  const survey = await api.survey(server);
  const member = survey && (await api.member(server, user));
  if (!survey || !member) return undefined;
  const operator = (await api.application()).operators.includes(user);
  const { staffRole } = await ctx.call(readChoices, { server }, { caller: SYSTEM });
  return rankOf(server, binding, { ...credentialsOf(survey, user, member), operator }, staffRole);
}

export const reviewPass: Effect<
  z.ZodObject<{ server: z.ZodString }>,
  typeof Nothing,
  undefined
> = effect({
  name: "review_discord_pass",
  summary: "Asks Discord whether someone with a lent role is still staff there.",
  access: "system",
  input: z.object({ server: z.string() }),
  async run(ctx, { server }) {
    // If Discord cannot confirm the role, it is taken back.
    const earned = await askRank(ctx, server).catch(() => undefined);
    return (await ctx.call(settlePass, { earned })).result;
  },
});
