import { PermissionFlagsBits, RESTJSONErrorCodes as Code, type Message } from "discord.js";
import { Refusal } from "../../engine/index.ts";
import { animate, replacing } from "./delivery.ts";
import type { InteractionContext } from "./dispatcher.ts";
import { memberOf, membershipOf, type Service } from "./interactions.ts";
import { isSnowflake, type Member } from "./members.ts";
import { withoutFiles, type Post } from "./render.ts";
import { codeOf, isGone, lacksPermission, mayPost, refusesDirectMessages } from "./errors.ts";

/** A bare id is no mention, so Discord sends nothing about its member, who may never have played. */
async function memberById(message: Message<true>): Promise<Member[]> {
  const id = message.content.split(/\D+/).find(isSnowflake);
  if (!id || /<[@#]/.test(message.content)) return [];
  try {
    const member = await message.guild.members.fetch(id);
    return [memberOf(member.user, member)];
  } catch (error) {
    if (codeOf(error) === Code.UnknownMember || codeOf(error) === Code.UnknownUser) return [];
    throw error;
  }
}

async function remove(message: Message): Promise<void> {
  try {
    await message.delete();
  } catch (error) {
    if (!isGone(error)) throw error;
  }
}

/**
 * A message cannot be private. So a refusal is posted under the command, which everyone saw
 * anyway, and any other private screen goes to the member directly.
 */
export async function onMessage(
  { dispatcher, pace, live }: Service,
  message: Message,
): Promise<void> {
  const { author, content } = message;
  const command = dispatcher.dotCommandIn(content);
  if (!command || author.bot || message.system || !message.inGuild()) return;
  const { channel, mentions } = message;
  const rights = channel.permissionsFor(message.client.user);
  const context: InteractionContext = {
    id: message.id,
    server: message.guildId,
    channel: channel.id,
    channelName: channel.name,
    member: memberOf(author, message.member),
    // A reply also mentions the author of the message that it answers.
    named: mentions.users
      .filter(({ id }) => content.includes(id))
      .map((user) => memberOf(user, mentions.members.get(user.id))),
    parent: channel.isThread() ? channel.parentId : null,
    ...(message.member ? membershipOf(message.member) : { roles: [], joinedAt: 0 }),
    ownsServer: message.guild.ownerId === author.id,
    manager: message.member?.permissions.has(PermissionFlagsBits.ManageGuild) ?? false,
    postable: mayPost(rights, channel.isThread()),
    visible: true,
  };
  const isRemoved = command.secretInput && rights?.has(PermissionFlagsBits.ManageMessages);
  if (isRemoved) await remove(message);
  // No wager is placed whose outcome nobody would see.
  if (!context.postable) throw lacksPermission();
  if (Object.values(command.params).some(({ kind }) => kind?.startsWith("player"))) {
    context.named.push(...(await memberById(message)));
  }

  let reply = await dispatcher.reply(context, { text: content });
  if (reply.private && !reply.refusal) {
    try {
      const sent = await author.send({ ...reply.post, components: [] });
      const editPrivately = (post: Post): Promise<unknown> =>
        sent.edit(replacing({ ...post, components: [] }));
      return await live.shows({ id: sent.id, channel: sent.channelId, editPrivately }, reply);
    } catch (error) {
      if (!refusesDirectMessages(error)) throw error;
      reply = await dispatcher.reply(context, new Refusal("closed_dms"));
    }
  }
  // The command has happened, so its outcome is shown with whatever the channel allows.
  const allowed = (post: Post): Post =>
    rights?.has(PermissionFlagsBits.AttachFiles) ? post : withoutFiles(post);
  const quoting =
    !isRemoved && rights?.has(PermissionFlagsBits.ReadMessageHistory)
      ? { reply: { messageReference: message.id } }
      : {};
  const { id } = await animate(reply, pace, {
    open: (post) =>
      channel.send({ ...allowed(post), ...quoting, nonce: message.id, enforceNonce: true }),
    edit: (post, sent) => sent.edit(replacing(allowed(post))),
  });
  await live.shows({ id, channel: channel.id }, reply);
}
