// A prize waits until staff deliver or refund it. Only one that still waits can end, so it ends once.
import { MINT, playerKey, Refusal, type CommandContext, type Privacy } from "guildhall/sdk";
import type { Notices, QueryContext } from "guildhall/sdk";
import { addBundles, ITEM, STAFF_LIST, staffMembers, type Cost } from "../../../engine/index.ts";
import type { Caller, Offer } from "../../../engine/index.ts";
import { leaveMessage } from "../../inbox/index.ts";
import { settledMessage } from "../rules/wording.ts";
import { completeSale, undoSale, type Receipt } from "../sales.ts";
import { offerStocks } from "../state.ts";
import { PRIZE_ESCROW, prizes, prizesAwaitedBy, prizesIn, prizesOf } from "./state.ts";
import { WAITING_PRIZES, type Outcome, type Prize } from "./state.ts";

declare module "guildhall/sdk" {
  interface Notices {
    /** `others` counts the further winners of the same giveaway. */
    prize_waiting: { name: string; player: string; others?: number };
    prize_settled: { name: string; outcome: Outcome; paid: Record<string, number> };
  }
}

/** So that one player cannot bury the queue under a cheap prize. */
const WAITING_LIMIT = 10;
/** The highest in rank are told. */
const STAFF_TOLD = 10;

async function move(
  ctx: CommandContext,
  cost: Cost,
  way: { from: string; to: string; reason: string },
): Promise<void> {
  for (const [id, amount] of Object.entries(cost)) {
    if (ctx.content.currencies.has(id)) await ctx.transfer({ ...way, currency: id, amount });
    else await ctx.moveItem({ ...way, item: id, count: amount });
  }
}

/**
 * Whom to remember as a prize's keeper: a server's manager, who is staff without being in the list.
 * Those in the list are told through it, and so hear no more once they are dismissed.
 */
export async function keeperOf(ctx: QueryContext, caller: Caller): Promise<string | undefined> {
  if (caller.kind !== "player") return undefined;
  const member = await ctx.get(staffMembers, caller.id);
  return member && !member.lent ? undefined : caller.id;
}

export async function tellStaff(
  ctx: CommandContext,
  waiting: Notices["prize_waiting"],
  keeper?: string,
): Promise<void> {
  const staff = (await ctx.list(STAFF_LIST, { limit: STAFF_TOLD })).map(({ id }) => id);
  for (const id of new Set(keeper ? [keeper, ...staff] : staff)) {
    ctx.notify(id, "prize_waiting", waiting);
  }
}

export function queuePrize(
  ctx: CommandContext,
  prize: Pick<Prize, "id" | "player" | "name"> & Partial<Prize>,
): void {
  const waiting = { order: ctx.id, at: ctx.now, status: "waiting", paid: {}, gives: {} } as const;
  ctx.put(prizes, prize.id, { ...waiting, ...prize });
}

export async function buyPrize(
  ctx: CommandContext,
  { id, name: names, emoji, gives }: Offer,
  paid: Cost,
  receipt: Receipt,
): Promise<void> {
  const { player } = ctx;
  const awaited = await ctx.list(prizesAwaitedBy(player), { limit: WAITING_LIMIT });
  if (awaited.length >= WAITING_LIMIT) {
    throw new Refusal("too_many_prizes", { limit: WAITING_LIMIT });
  }
  await move(ctx, paid, { from: ctx.self, to: PRIZE_ESCROW, reason: `offer:${id}` });
  const name = names[ctx.content.realm.locale];
  queuePrize(ctx, { id: String(ctx.id), player, name, emoji, receipt, paid, gives });
  const { keeper } = (await ctx.get(offerStocks, id)) ?? {};
  await tellStaff(ctx, { name, player: (await ctx.subject()).name }, keeper);
}

export async function settlePrize(
  ctx: CommandContext,
  prize: Prize,
  outcome: Outcome,
): Promise<void> {
  const { id, player, name, receipt, paid, gives, status } = prize;
  if (status !== "waiting") throw new Refusal("prize_settled", { status });
  ctx.put(prizes, id, { ...prize, status: outcome });
  const subject = playerKey(player);
  if (receipt && outcome === "delivered") {
    const reason = `offer:${receipt.offer}`;
    await move(ctx, paid, { from: PRIZE_ESCROW, to: MINT, reason });
    await ctx.give(gives, { reason, subject, capped: true });
    completeSale(ctx, player, receipt);
  } else if (receipt) {
    await move(ctx, paid, { from: PRIZE_ESCROW, to: subject, reason: "prize_refund" });
    await undoSale(ctx, player, receipt);
  }
  const back = outcome === "refunded" ? paid : {};
  const key = settledMessage(outcome, back);
  await leaveMessage(ctx, player, { key, params: { name }, paid: back });
  ctx.notify(player, "prize_settled", { name, outcome, paid: back });
}

export async function auditPrizes(ctx: QueryContext): Promise<string[]> {
  const owed = addBundles(...(await prizesIn(ctx, WAITING_PRIZES)).map(({ paid }) => paid));
  const problems: string[] = [];
  for (const id of new Set([...ctx.content.currencies.keys(), ...Object.keys(owed)])) {
    const paid = Number(owed[id] ?? 0);
    const held = await ctx.balance(ctx.content.currencies.has(id) ? id : ITEM + id, PRIZE_ESCROW);
    if (held !== paid)
      problems.push(`${paid} ${id} was paid for waiting prizes, and ${held} is held.`);
  }
  return problems;
}

export const prizePrivacy: Privacy = {
  handled: [prizes],
  collect: async (ctx) => ({ prizes: await prizesIn(ctx, prizesOf(ctx.player)) }),
  async erase(ctx) {
    for (const { id, status, paid, receipt } of await prizesIn(ctx, prizesOf(ctx.player))) {
      ctx.remove(prizes, id);
      if (status !== "waiting" || !receipt) continue;
      await move(ctx, paid, { from: PRIZE_ESCROW, to: MINT, reason: "deletion" });
      await undoSale(ctx, ctx.player, { ...receipt, spans: [] });
    }
  },
};
