import { command, find, MINT, playerKey, Refusal, schemas, z } from "guildhall/sdk";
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
