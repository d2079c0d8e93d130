import { z } from "zod";
import { command, defineDocument, kindOf, MINT, noteInStaffLog } from "../../engine/index.ts";
import { Refusal, StaffReason, type CommandContext, type Entry } from "../../engine/index.ts";

/** By the id of the entry that was reversed. */
export const reversals = defineDocument({
  kind: "reversal",
  version: 1,
  schema: z.object({ at: z.number(), commandId: z.int() }),
});

/** Kinds of entry that are final, or have their own way back, which would undo them twice. */
const OBSTACLES = new Map([
  ["order", "order"],
  ["order_refund", "order"],
  ["import", "import"],
  ["import_reversal", "import"],
  ["reversal", "reversal"],
  ["deletion", "deletion"],
]);

const isPlain = (account: string): boolean => account === MINT || kindOf(account) === "player";

/** Why an entry can never be reversed, whatever the balances are. */
export function obstacleTo(ctx: Pick<CommandContext, "content">, entry: Entry): string | undefined {
  const isOpen = (account: string): boolean =>
    isPlain(account) || ctx.content.features.some(({ reversible }) => reversible?.[account]);
  if (!isOpen(entry.source) || !isOpen(entry.target)) return "account";
  return OBSTACLES.get(kindOf(entry.reason));
}

export const reverseEntry = command({
  name: "reverse_entry",
  summary: "Moves an entry's amount back, once. Items, stats and unlocks stay as they are.",
  route: "POST /v1/staff/entries/{entry}/reversal",
  access: "staff",
  scope: "grants",
  input: z.strictObject({ entry: z.coerce.number<number>().int().positive(), reason: StaffReason }),
  result: z.object({ entry: z.int(), currency: z.string(), amount: z.int() }),
  async run(ctx, { entry: id }) {
    const [entry] = await ctx.entries({ until: id, limit: 1 });
    if (entry?.id !== id) throw new Refusal("unknown_entry", { id: String(id) });
    if (await ctx.get(reversals, String(id))) throw new Refusal("already_reversed");
    const obstacle = obstacleTo(ctx, entry);
    if (obstacle) throw new Refusal("not_reversible", { obstacle });

    const { source, target, currency, amount } = entry;
    const players = await ctx.subjects([source, target].filter((key) => kindOf(key) === "player"));
    // Someone who was deleted may have come back under the same id, and starts with nothing.
    if (players.some((player) => !player || (player.firstId ?? 0) > id)) {
      throw new Refusal("not_reversible", { obstacle: "deletion" });
    }
    for (const { reversible } of ctx.content.features) {
      for (const account of [source, target]) await reversible?.[account]?.(ctx, entry);
    }
    const held = await ctx.balance(currency, target);
    if (kindOf(target) === "player" && held < amount) {
      const player = (await ctx.subject(target)).name;
      throw new Refusal("money_spent", { player, currency, amount, held });
    }

    await ctx.transfer({ from: target, to: source, currency, amount, reason: `reversal:${id}` });
    ctx.put(reversals, String(id), { at: ctx.now, commandId: ctx.id });
    await noteInStaffLog(ctx, { currency, amount }, [target, source]);
    return { entry: id, currency, amount };
  },
});
