import { setTimeout as sleep } from "node:timers/promises";
import { MessageFlags, RESTJSONErrorCodes as Code, type RepliableInteraction } from "discord.js";
import { codeOf } from "./errors.ts";
import type { Pace } from "./options.ts";
import { withoutFiles, type Post, type Reply } from "./render.ts";

const MAX_EDITS = 3;

/** A promise's value if it resolves in time, and otherwise undefined. */
export async function within<T>(milliseconds: number, promise: Promise<T>): Promise<T | undefined> {
  const done = new AbortController();
  try {
    return await Promise.race([promise, sleep(milliseconds, undefined, { signal: done.signal })]);
  } finally {
    done.abort();
  }
}

/** An edit keeps a message's old files unless it lists those to keep. */
export const replacing = (post: Post): Post & { attachments: [] } => ({ ...post, attachments: [] });

/** Sends a post to a channel, and again without its pictures if the bot may attach none there. */
export const sendAsAllowed = <T>(post: Post, send: (post: Post) => Promise<T>): Promise<T> =>
  send(post).catch((error: unknown) => {
    if (post.files.length === 0 || codeOf(error) !== Code.MissingPermissions) throw error;
    return send(withoutFiles(post));
  });

/** Shows the first frame with `open`, and the rest and then the screen as edits of that message. */
export async function animate<Opened>(
  { frames, post }: Reply,
  pace: Pace,
  steps: {
    open: (post: Post) => Promise<Opened>;
    /** Whether opening is itself one of the edits. */
    openEdits?: boolean;
    edit: (post: Post, opened: Opened) => Promise<unknown>;
  },
): Promise<Opened> {
  const [first = post, ...rest] = [...frames.slice(-MAX_EDITS + (steps.openEdits ? 1 : 0)), post];
  const opened = await steps.open(first);
  for (const next of rest) {
    await sleep(pace.frame);
    // A lost frame must not cost the player the outcome.
    await steps.edit(next, opened).catch((error: unknown) => {
      if (next === post) throw error;
    });
  }
  return opened;
}

/** A reply, and the id of the message that it ended up in. */
export interface Delivered {
  reply: Reply;
  message: string;
}

/**
 * Gets a reply to Discord within its three seconds. `menu` says that the interaction is a press on
 * the member's own message, which the reply then replaces if the same people may see both. A press
 * that gets no reply is only acknowledged. `secret` says that any reply is private, so that not
 * even a placeholder shows others the command.
 */
export async function deliver(
  interaction: RepliableInteraction,
  pending: Promise<Reply | undefined>,
  { pace, menu, secret }: { pace: Pace; menu: boolean; secret: boolean },
): Promise<Delivered | undefined> {
  const press =
    interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage())
      ? interaction
      : undefined;
  const inPlace = (reply: Reply): boolean =>
    menu && !reply.refusal && reply.private === press?.message.flags.has(MessageFlags.Ephemeral);
  const flagsOf = (reply: Pick<Reply, "private">): { flags?: MessageFlags.Ephemeral } =>
    reply.private ? { flags: MessageFlags.Ephemeral } : {};
  const edit = (post: Post): Promise<unknown> => interaction.editReply(replacing(post));

  const quick = await within(pace.defer, pending);
  if (quick && press && inPlace(quick)) {
    const open = (post: Post): Promise<unknown> => press.update(replacing(post));
    await animate(quick, pace, { open, openEdits: true, edit });
    return { reply: quick, message: press.message.id };
  }
  if (quick) {
    const open = (post: Post): Promise<unknown> =>
      interaction.reply({ ...post, ...flagsOf(quick) });
    await animate(quick, pace, { open, edit });
    // Only a live message is ever needed again.
    return quick.live && { reply: quick, message: (await interaction.fetchReply()).id };
  }

  await (press ? press.deferUpdate() : interaction.deferReply(flagsOf({ private: secret })));
  // The member has waited long enough, so a late reply has no frames.
  const late = await pending;
  if (!late) return undefined;
  if (press ? inPlace(late) : secret || !late.private) {
    return { reply: late, message: (await interaction.editReply(replacing(late.post))).id };
  }
  // A follow-up would take the place of an untouched placeholder, and be as public as that is.
  if (!press) await interaction.editReply("…");
  const { id } = await interaction.followUp({ ...late.post, ...flagsOf(late) });
  if (!press) await interaction.deleteReply();
  return { reply: late, message: id };
}
