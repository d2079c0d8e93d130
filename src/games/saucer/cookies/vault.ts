import { command, defineDocument, idOf, MINT, playerKey, query, Refusal } from "guildhall/sdk";
import { schemas, z, type CommandContext, type Entry, type QueryContext } from "guildhall/sdk";
import { vaultsPart } from "./rules/rewards.ts";
import { cookieSettings } from "./settings.ts";

export const COOKIES = "cookies";
/** The house's account. It has every cookie that no player holds. */
export const VAULT = "vault";

const HOLD_LIST = "cookie_holds";
const Count = z.int().nonnegative();

/** The parts of the vault's balance that are spoken for. */
export const earmarks = defineDocument({
  kind: "vault",
  version: 1,
  schema: z.object({ jackpot: Count, reserved: Count }),
});

/** What the vault keeps ready for each of a player's open games: the stake and all it could win. */
export const holds = defineDocument({
  kind: "cookie_holds",
  version: 1,
  schema: z.record(z.string(), Count),
  listings: () => [[HOLD_LIST, 0]],
});

const VaultView = z.object({
  balance: z.int().describe("Every cookie that no player holds."),
  free: z.int().describe("The balance without the jackpot and the reserves."),
  jackpot: z.int(),
  reserved: z.int().describe("The stakes of open games, and the most that they could win."),
});
export type Vault = z.output<typeof VaultView>;

export async function vaultOf(ctx: QueryContext): Promise<Vault> {
  const { jackpot = 0, reserved = 0 } = (await ctx.get(earmarks, VAULT)) ?? {};
  const balance = await ctx.balance(COOKIES, VAULT);
  return { balance, free: balance - jackpot - reserved, jackpot, reserved };
}

export const readVault = query({
  name: "read_vault",
  summary: "Reads the house's cookies.",
  route: "GET /v1/vault",
  access: "member",
  result: VaultView,
  async run(ctx) {
    // Asked for together, the two documents are of one moment.
    await Promise.all([ctx.get(earmarks, VAULT), ctx.balances(VAULT)]);
    return vaultOf(ctx);
  },
});

export const moveCookies = (
  ctx: CommandContext,
  from: string,
  to: string,
  amount: number,
  reason: string,
): Promise<void> => ctx.transfer({ from, to, currency: COOKIES, amount, reason });

export async function openVault(ctx: CommandContext): Promise<void> {
  if (await ctx.get(earmarks, VAULT)) return;
  ctx.put(earmarks, VAULT, { jackpot: 0, reserved: 0 });
  await moveCookies(ctx, MINT, VAULT, ctx.settings(cookieSettings).vaultOpening, "opening");
}

export const adjustVault = command({
  name: "adjust_vault",
  summary: "Mints cookies into the vault, or with a negative amount drains what it has free.",
  route: "POST /v1/staff/vault",
  access: "staff",
  input: z.strictObject({
    amount: z.int().refine((amount) => amount !== 0, "it cannot be 0"),
    reason: schemas.StaffReason,
  }),
  result: VaultView,
  async run(ctx, { amount, reason: note }) {
    const { free } = await vaultOf(ctx);
    if (-amount > free) throw new Refusal("vault_spoken_for", { free });
    const [from, to] = amount > 0 ? [MINT, VAULT] : [VAULT, MINT];
    const moved = { currency: COOKIES, amount: Math.abs(amount) };
    await ctx.transfer({ from, to, ...moved, reason: "adjustment", note });
    return vaultOf(ctx);
  },
});

/** Pays out of what the vault has free above its opening balance, and mints the rest. */
export async function payReward(
  ctx: CommandContext,
  amount: number,
  reason: string,
  player = ctx.player,
): Promise<void> {
  const { free } = await vaultOf(ctx);
  const part = vaultsPart(amount, free, ctx.settings(cookieSettings).vaultOpening);
  await moveCookies(ctx, VAULT, playerKey(player), part, reason);
  await ctx.give({ [COOKIES]: amount - part }, { subject: playerKey(player), reason });
}

export async function setJackpot(ctx: CommandContext, jackpot: number): Promise<void> {
  const before = await vaultOf(ctx);
  if (jackpot !== before.jackpot) ctx.put(earmarks, VAULT, { jackpot, reserved: before.reserved });
}

/**
 * Sets how much of the vault is kept for a player's open game; 0 releases it. While anything is
 * kept, the player has cookies in play.
 */
export async function setHold(
  ctx: CommandContext,
  game: string,
  amount: number,
  player = ctx.player,
): Promise<void> {
  const { [game]: before = 0, ...others } = (await ctx.get(holds, player)) ?? {};
  const after = amount > 0 ? { ...others, [game]: amount } : others;
  if (Object.keys(after).length > 0) ctx.put(holds, player, after);
  else ctx.remove(holds, player);
  const { jackpot, reserved } = await vaultOf(ctx);
  ctx.put(earmarks, VAULT, { jackpot, reserved: reserved - before + amount });
}

/** The stakes stay in the vault, and are free there. */
export async function releaseHolds(ctx: CommandContext): Promise<void> {
  const games = Object.keys((await ctx.get(holds, ctx.player)) ?? {});
  for (const game of games) await setHold(ctx, game, 0);
}

export async function listHolds(
  ctx: QueryContext,
): Promise<{ player: string; game: string; amount: number }[]> {
  const players = await ctx.listAll(HOLD_LIST);
  const kept = await ctx.getMany(holds, players);
  return players.flatMap((player, index) =>
    Object.entries(kept[index] ?? {}).map(([game, amount]) => ({ player, game, amount })),
  );
}

/** A stake that is still in play stays put, and the vault pays back only from what is free. */
export async function checkReversal(ctx: QueryContext, entry: Entry): Promise<void> {
  const { source, target, amount } = entry;
  if (target !== VAULT) return;
  if (source !== MINT && (await ctx.get(holds, idOf(source)))) {
    throw new Refusal("stake_in_play", { player: (await ctx.subject(source)).name });
  }
  const { free } = await vaultOf(ctx);
  if (free < amount) throw new Refusal("vault_cannot_repay", { free, amount });
}
