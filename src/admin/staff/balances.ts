import { BALANCE_LIMIT, command, find, MINT, Refusal, schemas, z } from "guildhall/sdk";
import type { CommandContext } from "guildhall/sdk";
import { changeOf, MODES } from "./rules/adjustment.ts";

export const Adjustment = z.strictObject({
  mode: z.enum(MODES),
  currency: schemas.Reference,
  amount: z.int().nonnegative().max(BALANCE_LIMIT).describe("Only `set` takes 0."),
});
export type Adjustment = z.output<typeof Adjustment>;

export function checkAdjustment(ctx: CommandContext, { mode, currency, amount }: Adjustment): void {
  find(ctx.content.currencies, "currency", currency);
  if (amount > 0 || mode === "set") return;
  throw new Refusal("invalid_input", { field: "amount", cause: "it cannot be 0" });
}

/** The entry names the line of the staff log, so the reason stays out of the player's history. */
export function postChange(
  ctx: CommandContext,
  account: string,
  { currency, change, line }: { currency: string; change: number; line: number },
): Promise<void> {
  const [from, to] = change > 0 ? [MINT, account] : [account, MINT];
  const amount = Math.abs(change);
  return ctx.transfer({ from, to, currency, amount, reason: `adjustment:${line}` });
}

export const adjustBalance = command({
  name: "adjust_balance",
  summary: "Gives a player currency, takes it, or sets their balance.",
  route: "POST /v1/staff/players/{id}/adjustments",
  access: "staff",
  scope: "grants",
  input: Adjustment.extend({ reason: schemas.StaffReason }),
  result: z.object({
    change: z.int().describe("Negative when it took."),
    balance: z.int().describe("Before the reward of any achievement that it unlocked."),
  }),
  async run(ctx, adjustment) {
    checkAdjustment(ctx, adjustment);
    const { mode, currency, amount } = adjustment;
    const held = await ctx.balance(currency);
    const change = changeOf(mode, amount, held);
    await postChange(ctx, ctx.self, { currency, change, line: ctx.id });
    await ctx.noteInStaffLog({ held });
    return { change, balance: held + change };
  },
});
