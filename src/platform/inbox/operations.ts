import { command, effect, Nothing, paging, query, Refusal, schemas } from "guildhall/sdk";
import { toInstant, z, type CommandContext, type QueryContext } from "guildhall/sdk";
import type { Bundle, Params, Translator } from "guildhall/sdk";
import { kindOfPart } from "../../engine/index.ts";
import { translatorOf } from "../../i18n/index.ts";
import { hasEndedPasses, mailEndedPasses } from "./ended-passes.ts";
import { mailFor, neededReceipts } from "./mail.ts";
import { isEmpty, isShown, itemWithoutRoom } from "./messages.ts";
import { inboxes, inboxOf, mails, type Inbox } from "./state.ts";

const MessageView = z.object({
  id: z.string(),
  text: z.string().describe("Plain text. The game's own is in the reader's language."),
  from: z.enum(["staff", "game"]),
  gives: schemas.Bundle.describe("Empty when it is only a text."),
  claimed: z.boolean().describe("Also true when it tells of something that was paid at once."),
  gained: schemas.Amounts.nullable(),
  gone: z.array(z.string()).describe("Parts that the content no longer has, which cannot be paid."),
  unread: z.boolean(),
  sentAt: schemas.Instant,
  until: schemas.Instant.nullable().describe("When a mail expires. The game's gifts never do."),
});
export type MessageView = z.output<typeof MessageView>;

/** With `params`, its text is a message's key. */
const Unworded = MessageView.extend({
  params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});
type Unworded = z.output<typeof Unworded>;

/** The id of the command that a message came from. */
const originOf = (id: string): number => Number.parseInt(id);

export const canClaim = ({ gives, claimed }: MessageView): boolean => !claimed && !isEmpty(gives);

/** Newest first. */
export async function collectMessages(ctx: QueryContext): Promise<Unworded[]> {
  const inbox = await inboxOf(ctx, ctx.player);
  const fromStaff = (await mailFor(ctx, inbox)).map((mail) => ({
    ...mail,
    id: String(mail.id),
    from: "staff" as const,
    gained: inbox.mail.find(({ id }) => id === mail.id)?.gained,
    until: toInstant(mail.until),
  }));
  const fromGame = inbox.messages
    .filter((message) => isShown(message, ctx.now))
    .map((message) => ({ ...message, text: message.key, from: "game" as const, until: null }));
  return [...fromStaff, ...fromGame.reverse()]
    .sort((a, b) => originOf(b.id) - originOf(a.id))
    .map((message) => ({
      ...message,
      claimed: message.gained !== undefined,
      gained: message.gained ?? null,
      gone: Object.keys(message.gives).filter(
        (part) => !kindOfPart(ctx.content, part) && !message.gained?.[part],
      ),
      unread: originOf(message.id) > inbox.readUpTo,
      sentAt: toInstant(message.at),
    }))
    .map((message) => Unworded.parse(message));
}

const readMessages = query({
  name: "read_inbox_messages",
  summary: "Reads a player's messages, before they are put in words.",
  route: undefined,
  access: "self",
  input: Nothing,
  result: z.array(Unworded),
  uses: [inboxes],
  run: collectMessages,
});

/** A message outlives the plugin, or the wording, that it was written for. */
function sayMessage(t: Translator, key: string, params: Params): string {
  try {
    return t.say(key, params);
  } catch {
    return t.say("inbox.unworded");
  }
}

export const readInbox = effect({
  name: "read_inbox",
  summary: "Lists a player's mail, and what they missed while away, newest first.",
  route: "GET /v1/players/{id}/inbox",
  access: "self",
  input: paging.Request,
  result: paging.pageOf(MessageView).extend({
    unread: z.int(),
    waiting: z.int().describe("How many messages have a bundle to claim."),
  }),
  async run(ctx, page) {
    const t = translatorOf(ctx);
    if (await ctx.call(hasEndedPasses, {})) await ctx.call(mailEndedPasses, {});
    const all = await ctx.call(readMessages, {});
    const { data, next } = paging.paginate(all, page);
    return {
      data: data.map(({ text, params, ...rest }) => ({
        ...rest,
        text: params ? sayMessage(t, text, params) : text,
      })),
      next,
      unread: all.filter(({ unread }) => unread).length,
      waiting: all.filter(canClaim).length,
    };
  },
});

const MessageRef = z.strictObject({
  message: z.string().regex(/^\d{1,15}(-\d{1,9})?$/, "give the id of a message in the inbox"),
});

export const markRead = command({
  name: "mark_inbox_read",
  summary: "Marks a message as read, with all that are older.",
  route: "PUT /v1/players/{id}/inbox/{message}/read",
  access: "self",
  whileFrozen: true,
  input: MessageRef,
  result: Nothing,
  uses: [inboxes],
  async run(ctx, { message }) {
    const inbox = await inboxOf(ctx, ctx.player);
    const readUpTo = Math.min(originOf(message), ctx.id);
    if (readUpTo > inbox.readUpTo) ctx.put(inboxes, ctx.player, { ...inbox, readUpTo });
    return {};
  },
});

type Gained = Record<string, number>;

const claimedAlready = (): Refusal => new Refusal("already_claimed", { of: "message" });

async function pay(ctx: CommandContext, gives: Bundle, reason: string): Promise<Gained> {
  const item = await itemWithoutRoom(ctx, ctx.player, gives);
  if (item) throw new Refusal("already_owned", { of: "gift", item: item.id });
  return ctx.give(gives, { reason });
}

async function claimFromGame(ctx: CommandContext, inbox: Inbox, id: string): Promise<Gained> {
  const message = inbox.messages.find((each) => each.id === id);
  if (!message) throw new Refusal("unknown_message", { id });
  if (message.gained) throw claimedAlready();
  const gained = await pay(ctx, message.gives, message.reason ?? "inbox");
  const messages = inbox.messages.map((each) => (each === message ? { ...each, gained } : each));
  ctx.put(inboxes, ctx.player, { ...inbox, messages });
  return gained;
}

async function claimFromStaff(ctx: CommandContext, inbox: Inbox, id: string): Promise<Gained> {
  const mail = (await mailFor(ctx, inbox)).find((each) => String(each.id) === id);
  if (!mail) throw new Refusal("unknown_message", { id });
  if (inbox.mail.some((each) => each.id === mail.id && each.gained)) throw claimedAlready();
  const gained = await pay(ctx, mail.gives, `mail:${id}`);
  const receipts = (await neededReceipts(ctx, inbox)).map(({ receipt }) => receipt);
  const others = receipts.filter((each) => each.id !== mail.id);
  ctx.put(inboxes, ctx.player, { ...inbox, mail: [...others, { id: mail.id, gained }] });
  ctx.put(mails, id, { ...mail, claims: mail.claims + 1 });
  return gained;
}

export const claimMessage = command({
  name: "claim_message",
  summary: "Pays the bundle of a message in the inbox, once.",
  route: "POST /v1/players/{id}/inbox/{message}/claims",
  access: "self",
  input: z.strictObject({ message: schemas.Reference }),
  result: z.object({ gained: schemas.Amounts }),
  uses: [inboxes],
  async run(ctx, { message }) {
    const claim = message.includes("-") ? claimFromGame : claimFromStaff;
    return { gained: await claim(ctx, await inboxOf(ctx, ctx.player), message) };
  },
});
