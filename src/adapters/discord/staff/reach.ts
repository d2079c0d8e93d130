// What a realm's staff may change in a Discord server.
import { z } from "zod";
import { documentsOf, userOfPlayer } from "../../../chat/index.ts";
import { isAtLeast, query, Refusal, staffMembers } from "../../../engine/index.ts";
import type { EffectContext } from "../../../engine/index.ts";
import { bindingOf } from "../bindings.ts";
import { askDiscord, type Survey, type SurveyedRole } from "../port.ts";
import { credentialsOf } from "./rank.ts";

/** Another realm's server gets the same answer as one that does not exist. */
export async function requireOwnServer(ctx: EffectContext, server: string): Promise<void> {
  if ((await bindingOf(ctx.engine, server))?.realm !== ctx.realm) {
    throw new Refusal("unknown_server", { id: server });
  }
}

export async function surveyOwnServer(ctx: EffectContext, server: string): Promise<Survey> {
  await requireOwnServer(ctx, server);
  const survey = await askDiscord(ctx, (api) => api.survey(server));
  if (!survey) throw new Refusal("role_obstacle", { cause: "bot_gone" });
  return survey;
}

export function roleIn({ roles }: Survey, id: string): SurveyedRole {
  const role = roles.find((each) => each.id === id);
  if (!role) throw new Refusal("unknown_discord_role", { id });
  return role;
}

const isOwner = query({
  name: "is_owner",
  summary: "Tells whether the caller owns the realm.",
  access: "staff",
  result: z.boolean(),
  run: async (ctx) => isAtLeast((await ctx.get(staffMembers, ctx.caller.id))?.role, "owner"),
});

/** What the caller may do in the server itself: their highest role's rank, and Manage Server. */
export async function powerIn(
  ctx: EffectContext,
  server: string,
  survey: Survey,
): Promise<{ rank: number; manager: boolean }> {
  const unlimited = { rank: Infinity, manager: true };
  if (ctx.caller.kind !== "player") return unlimited;
  const user = await userOfPlayer(documentsOf(ctx.engine, ctx.realm), ctx.caller.id);
  if (!user) {
    if (await ctx.call(isOwner, {})) return unlimited;
    throw new Refusal("not_from_discord");
  }
  const member = await askDiscord(ctx, (api) => api.member(server, user));
  if (!member) throw new Refusal("not_in_server");
  const { ownsServer, manager, roles } = credentialsOf(survey, user, member);
  if (ownsServer) return unlimited;
  return { rank: survey.roles.find(({ id }) => roles.includes(id))?.rank ?? 0, manager };
}
