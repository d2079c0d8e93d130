// Staff's mail. One for everyone is a single document, which each player finds when they come.
import { command, Nothing, paging, playerKey, query, Refusal, schemas } from "guildhall/sdk";
import { toInstant, z, type CommandContext, type QueryContext } from "guildhall/sdk";
import { Bundle, checkBundle, Moment } from "../../engine/index.ts";
import { BROADCAST_LIMIT, MAIL_LASTS, MAIL_LASTS_AT_MOST, NAMED_MAIL_LIMIT } from "./limits.ts";
import { RECIPIENT_LIMIT, RECORD_LASTS, TEXT_LIMIT } from "./limits.ts";
import { isEmpty } from "./messages.ts";
import { ALL_MAIL, BROADCASTS, inboxes, inboxOf, mails, type Inbox, type Mail } from "./state.ts";
import type { Receipt } from "./state.ts";

const isOpen = ({ withdrawn, until }: Mail, now: number): boolean => !withdrawn && now < until;

async function openBroadcasts(ctx: QueryContext): Promise<number[]> {
  const rows = await ctx.list(BROADCASTS, { limit: BROADCAST_LIMIT });
  return rows.filter(({ sort }) => ctx.now < -sort).map(({ id }) => Number(id));
}

/** Ids only grow, so one who joined later, or was deleted and came back, has a higher `firstId`. */
export async function mailFor(ctx: QueryContext, inbox: Inbox): Promise<Mail[]> {
  const { firstId = 0 } = await ctx.subject();
  const broadcasts = (await openBroadcasts(ctx)).filter((id) => id > firstId);
  const ids = new Set([...broadcasts, ...inbox.mail.map(({ id }) => id)]);
  const all = await ctx.getMany(mails, [...ids].map(String));
  return all.filter((mail) => mail !== undefined).filter((mail) => isOpen(mail, ctx.now));
}

/**
 * The receipts that still matter, with their mail. That of an expired mail to everyone stays until
 * the mail is deleted, or a clock that was set back would let it be claimed again.
 */
export async function neededReceipts(
  ctx: QueryContext,
  inbox: Inbox,
): Promise<{ receipt: Receipt; mail: Mail }[]> {
  const all = await ctx.getMany(
    mails,
    inbox.mail.map(({ id }) => String(id)),
  );
  return inbox.mail.flatMap((receipt, index) => {
    const mail = all[index];
    return mail && (mail.recipients === null || isOpen(mail, ctx.now)) ? { receipt, mail } : [];
  });
}

/** A full inbox loses its oldest mail by name that has nothing left to claim. */
async function deliver(ctx: CommandContext, player: string, id: number): Promise<void> {
  const { name } = await ctx.subject(playerKey(player));
  const inbox = await inboxOf(ctx, player);
  let receipts = inbox.mail;
  if (receipts.length >= NAMED_MAIL_LIMIT) {
    const needed = await neededReceipts(ctx, inbox);
    const named = needed.filter(({ mail }) => mail.recipients !== null);
    const settled = named.find(({ receipt, mail }) => receipt.gained ?? isEmpty(mail.gives));
    const isFull = named.length >= NAMED_MAIL_LIMIT;
    if (isFull && !settled) {
      throw new Refusal("inbox_full", { player: name, limit: NAMED_MAIL_LIMIT });
    }
    receipts = needed.filter((each) => !isFull || each !== settled).map(({ receipt }) => receipt);
  }
  ctx.put(inboxes, player, { ...inbox, mail: [...receipts, { id }] });
  ctx.notify(player, "inbox_changed", {});
}

const MailText = z
  .string()
  .trim()
  .min(1)
  .max(TEXT_LIMIT)
  .refine(
    (text) => schemas.line(TEXT_LIMIT).safeParse(text.replace(/[\r\n]/g, " ")).success,
    "it must have no control characters",
  );

const MailView = z.object({
  id: z.int(),
  text: z.string(),
  gives: schemas.Bundle,
  sentAt: schemas.Instant,
  until: schemas.Instant,
  recipients: z.int().nullable().describe("How many were named. Null when it is for everyone."),
  claims: z.int(),
  status: z.enum(["open", "expired", "withdrawn"]),
});

