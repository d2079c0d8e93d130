import { GuildMember, MessageFlags, PermissionFlagsBits } from "discord.js";
import type { AnySelectMenuInteraction, APIInteractionGuildMember } from "discord.js";
import type { AutocompleteInteraction, ButtonInteraction } from "discord.js";
import type { ChatInputCommandInteraction, Interaction, ModalSubmitInteraction } from "discord.js";
import type { RepliableInteraction, User } from "discord.js";
import { defaultPlayerOf } from "../../chat/index.ts";
import { wordsOf } from "../../chat/index.ts";
import { Refusal } from "../../engine/index.ts";
import { ANSWER_BOX, controlOf, modalOf, SHARED } from "./controls.ts";
import { deliver, replacing, within } from "./delivery.ts";
import type { Dispatcher, InteractionContext } from "./dispatcher.ts";
import type { LiveMessages } from "./live.ts";
import { placeFrom, type Member } from "./members.ts";
import type { Pace } from "./options.ts";
import type { Membership } from "./port.ts";
import { MORE, MORE_OPTION, optionName } from "./registry.ts";
import type { Post, Reply } from "./render.ts";
import { fit, LIMITS } from "./text.ts";
import { mayPost } from "./errors.ts";

/** The services that an interaction handler uses. */
export interface Service {
  dispatcher: Dispatcher;
  pace: Pace;
  live: LiveMessages;
  /** The channel that holds a thread. */
  parentOf: (channel: string) => string | null;
}

/** A member as discord.js gives them. `server` is needed only where it has not cached the server. */
export function memberOf(
  user: User,
  inServer: GuildMember | Parameters<typeof placeFrom>[1],
  server?: string,
): Member {
  const isCached = inServer instanceof GuildMember;
  return {
    id: user.id,
    names: [isCached ? inServer.nickname : inServer?.nick, user.globalName, user.username],
    bot: user.bot,
    avatar: user.avatar ?? null,
    place: isCached
      ? { server: inServer.guild.id, ...membershipOf(inServer), avatar: inServer.avatar }
      : server === undefined
        ? undefined
        : placeFrom(server, inServer),
  };
}

export function membershipOf(member: GuildMember | APIInteractionGuildMember): Membership {
  return member instanceof GuildMember
    ? { roles: [...member.roles.cache.keys()], joinedAt: member.joinedTimestamp ?? 0 }
    : { roles: member.roles, joinedAt: Date.parse(member.joined_at ?? "") || 0 };
}

const pathOf = ({
  commandName,
  options,
}: ChatInputCommandInteraction | AutocompleteInteraction): string =>
  [commandName, options.getSubcommand(false)].filter(Boolean).join(" ");

const isVisible = ({ appPermissions }: Interaction): boolean =>
  appPermissions.has(PermissionFlagsBits.ViewChannel);

async function send(
  { pace, live }: Service,
  interaction: RepliableInteraction,
  pending: Promise<Reply | undefined>,
  { menu = false, secret = false },
): Promise<void> {
  const delivered = await deliver(interaction, pending, { pace, menu, secret });
  if (!delivered) return;
  const { reply, message } = delivered;
  // Every edit would be refused, and refusals count toward a ban by Discord.
  if (reply.live && !reply.private && !isVisible(interaction)) return;
  const edit = (post: Post): Promise<unknown> =>
    interaction.editReply({ ...replacing(post), message });
  const channel = interaction.channelId ?? "";
  await live.shows(
    { id: message, channel, editPrivately: reply.private ? edit : undefined },
    reply,
  );
}

async function runCommand(
  service: Service,
  interaction: ChatInputCommandInteraction,
  context: InteractionContext,
): Promise<void> {
  const { dispatcher } = service;
  const path = pathOf(interaction);
  const declared = await dispatcher.slashCommand(context.server, path);
  if (!declared && path === MORE) {
    const text = wordsOf(interaction.options.getString(MORE_OPTION) ?? "").join(" ");
    const meant = dispatcher.dotCommandIn(`.${text}`);
    const reply = dispatcher.reply(context, { text });
    return send(service, interaction, reply, { secret: meant?.staff ?? meant?.private });
  }
  // A member's app may still offer a command that is gone. The chat then says so.
  const { name: command, params } = declared ?? { name: path, params: {} };
  const args: Record<string, string> = {};
  const named: Member[] = [];
  for (const param of Object.keys(params)) {
    const option = interaction.options.get(optionName(param));
    if (!option) continue;
    const { user, member, role, attachment, value } = option;
    if (user) named.push(memberOf(user, member, context.server));
    args[param] = user
      ? defaultPlayerOf(user.id)
      : role
        ? `<@&${role.id}>`
        : (attachment?.url ?? String(value));
  }
  const reply = dispatcher.reply({ ...context, named }, { command, args });
  return send(service, interaction, reply, { secret: declared?.staff ?? declared?.private });
}

