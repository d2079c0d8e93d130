// Each route checks with Discord, and then stores through a command, which the staff log records.
import { z } from "zod";
import { command, effect, noteInStaffLog, Refusal } from "../../../engine/index.ts";
import { StaffReason, SYSTEM, type EffectContext } from "../../../engine/index.ts";
import { bindingsOf } from "../bindings.ts";
import { Snowflake } from "../members.ts";
import { askDiscord, DISCORD_API, SurveyedChannel, SurveyedRole, type Survey } from "../port.ts";
import { rewardsOf } from "../roles/state.ts";
import { choices, choicesOf, readChoices } from "./choices.ts";
import { powerIn, requireOwnServer, roleIn, surveyOwnServer } from "./reach.ts";

const GAME_CHANNEL_LIMIT = 50;

const ServerView = z.object({
  id: z.string(),
  name: z.string().nullable().describe("Null when Discord does not show the bot this server."),
  trusted: z.boolean().describe("Its managers and its staff role are staff of this realm."),
  announcementChannel: z.string().nullable(),
  gameChannels: z.array(z.string()).describe("Empty when games are allowed everywhere."),
  staffRole: z.string().nullable(),
  channels: z.array(SurveyedChannel).describe("Those that the bot can view."),
  groups: z
    .array(SurveyedChannel.pick({ id: true, name: true }))
    .describe("Categories and forums."),
  seesEveryChannel: z
    .boolean()
    .describe("If not, a role may have powers in a hidden channel, which cannot be checked."),
  roles: z.array(SurveyedRole).describe("The highest first."),
});

export const listServers = effect({
  name: "list_discord_servers",
  summary: "Lists the realm's Discord servers, with their channels, roles and choices.",
  route: "GET /v1/staff/discord/servers",
  access: "staff",
  result: z.object({
    data: z.array(ServerView),
    next: z.null(),
    bot: z.boolean().describe("False when this server has no bot token."),
  }),
  async run(ctx) {
    const bot = ctx.engine.port(DISCORD_API) !== undefined;
    const own = [...(await bindingsOf(ctx.engine))].filter(([, { realm }]) => realm === ctx.realm);
    const views = own.map(async ([id, { trusted }]) => {
      const survey = bot ? await askDiscord(ctx, (api) => api.survey(id)) : undefined;
      const chosen = await ctx.call(readChoices, { server: id }, { caller: SYSTEM });
      return {
        id,
        name: survey?.name ?? null,
        trusted,
        announcementChannel: chosen.announce?.channel ?? null,
        gameChannels: chosen.gameChannels,
        staffRole: chosen.staffRole ?? null,
        channels: survey?.channels ?? [],
        groups: survey?.groups ?? [],
        seesEveryChannel: survey?.seesEveryChannel ?? false,
        roles: survey?.roles ?? [],
      };
    });
    return { data: await Promise.all(views), next: null, bot };
  },
});

const InServer = z.strictObject({ server: Snowflake, reason: StaffReason });

/** What was chosen, in words, for the staff log. */
const NAMED = { name: z.string() };

const AnnouncementChannel = InServer.extend({
  channel: Snowflake.nullable().describe("Null turns announcements off."),
});

export const storeAnnouncementChannel = command({
  name: "set_announcement_channel",
  summary: "Stores where a server's announcements go.",
  access: "staff",
  input: AnnouncementChannel.extend(NAMED),
  async run(ctx, { server, channel }) {
    const announce = channel === null ? undefined : { channel, since: ctx.id };
    ctx.put(choices, server, { ...(await choicesOf(ctx, server)), announce });
    return {};
  },
});

/** A thread answers for its channel, whose permissions it has. Undefined for any other id. */
async function channelIn(
  ctx: EffectContext,
  server: string,
  { channels }: Survey,
  id: string,
): Promise<Pick<SurveyedChannel, "id" | "name" | "postable"> | undefined> {
  const listed = channels.find((channel) => channel.id === id);
  if (listed) return listed;
  const place = await askDiscord(ctx, (api) => api.channelHolding(id));
  if (place?.hidden) return { id, name: id, postable: false };
  return place?.server === server ? channels.find((each) => each.id === place.parent) : undefined;
}

