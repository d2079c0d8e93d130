// How other features write to a player.
import { playerKey, type Bundle, type CommandContext, type Params } from "guildhall/sdk";
import { inventory, type Item } from "guildhall/sdk";
import { itemIdOf, kindOfPart } from "../../engine/index.ts";
import { MESSAGE_LIMIT, NOTE_LASTS } from "./limits.ts";
import { inboxes, inboxOf, type Message } from "./state.ts";

declare module "guildhall/sdk" {
  interface Notices {
    inbox_changed: object;
  }
}

interface Words {
  /** A key of the feature's strings, which is put in the reader's language with `params`. */
  key: string;
  params?: Params;
  /** Names it for `removeMessages`. */
  tag?: string;
}

/** With `gives`, the mint pays that when the player claims it. `paid` only tells of a payment. */
export type NewMessage = Words &
  ({ gives: Bundle; reason: string } | { paid?: Record<string, number> });

export const isEmpty = (bundle: Bundle): boolean => Object.keys(bundle).length === 0;

const isWaiting = ({ gives, gained }: Message): boolean => !gained && !isEmpty(gives);

export const isShown = (message: Message, now: number): boolean =>
  isWaiting(message) || now < message.at + NOTE_LASTS;

/** The item, if a bundle is only a second copy that would be lost, and selling the first makes room. */
export async function itemWithoutRoom(
  ctx: CommandContext,
  player: string,
  gives: Bundle,
): Promise<Item | undefined> {
  const { content } = ctx;
  const [part = "", ...others] = Object.keys(gives);
  if (others.length > 0 || kindOfPart(content, part) !== "item") return undefined;
  const item = content.items.get(itemIdOf(part));
  if (!content.market || !item?.tradable || item.consumable || item.duplicate) return undefined;
  return inventory.owns(await ctx.subject(playerKey(player)), item) ? item : undefined;
}

async function placeToPay(
  ctx: CommandContext,
  player: string,
  waiting: Message[],
): Promise<number> {
  for (const [at, { gives }] of waiting.entries()) {
    if (!(await itemWithoutRoom(ctx, player, gives))) return at;
  }
  return 0;
}

/**
 * Leaves a message in a player's inbox, and does nothing if they are gone. A bundle waits there for
 * good. A full inbox drops its oldest message with nothing to claim, or else pays its oldest bundle.
 */
export async function leaveMessage(
  ctx: CommandContext,
  player: string,
  { key, params = {}, tag, ...goods }: NewMessage,
): Promise<void> {
  const subject = playerKey(player);
  if (!(await ctx.exists(subject))) return;
  const inbox = await inboxOf(ctx, player);
  const messages = inbox.messages.filter((each) => isShown(each, ctx.now));
  const [command, number] = messages.at(-1)?.id.split("-").map(Number) ?? [];
  const id = `${ctx.id}-${command === ctx.id ? Number(number) + 1 : 1}`;

  if (messages.length >= MESSAGE_LIMIT) {
    const settled = messages.findIndex((each) => !isWaiting(each));
    const place = settled < 0 ? await placeToPay(ctx, player, messages) : settled;
    const [{ gives, reason = "inbox" }] = messages.splice(place, 1) as [Message];
    if (settled < 0) await ctx.give(gives, { reason, subject, capped: true });
  }
  const payment = "gives" in goods ? goods : { gives: goods.paid ?? {}, gained: goods.paid };
  messages.push({ id, at: ctx.now, key, params, tag, ...payment });
  ctx.put(inboxes, player, { ...inbox, messages });
  ctx.notify(player, "inbox_changed", {});
}

/** Takes back the messages with a tag, as when they quote someone who is being deleted. */
export async function removeMessages(
  ctx: CommandContext,
  player: string,
  tag: string,
): Promise<void> {
  const inbox = await inboxOf(ctx, player);
  const messages = inbox.messages.filter((each) => each.tag !== tag);
  if (messages.length < inbox.messages.length) ctx.put(inboxes, player, { ...inbox, messages });
}
