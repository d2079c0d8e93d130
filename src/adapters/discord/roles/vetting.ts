// Which roles staff may sell or give.
import { Refusal, type CommandContext, type EffectContext } from "../../../engine/index.ts";
import { bindingsOf } from "../bindings.ts";
import { askDiscord, type SurveyedRole } from "../port.ts";
import { choicesOf } from "../staff/choices.ts";
import { powerIn, roleIn, surveyOwnServer } from "../staff/reach.ts";
import { putReward, rewardsOf, type Reward } from "./state.ts";

/** As many as one screen or one select holds. */
const LIMIT_PER_SERVER = 25;

/** Among the realm's own servers. Discord is asked only if there are several. */
export async function serverOfRole(ctx: EffectContext, role: string): Promise<string> {
  const own = [...(await bindingsOf(ctx.engine))].filter(([, { realm }]) => realm === ctx.realm);
  for (const [server] of own) {
    if (own.length === 1) return server;
    const survey = await askDiscord(ctx, (api) => api.survey(server));
    if (survey?.roles.some(({ id }) => id === role)) return server;
  }
  throw new Refusal("unknown_discord_role", { id: role });
}

export async function vetRole(
  ctx: EffectContext,
  server: string,
  id: string,
): Promise<SurveyedRole> {
  const survey = await surveyOwnServer(ctx, server);
  const role = roleIn(survey, id);
  if (role.obstacle) throw new Refusal("role_obstacle", { cause: role.obstacle });
  if (role.rank >= (await powerIn(ctx, server, survey)).rank) {
    throw new Refusal("role_above_yours", { name: role.name });
  }
  return role;
}

/** Stores a vetted role as the caller's. */
export async function keepReward(
  ctx: CommandContext,
  reward: Omit<Reward, "edition" | "keeper">,
): Promise<void> {
  const { role, server } = reward;
  if ((await choicesOf(ctx, server)).staffRole === role) throw new Refusal("reward_as_staff_role");
  const others = (await rewardsOf(ctx)).filter((r) => r.server === server && r.role !== role);
  if (others.length >= LIMIT_PER_SERVER) {
    throw new Refusal("too_many_rewards", { limit: LIMIT_PER_SERVER });
  }
  const keeper = ctx.caller.kind === "player" ? ctx.caller.id : undefined;
  await putReward(ctx, { ...reward, keeper, edition: ctx.id });
}
