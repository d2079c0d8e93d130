import { command, defineDocument, idOf, kindOf, MINT, query, Refusal } from "guildhall/sdk";
import { schemas, z, type CommandContext, type Entry, type QueryContext } from "guildhall/sdk";
import { isItemEntry } from "../../engine/index.ts";

/** By the id of the entry that was reversed. */
export const reversals = defineDocument({
  kind: "reversal",
  version: 1,
  schema: z.object({ at: z.number(), commandId: z.int() }),
});

/** Kinds of entry that are final, are one part of an exchange, or have their own way back. */
const OBSTACLES = new Map([
  ["order", "order"],
  ["order_refund", "order"],
  ["import", "import"],
  ["import_reversal", "import"],
  ["reversal", "reversal"],
  ["deletion", "deletion"],
  ["offer", "offer"],
  ["trade", "trade"],
  ["trade_fee", "trade"],
  ["trade_reversal", "reversal"],
]);

const isPlain = (account: string): boolean => account === MINT || kindOf(account) === "player";

/** Why an entry can never be reversed, whatever the balances are. */
export function obstacleTo(ctx: Pick<CommandContext, "content">, entry: Entry): string | undefined {
  const isOpen = (account: string): boolean =>
    isPlain(account) || ctx.content.features.some(({ reversible }) => reversible?.[account]);
  if (isItemEntry(entry)) return OBSTACLES.get(kindOf(entry.reason)) ?? "item";
  if (!isOpen(entry.source) || !isOpen(entry.target)) return "account";
  return OBSTACLES.get(kindOf(entry.reason));
}

async function findEntry(ctx: QueryContext, id: number): Promise<Entry> {
  const [entry] = await ctx.entries({ until: id, limit: 1 });
  if (entry?.id === id) return entry;
  if (id <= ((await ctx.archived())?.until ?? 0)) throw new Refusal("archived");
  throw new Refusal("unknown_entry", { id: String(id) });
}

/** The ledger is read backwards, so the search starts this many ids on, where any command has ended. */
const COMMAND_SPAN = 2000;

/** The achievement rewards that followed an entry to its receiver, unless they are reversed. */
async function rewardsOf(ctx: QueryContext, { id, target, commandId }: Entry): Promise<Entry[]> {
  if (kindOf(target) !== "player") return [];
  const near = await ctx.entries({
    account: target,
    until: id + COMMAND_SPAN,
    limit: COMMAND_SPAN,
  });
  const rewards = near
    .filter((each) => each.id > id && each.commandId === commandId)
    .filter(({ reason }) => kindOf(reason) === "achievement")
    .reverse();
  const undone = await ctx.getMany(
    reversals,
    rewards.map((each) => String(each.id)),
  );
  return rewards.filter((_, at) => !undone[at]);
}

const EntryId = z.coerce.number<number>().int().positive();

const Rewards = z
  .array(
    z.object({ entry: z.int(), achievement: z.string(), currency: z.string(), amount: z.int() }),
  )
  .describe("What the achievements that the entry unlocked have paid.");

const viewRewards = (rewards: Entry[]): z.output<typeof Rewards> =>
  rewards.map((each) => ({ ...each, entry: each.id, achievement: idOf(each.reason) }));

export const previewReversal = query({
  name: "preview_reversal",
  summary: "Lists the achievement rewards that came with an entry.",
  route: "GET /v1/staff/entries/{entry}/reversal",
  access: "staff",
  scope: "grants",
  input: z.strictObject({ entry: EntryId }),
  result: z.object({ rewards: Rewards }),
  run: async (ctx, { entry }) => ({
    rewards: viewRewards(await rewardsOf(ctx, await findEntry(ctx, entry))),
  }),
});

/** Refuses unless the receiver still holds all that these entries brought them. */
async function checkUnspent(ctx: QueryContext, account: string, entries: Entry[]): Promise<void> {
  for (const currency of new Set(entries.map((entry) => entry.currency))) {
    const own = entries.filter((entry) => entry.currency === currency);
    const amount = own.reduce((sum, entry) => sum + entry.amount, 0);
    const held = await ctx.balance(currency, account);
    if (held >= amount) continue;
    const player = (await ctx.subject(account)).name;
    throw new Refusal("money_spent", { player, currency, amount, held });
  }
}

export const reverseEntry = command({
  name: "reverse_entry",
  summary: "Moves an entry's amount back, once. Items, stats and unlocks stay as they are.",
  route: "POST /v1/staff/entries/{entry}/reversal",
  access: "staff",
  scope: "grants",
  input: z.strictObject({
    entry: EntryId,
    withRewards: z
      .boolean()
      .optional()
      .describe("Also takes back the achievement rewards that came with it."),
    reason: schemas.StaffReason,
  }),
  result: z.object({
    entry: z.int(),
    currency: z.string(),
    amount: z.int(),
    rewards: Rewards,
    rewardsTaken: z.boolean(),
  }),
  async run(ctx, { entry: id, withRewards = false }) {
    const entry = await findEntry(ctx, id);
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
    const rewards = await rewardsOf(ctx, entry);
    const undoing = [entry, ...(withRewards ? rewards : [])];
    if (kindOf(target) === "player") await checkUnspent(ctx, target, undoing);

    for (const { id: undone, source: to, currency, amount } of undoing) {
      await ctx.transfer({ from: target, to, currency, amount, reason: `reversal:${undone}` });
      ctx.put(reversals, String(undone), { at: ctx.now, commandId: ctx.id });
    }
    await ctx.noteInStaffLog({ currency, amount }, [target, source]);
    return {
      entry: id,
      currency,
      amount,
      rewards: viewRewards(rewards),
      rewardsTaken: withRewards,
    };
  },
});