async function complete(
  { dispatcher, pace }: Service,
  interaction: AutocompleteInteraction,
  context: InteractionContext,
): Promise<void> {
  const focused = interaction.options.getFocused(true);
  const path = pathOf(interaction);
  const { name: command = "", params = {} } =
    (await dispatcher.slashCommand(context.server, path)) ?? {};
  const param = Object.keys(params).find((name) => optionName(name) === focused.name) ?? "";
  const given = Object.keys(params).map((name): [string, string] => [
    name,
    String(interaction.options.get(optionName(name))?.value ?? ""),
  ]);
  const typing = { command, param, text: focused.value, given: Object.fromEntries(given) };
  const pending =
    !command && path === MORE
      ? dispatcher.complete(context, focused.value)
      : dispatcher.suggest(context, typing);
  const choices = (await within(pace.suggest, pending)) ?? [];
  await interaction.respond(
    choices
      .filter(({ value }) => value.length <= LIMITS.short)
      .slice(0, LIMITS.choices)
      .map(({ label, value }) => ({ name: fit(label, LIMITS.short), value })),
  );
}

async function press(
  service: Service,
  interaction: ButtonInteraction | AnySelectMenuInteraction | ModalSubmitInteraction,
  context: InteractionContext,
): Promise<void> {
  const picked = interaction.isStringSelectMenu() ? interaction.values[0] : undefined;
  const control = controlOf(picked ?? interaction.customId);
  if (!control) return;
  const { asks, owner, command } = control;
  const { dispatcher, live } = service;
  const { message } = interaction;
  const alone = message?.flags.has(MessageFlags.Ephemeral) ?? false;
  const anyones = owner === "" || owner === SHARED;
  const menu = owner === context.member.id || (owner === SHARED && alone);

  if (owner === SHARED && !alone && !context.visible) {
    return send(service, interaction, dispatcher.reply(context, new Refusal("hidden_channel")), {
      menu,
    });
  }
  if (asks && interaction.isButton() && (menu || anyones)) {
    const label = ("label" in interaction.component && interaction.component.label) || command;
    return interaction.showModal(modalOf(control, label, dispatcher.askOf(label, command)));
  }
  const typed = interaction.isModalSubmit() ? interaction.fields.getTextInputValue(ANSWER_BOX) : "";
  const request = { text: `${command} ${typed}`, owner: anyones ? undefined : owner };

  /** Keeps a shared screen from being posted again by those who play on it. */
  async function place(reply: Reply): Promise<Reply | undefined> {
    if (!message || reply.private) return reply;
    const aside = { ...reply, private: true };
    if (alone) return owner === SHARED || live.isShownIn(context.channel, reply) ? aside : reply;
    if (owner !== SHARED) return reply;
    if (!reply.live) return aside;
    await live.resume(reply.live.realm);
    const topic = live.topicOf(message.id);
    if (topic !== undefined && topic !== reply.live.topic) return aside;
    // The edit is left to the live messages, so that a slow press cannot bring back an old state.
    if (topic) live.refresh(message.id);
    else await live.watch({ id: message.id, channel: context.channel }, reply.live);
    return undefined;
  }
  return send(service, interaction, dispatcher.reply(context, request).then(place), { menu });
}

export async function onInteraction(service: Service, interaction: Interaction): Promise<void> {
  // Commands are registered in servers only, and a message outside one has no buttons.
  if (!interaction.inGuild()) return;
  const parent = service.parentOf(interaction.channelId ?? "");
  const context: InteractionContext = {
    id: interaction.id,
    server: interaction.guildId,
    channel: interaction.channelId ?? "",
    member: memberOf(interaction.user, interaction.member, interaction.guildId),
    named: [],
    channelName: interaction.channel?.name ?? interaction.channelId ?? "",
    parent,
    ...membershipOf(interaction.member),
    ownsServer: interaction.guild?.ownerId === interaction.user.id,
    manager: interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild),
    postable: mayPost(interaction.appPermissions, parent !== null),
    visible: isVisible(interaction),
  };
  if (interaction.isChatInputCommand()) await runCommand(service, interaction, context);
  else if (interaction.isAutocomplete()) await complete(service, interaction, context);
  else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
    await press(service, interaction, context);
  }
}