export const chooseAnnouncementChannel = effect({
  name: "choose_announcement_channel",
  summary: "Sends unlocks, badges and other news to a channel of a server, or nowhere.",
  route: "PUT /v1/staff/discord/servers/{server}/announcements",
  access: "staff",
  input: AnnouncementChannel,
  async run(ctx, input) {
    const { server, channel } = input;
    await requireOwnServer(ctx, server);
    const found =
      channel === null
        ? undefined
        : await channelIn(ctx, server, await surveyOwnServer(ctx, server), channel);
    if (channel !== null && !found) throw new Refusal("unknown_channel", { id: channel });
    if (found?.postable === false) throw new Refusal("cannot_post");
    return (await ctx.call(storeAnnouncementChannel, { ...input, name: found?.name ?? "" })).result;
  },
});

const GameChannels = InServer.extend({
  channels: z.array(Snowflake).max(GAME_CHANNEL_LIMIT).describe("Empty allows games everywhere."),
});

const storeGameChannels = command({
  name: "set_game_channels",
  summary: "Stores where in a server games are allowed.",
  access: "staff",
  input: GameChannels.extend(NAMED),
  async run(ctx, { server, channels: gameChannels }) {
    ctx.put(choices, server, { ...(await choicesOf(ctx, server)), gameChannels });
    await noteInStaffLog(ctx, { count: gameChannels.length });
    return {};
  },
});

export const chooseGameChannels = effect({
  name: "choose_game_channels",
  summary: "Allows games only in some channels of a server, and in their threads.",
  route: "PUT /v1/staff/discord/servers/{server}/game-channels",
  access: "staff",
  input: GameChannels,
  result: z.object({ channels: z.array(z.string()) }),
  async run(ctx, input) {
    const { server } = input;
    const survey = await surveyOwnServer(ctx, server);
    const { gameChannels: before } = await ctx.call(readChoices, { server }, { caller: SYSTEM });
    const names = new Map<string, string>();
    for (const id of input.channels) {
      const channel = await channelIn(ctx, server, survey, id);
      if (channel) names.set(channel.id, `#${channel.name}`);
      // One that was deleted since it was chosen drops out.
      else if (!before.includes(id)) throw new Refusal("unknown_channel", { id });
    }
    const channels = [...names.keys()];
    const name = [...names.values()].join(" ");
    await ctx.call(storeGameChannels, { ...input, channels, name });
    return { channels };
  },
});

const StaffRoleChoice = InServer.extend({
  role: Snowflake.nullable().describe("Null leaves only those with Manage Server."),
});

const storeStaffRole = command({
  name: "set_discord_staff_role",
  summary: "Stores which of a server's roles counts as staff.",
  access: "staff",
  input: StaffRoleChoice.extend(NAMED),
  async run(ctx, { server, role }) {
    if ((await rewardsOf(ctx)).some((reward) => reward.role === role)) {
      throw new Refusal("reward_as_staff_role");
    }
    ctx.put(choices, server, { ...(await choicesOf(ctx, server)), staffRole: role ?? undefined });
    return {};
  },
});

export const chooseStaffRole = effect({
  name: "choose_discord_staff_role",
  summary: "Makes the holders of a Discord role admins of the realm. It takes Manage Server.",
  route: "PUT /v1/staff/discord/servers/{server}/staff-role",
  access: "staff",
  input: StaffRoleChoice,
  async run(ctx, input) {
    const { server, role } = input;
    const survey = await surveyOwnServer(ctx, server);
    if (!(await powerIn(ctx, server, survey)).manager) throw new Refusal("managers_only");
    const { rank, name = "" } = role === null ? {} : roleIn(survey, role);
    if (rank === 0) throw new Refusal("everyone_as_staff");
    return (await ctx.call(storeStaffRole, { ...input, name })).result;
  },
});