const viewMail = (mail: Mail, now: number): z.output<typeof MailView> => ({
  ...mail,
  sentAt: toInstant(mail.at),
  until: toInstant(mail.until),
  status: mail.withdrawn ? "withdrawn" : now < mail.until ? "open" : "expired",
});

const MailId = z.coerce.number<number>().int().positive();

export const dropMail = command({
  name: "drop_mail",
  summary: "Deletes a mail that ended long ago.",
  route: undefined,
  access: "system",
  input: z.strictObject({ mail: MailId }),
  result: Nothing,
  run(ctx, { mail }) {
    ctx.remove(mails, String(mail));
    return {};
  },
});

export const sendMail = command({
  name: "send_mail",
  summary: "Mails a text and a bundle to named players, or to everyone who has joined so far.",
  route: "POST /v1/staff/mail",
  access: "staff",
  scope: "grants",
  input: z.strictObject({
    text: MailText,
    gives: Bundle.optional(),
    to: z
      .array(schemas.PlayerId)
      .min(1)
      .max(RECIPIENT_LIMIT)
      .optional()
      .describe("Left out, everyone who has joined so far."),
    until: Moment.optional().describe("When it expires: within a year, and by default in 30 days."),
    reason: schemas.StaffReason,
  }),
  result: MailView,
  async run(ctx, { text, gives = {}, to, until: end }) {
    const { id, now } = ctx;
    checkBundle(ctx.content, gives, "gives");
    const until = end === undefined ? now + MAIL_LASTS : Date.parse(end);
    if (until <= now || until > now + MAIL_LASTS_AT_MOST) throw new Refusal("invalid_mail_end");

    const players = to && [...new Set(to)];
    if (players) {
      await Promise.all([ctx.subjects(players.map(playerKey)), ctx.getMany(inboxes, players)]);
      for (const player of players) await deliver(ctx, player, id);
    } else if ((await openBroadcasts(ctx)).length >= BROADCAST_LIMIT) {
      throw new Refusal("too_much_mail", { limit: BROADCAST_LIMIT });
    } else ctx.notify(null, "inbox_changed", {});

    const recipients = players?.length ?? null;
    const mail = { id, at: now, until, text, gives, recipients, claims: 0, withdrawn: false };
    ctx.put(mails, String(id), mail);
    const at = until + RECORD_LASTS;
    ctx.schedule(`built_in_mail ${id}`, { at, command: dropMail, input: { mail: id } });
    const concerned = players?.map(playerKey);
    await ctx.noteInStaffLog({ mail: id, count: recipients ?? 0, text: undefined }, concerned);
    return viewMail(mail, now);
  },
});

export const withdrawMail = command({
  name: "withdraw_mail",
  summary: "Takes a mail out of every inbox. What was claimed stays paid.",
  route: "DELETE /v1/staff/mail/{mail}",
  access: "staff",
  scope: "grants",
  input: z.strictObject({ mail: MailId, reason: schemas.StaffReason }),
  result: MailView,
  async run(ctx, { mail: id }) {
    const mail = await ctx.get(mails, String(id));
    if (!mail) throw new Refusal("unknown_message", { id: String(id) });
    const withdrawn = { ...mail, withdrawn: true };
    ctx.put(mails, String(id), withdrawn);
    ctx.notify(null, "inbox_changed", {});
    return viewMail(withdrawn, ctx.now);
  },
});

export const listMail = query({
  name: "list_mail",
  summary: "Lists the mail that staff have sent, and how many claimed each, newest first.",
  route: "GET /v1/staff/mail",
  access: "staff",
  scope: "grants",
  input: paging.Request,
  result: paging.pageOf(MailView),
  async run(ctx, page) {
    const { data, next } = await ctx.listPage(mails, ALL_MAIL, page);
    return { data: data.map((mail) => viewMail(mail, ctx.now)), next };
  },
});
