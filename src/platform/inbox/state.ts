import { defineDocument, schemas, timesAt, z, type QueryContext } from "guildhall/sdk";

/** What a feature left for one player. */
const Message = z.object({
  /** The id of the command that left it, a dash, and a number. */
  id: z.string(),
  at: z.number(),
  key: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
  gives: schemas.Bundle,
  /** The ledger's reason for paying it. */
  reason: z.string().optional(),
  /** Set once it is paid. */
  gained: schemas.Amounts.optional(),
  tag: z.string().optional(),
});
export type Message = z.output<typeof Message>;

/** Staff's mail that was sent to the player by name, or that they have claimed. */
const Receipt = z.object({ id: z.int(), gained: schemas.Amounts.optional() });
export type Receipt = z.output<typeof Receipt>;

const Inbox = z.object({
  messages: z.array(Message),
  mail: z.array(Receipt),
  /** Whatever a command with a higher id left is unread. */
  readUpTo: z.int(),
});
export type Inbox = z.output<typeof Inbox>;

/** By the player's id. Both lists have the oldest first. */
export const inboxes = defineDocument({
  kind: "built_in_inbox_messages",
  version: 1,
  schema: Inbox,
  correctClock: timesAt({ instants: ["messages.*.at"] }),
});

export const inboxOf = async (ctx: QueryContext, player: string): Promise<Inbox> =>
  (await ctx.get(inboxes, player)) ?? { messages: [], mail: [], readUpTo: 0 };

const Mail = z.object({
  /** The id of the command that sent it. */
  id: z.int(),
  at: z.number(),
  until: z.number(),
  text: z.string(),
  gives: schemas.Bundle,
  /** How many players were named. Null when it is for everyone. */
  recipients: z.int().nullable(),
  claims: z.int(),
  withdrawn: z.boolean(),
});
export type Mail = z.output<typeof Mail>;

export const ALL_MAIL = "built_in_mail";
/** The mail to everyone that has been neither withdrawn nor deleted, the last to expire first. */
export const BROADCASTS = "built_in_mail:everyone";

export const mails = defineDocument({
  kind: "built_in_inbox_mail",
  version: 1,
  schema: Mail,
  correctClock: timesAt({ spans: [["at", "until"]] }),
  listings: ({ id, until, recipients, withdrawn }) => [
    [ALL_MAIL, -id],
    ...(recipients === null && !withdrawn ? [[BROADCASTS, -until] as const] : []),
  ],
});
