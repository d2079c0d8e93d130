import { z } from "zod";
import { command, effect, query, Refusal } from "../../../engine/index.ts";
import { noteInStaffLog, StaffReason } from "../../../engine/index.ts";
import { Snowflake } from "../members.ts";
import { startSweep } from "./earning.ts";
import { offerPricedRoles } from "./selling.ts";
import { levelRolesReplace, putReward, Reward, REWARD_ERRORS, rewardsOf } from "./state.ts";
import { setLevelRoleMode, Terms, withdrawRewards } from "./state.ts";
import { checkTerms, goalNameOf, goalsOf, viewTerms } from "./terms.ts";
import { keepReward, vetRole } from "./vetting.ts";

export const listRewards = query({
  name: "list_role_rewards",
  summary: "Lists the Discord roles that are sold or given, and why any could not be.",
  route: "GET /v1/staff/discord/rewards",
  access: "staff",
  result: z.object({
    data: z.array(
      Reward.pick({ role: true, server: true, name: true, color: true }).extend({
        terms: Terms,
        seconds: z.int().optional().describe("How long it lasts, if it is sold for a time."),
        goal: z.string().nullable().describe("The name of the achievement that earns it."),
        trouble: z.enum(REWARD_ERRORS).nullable().describe("Why the last try to give it failed."),
      }),
    ),
    next: z.null(),
    replace: z.boolean().describe("Each level role replaces those for lower levels."),
  }),
  async run(ctx) {
    const views = (await rewardsOf(ctx)).map(async ({ trouble = null, ...reward }) => ({
      ...reward,
      ...viewTerms(ctx, reward),
      trouble,
      goal: await goalNameOf(ctx, reward),
    }));
    return { data: await Promise.all(views), next: null, replace: await levelRolesReplace(ctx) };
  },
});

export const listGoals = query({
  name: "list_role_goals",
  summary: "Lists the achievements and badges for which a role can be given.",
  route: "GET /v1/staff/discord/goals",
  access: "staff",
  result: z.object({
    data: z.array(z.object({ id: z.string(), name: z.string() })),
    next: z.null(),
  }),
  async run(ctx) {
    const goals = [...(await goalsOf(ctx)).values()];
    return { data: goals.map(({ id, name }) => ({ id, name: name[ctx.locale] })), next: null };
  },
});

const Offer = z.strictObject({
  role: Snowflake,
  server: Snowflake,
  terms: Terms,
  reason: StaffReason,
});

export const storeReward = command({
  name: "set_role_reward",
  summary: "Stores a role reward, and looks for the players who already qualify.",
  access: "staff",
  input: Offer.extend({ name: z.string(), color: z.string().nullable() }),
  result: z.object({ name: z.string() }),
  async run(ctx, { role, server, terms, name, color }) {
    await checkTerms(ctx, terms);
    const old = (await rewardsOf(ctx)).find((each) => each.role === role);
    const offers = terms.kind === "sale" ? old?.offers : undefined;
    await keepReward(ctx, { role, server, name, color, terms, offers });
    const facts =
      terms.kind === "level"
        ? { kind: terms.activity ? "activity" : "level", level: terms.level }
        : terms;
    await noteInStaffLog(ctx, { ...facts, terms: undefined, color: undefined });
    if (terms.kind !== "sale") await startSweep(ctx);
    return { name };
  },
});

export const offerRole = effect({
  name: "offer_role",
  summary: "Sells a Discord role, or gives it for a level or an achievement.",
  route: "PUT /v1/staff/discord/rewards/{role}",
  access: "staff",
  input: Offer,
  result: z.object({ name: z.string() }),
  async run(ctx, offer) {
    const { name, color } = await vetRole(ctx, offer.server, offer.role);
    const { result } = await ctx.call(storeReward, { ...offer, name, color });
    if (offer.terms.kind === "sale") await ctx.callAsServer(offerPricedRoles, {});
    return result;
  },
});

export const withdrawRole = command({
  name: "remove_role_reward",
  summary: "Stops selling or giving a Discord role. Those who have it keep it.",
  route: "DELETE /v1/staff/discord/rewards/{role}",
  access: "staff",
  input: z.strictObject({ role: Snowflake, reason: StaffReason }),
  async run(ctx, { role }) {
    const [gone] = await withdrawRewards(ctx, (reward) => reward.role === role);
    if (!gone) throw new Refusal("unknown_discord_role", { id: role });
    await noteInStaffLog(ctx, { name: gone.name });
    return {};
  },
});

export const chooseLevelRoleMode = command({
  name: "set_level_role_mode",
  summary: "Chooses whether level roles stack, or each replaces the last. Members' roles follow.",
  route: "PUT /v1/staff/discord/level-roles",
  access: "staff",
  input: z.strictObject({ replace: z.boolean(), reason: StaffReason }),
  async run(ctx, { replace }) {
    setLevelRoleMode(ctx, replace);
    await noteInStaffLog(ctx, { mode: replace ? "replace" : "stack" });
    for (const reward of await rewardsOf(ctx)) {
      if (reward.terms.kind === "level") await putReward(ctx, { ...reward, edition: ctx.id });
    }
    await startSweep(ctx);
    return {};
  },
});
