import { command, effect, find, MINT, paging, playerKey, query } from "guildhall/sdk";
import { Refusal, schemas, toInstant, z, type Translator } from "guildhall/sdk";
import { translatorOf } from "../../i18n/index.ts";
import { passOn } from "./passing.ts";

export const grant = command({
  name: "grant",
  summary: "Mints currency for a player, or with a negative amount takes it.",
  route: "POST /v1/players/{id}/grants",
  access: "key",
  scope: "grants",
  input: z.strictObject({
    currency: schemas.Reference,
    amount: z.int().refine((amount) => amount !== 0, "it cannot be 0"),
    reason: schemas.line(200).optional().describe("Shown in the player's history."),
  }),
  async run(ctx, { currency, amount, reason: note }) {
    const [from, to] = amount > 0 ? [MINT, ctx.self] : [ctx.self, MINT];
    await ctx.transfer({ from, to, currency, amount: Math.abs(amount), reason: "grant", note });
    return {};
  },
});

export const give = command({
  name: "give",
  summary: "Gives a transferable currency to another player.",
  route: "POST /v1/players/{id}/transfers",
  access: "self",
  input: z.strictObject({
    to: schemas.PlayerId,
    currency: schemas.Reference,
    amount: z.int().positive(),
  }),
  async run(ctx, { to, currency, amount }) {
    const { transferable } = find(ctx.content.currencies, "currency", currency);
    const recipient = playerKey(to);
    await ctx.subject(recipient);
    if (!transferable) throw new Refusal("not_transferable", { currency });
    if (to === ctx.player) throw new Refusal("gift_to_self");

    await passOn(ctx, { from: ctx.self, to: recipient, currency, amount, reason: "gift" });
    ctx.emit("gift_given", { to, currency, amount });
    ctx.emit("gift_received", { from: ctx.player, currency, amount }, recipient);
    return {};
  },
});

const LedgerRow = z.object({
  id: z.int(),
  at: schemas.Instant,
  currency: z.string(),
  amount: z.int().describe("Negative when it left the player."),
  balance: z.int().describe("After this entry."),
  reason: z.string(),
});

const ArchivedUntil = {
  archivedUntil: schemas.Instant.optional().describe(
    "Set on the last page if older entries are archived: the time of the newest of them.",
  ),
};

const readHistory = query({
  name: "read_history",
  summary: "Reads a player's entries.",
  access: "self",
  input: paging.Request,
  result: paging.pageOf(LedgerRow.extend({ note: z.string().nullable() })).extend(ArchivedUntil),
  async run(ctx, page) {
    const { data, next } = await ctx.history(page);
    const rows = data.map((row) => ({ ...row, at: toInstant(row.at), balance: row.balance ?? 0 }));
    const older = next === null && (await ctx.carriedForward());
    return { data: rows, next, ...(older && { archivedUntil: toInstant(older.lastAt) }) };
  },
});

/** What follows the colon of a reason is offered to its message under each name that it may use. */
export function sayReason(t: Translator, reason: string): string {
  const [kind, detail = ""] = reason.split(":");
  const key = `reason.${kind}`;
  return t.has(key)
    ? t.say(key, {
        item: detail,
        achievement: detail,
        category: detail,
        payout: detail,
        quest: detail,
        calendar: detail,
        pass: detail,
        board: detail,
        offer: detail,
        detail,
      })
    : reason;
}

const LabelledRow = LedgerRow.extend({
  label: z.string().describe("The reason, in words."),
  detail: z
    .string()
    .optional()
    .describe("With `expand=detail`: what a game adds, such as the reels that a wager turned up."),
});

export const readLedger = effect({
  name: "read_ledger",
  summary: "Lists a player's ledger entries, newest first.",
  route: "GET /v1/players/{id}/ledger",
  access: "self",
  input: paging.Request.extend({ expand: z.literal("detail").optional() }),
  result: paging.pageOf(LabelledRow).extend(ArchivedUntil),
  async run(ctx, { expand, ...page }) {
    const t = translatorOf(ctx);
    const { data, ...rest } = await ctx.call(readHistory, page);
    const features = expand ? ctx.content.features : [];
    const described = await Promise.all(
      features.flatMap((it) => it.describeEntries?.(ctx, data) ?? []),
    );
    const details = new Map(described.flatMap((each) => [...each]));
    const rows = data.map(({ note, reason, ...row }) => ({
      ...row,
      reason: note ?? reason,
      label: note ?? sayReason(t, reason),
      ...(details.has(row.id) && { detail: details.get(row.id) }),
    }));
    return { data: rows, ...rest };
  },
});
