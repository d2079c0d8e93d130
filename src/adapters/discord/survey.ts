// Works out from a server's roles and channels what the bot may do there.
import { ChannelType, OverwriteType, PermissionFlagsBits as May } from "discord.js";
import { PermissionsBitField } from "discord.js";
import type { APIGuild, APIGuildChannel, APIOverwrite, APIRole } from "discord.js";
import type { Survey, SurveyedRole } from "./port.ts";
import { mayPost, NEEDED_IN_CHANNELS } from "./errors.ts";

/** Power over other members or over the server, which nobody should be able to buy or grind for. */
const DANGEROUS = PermissionsBitField.resolve([
  May.Administrator,
  May.ManageGuild,
  May.ManageRoles,
  May.ManageChannels,
  May.ManageWebhooks,
  May.ManageMessages,
  May.PinMessages,
  May.BypassSlowmode,
  May.ManageThreads,
  May.ManageNicknames,
  May.ManageGuildExpressions,
  May.ManageEvents,
  May.KickMembers,
  May.BanMembers,
  May.ModerateMembers,
  May.MuteMembers,
  May.DeafenMembers,
  May.MoveMembers,
  May.MentionEveryone,
  May.ViewAuditLog,
  May.ViewGuildInsights,
  May.ViewCreatorMonetizationAnalytics,
]);

const TAKE_MESSAGES: readonly ChannelType[] = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildVoice,
  ChannelType.GuildStageVoice,
];

const HOLD_OTHERS: readonly ChannelType[] = [
  ChannelType.GuildCategory,
  ChannelType.GuildForum,
  ChannelType.GuildMedia,
];

export type Channel = APIGuildChannel & { position?: number };
interface Bot {
  id: string;
  roles: readonly string[];
}

const union = (bits: string[]): bigint => bits.reduce((all, each) => all | BigInt(each), 0n);

/** Of two roles in one position, the older is the higher. */
const byRank = (a: APIRole, b: APIRole): number =>
  a.position - b.position || Number(BigInt(b.id) - BigInt(a.id));

const namesOfMissing = (rights: bigint): string[] =>
  new PermissionsBitField(rights)
    .missing(NEEDED_IN_CHANNELS)
    .map((name) => name.replace(/(?<=[a-z])(?=[A-Z])/g, " "));

/** Discord applies @everyone's overwrite, then those of the roles together, then the member's. */
function rightsIn(server: string, bot: Bot, base: bigint, overwrites: APIOverwrite[]): bigint {
  if (base & May.Administrator) return base;
  const layers = [
    overwrites.filter(({ id }) => id === server),
    overwrites.filter(({ id, type }) => type === OverwriteType.Role && bot.roles.includes(id)),
    overwrites.filter(({ id, type }) => type === OverwriteType.Member && id === bot.id),
  ];
  const rights = layers.reduce(
    (held, layer) =>
      (held & ~union(layer.map(({ deny }) => deny))) | union(layer.map(({ allow }) => allow)),
    base,
  );
  return rights & May.ViewChannel ? rights : 0n;
}

export function surveyOf(guild: APIGuild, channels: Channel[], bot: Bot): Survey {
  const roles = guild.roles.toSorted(byRank);
  const isOwn = ({ id }: APIRole): boolean => id === guild.id || bot.roles.includes(id);
  const base = union(roles.filter(isOwn).map(({ permissions }) => permissions));
  const everyones = BigInt(roles.find(({ id }) => id === guild.id)?.permissions ?? 0);
  const overwrites = channels.flatMap((channel) => channel.permission_overwrites ?? []);

  function obstacleTo(role: APIRole, rank: number): SurveyedRole["obstacle"] {
    if (role.id === guild.id || role.managed) return "built_in";
    const inChannels = union(overwrites.filter(({ id }) => id === role.id).map((o) => o.allow));
    // A new role starts with @everyone's permissions, which give its holder nothing more.
    if (((BigInt(role.permissions) & ~everyones) | inChannels) & DANGEROUS) return "dangerous";
    if (!new PermissionsBitField(base).has(May.ManageRoles)) return "no_permission";
    return rank < roles.findLastIndex(isOwn) ? null : "role_order";
  }

  return {
    name: guild.name,
    owner: guild.owner_id,
    lacks: namesOfMissing(base),
    seesEveryChannel: (base & May.Administrator) !== 0n,
    roles: roles
      .map((role, rank) => ({
        id: role.id,
        name: role.name,
        color: role.color ? `#${role.color.toString(16).padStart(6, "0")}` : null,
        rank,
        manages: new PermissionsBitField(BigInt(role.permissions)).has(May.ManageGuild),
        obstacle: obstacleTo(role, rank),
      }))
      .reverse(),
    groups: channels
      .filter(({ type }) => HOLD_OTHERS.includes(type))
      .map(({ id, name }) => ({ id, name })),
    channels: channels
      .filter(({ type }) => TAKE_MESSAGES.includes(type))
      .sort((a, b) => a.type - b.type || (a.position ?? 0) - (b.position ?? 0))
      .map(({ id, name, permission_overwrites: own = [] }) => {
        const rights = rightsIn(guild.id, bot, base, own);
        const postable = mayPost(new PermissionsBitField(rights));
        return { id, name, postable, lacks: namesOfMissing(rights) };
      }),
  };
}
