import { effect, paging, query, schemas, toInstant, z, type Translator } from "guildhall/sdk";
import { translatorOf } from "../../i18n/index.ts";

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

/** Words a reason such as `quest:first_hunt`. Its message may read the id under any of these names. */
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
