import { z } from "zod";
import { command, effect, query, Refusal } from "../../../engine/index.ts";
import { noteInStaffLog, StaffReason } from "../../../engine/index.ts";
import { Snowflake } from "../members.ts";
import { choicesOf } from "../staff/choices.ts";
import { powerIn, roleIn, surveyOwnServer } from "../staff/reach.ts";
import { startSweep } from "./earning.ts";
import { putReward, Reward, rewardsOf, Terms, REWARD_ERRORS, withdrawRewards } from "./state.ts";
import { checkTerms, goalNameOf, goalsOf } from "./terms.ts";

/** As many as one screen or one select holds. */
const LIMIT_PER_SERVER = 25;

export const listRewards = query({
  name: "list_role_rewards",
  summary: "Lists the Discord roles that are sold or given, and why any could not be.",
  route: "GET /v1/staff/discord/rewards",
  access: "staff",
  result: z.object({
    data: z.array(
      Reward.pick({ role: true, server: true, name: true, color: true, terms: true }).extend({
        goal: z.string().nullable().describe("The name of the achievement that earns it."),
        trouble: z.enum(REWARD_ERRORS).nullable().describe("Why the last try to give it failed."),
      }),
    ),
    next: z.null(),
  }),
  async run(ctx) {
    const views = (await rewardsOf(ctx)).map(async ({ trouble = null, ...reward }) => ({
      ...reward,
      trouble,
      goal: await goalNameOf(ctx, reward.terms),
    }));
    return { data: await Promise.all(views), next: null };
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
    if ((await choicesOf(ctx, server)).staffRole === role)
      throw new Refusal("reward_as_staff_role");
    const others = (await rewardsOf(ctx)).filter((r) => r.server === server && r.role !== role);
    if (others.length >= LIMIT_PER_SERVER) {
      throw new Refusal("too_many_rewards", { limit: LIMIT_PER_SERVER });
    }
    const keeper = ctx.caller.kind === "player" ? ctx.caller.id : undefined;
    await putReward(ctx, { role, server, name, color, terms, keeper, edition: ctx.id });
    await noteInStaffLog(ctx, { ...terms, terms: undefined, color: undefined });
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
    const survey = await surveyOwnServer(ctx, offer.server);
    const { name, color, rank, obstacle } = roleIn(survey, offer.role);
    if (obstacle) throw new Refusal("role_obstacle", { cause: obstacle });
    if (rank >= (await powerIn(ctx, offer.server, survey)).rank) {
      throw new Refusal("role_above_yours", { name });
    }
    return (await ctx.call(storeReward, { ...offer, name, color })).result;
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
