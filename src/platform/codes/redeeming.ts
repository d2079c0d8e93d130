// A refusal rolls its command back. So the command counts a wrong code and succeeds, and its caller refuses.
import { command, effect, HOUR, Refusal, schemas, waitUntil, z } from "guildhall/sdk";
import type { CommandContext, EffectContext, Envelope } from "guildhall/sdk";
import { isEstablished, kindOfPart } from "../../engine/index.ts";
import { keyOf } from "./rules/matching.ts";
import { codeSettings } from "./settings.ts";
import { CODE_LIMIT } from "./staff.ts";
import { codes, NEWCOMERS, redemptions, statusOf, wrongGuesses, type Code } from "./state.ts";

const Typed = z.strictObject({ code: schemas.line(CODE_LIMIT * 2) });
const Gained = z.object({ gained: schemas.Amounts });

/** Refuses, whether the code is right or not, once too many were wrong. Returns a way to count one. */
async function allowGuess(ctx: CommandContext): Promise<() => void> {
  const { wrongPerPlayer, wrongFromNewcomers } = ctx.settings(codeSettings);
  const limits = new Map([[ctx.player, wrongPerPlayer]]);
  if (!(await isEstablished(ctx, ctx.player))) limits.set(NEWCOMERS, wrongFromNewcomers);

  const counted = new Map<string, { since: number; count: number }>();
  for (const [id, limit] of limits) {
    const last = await ctx.get(wrongGuesses, id);
    const isRunning = last && ctx.now < last.since + HOUR;
    const { since, count } = isRunning ? last : { since: ctx.now, count: 0 };
    if (count >= limit) {
      throw new Refusal("rate_limited", { of: "code", ...waitUntil(since + HOUR, ctx.now) });
    }
    counted.set(id, { since, count: count + 1 });
  }
  return () => counted.forEach((guesses, id) => ctx.put(wrongGuesses, id, guesses));
}

async function pay(ctx: CommandContext, code: Code): Promise<Record<string, number>> {
  const redeemed = (await ctx.get(redemptions, ctx.player)) ?? [];
  if (redeemed.includes(code.id)) throw new Refusal("already_claimed", { of: "code" });
  const status = statusOf(code, ctx.now);
  if (status === "used_up") throw new Refusal("sold_out", { of: "code" });
  if (status !== "open") throw new Refusal("code_expired");
  const gone = Object.keys(code.gives).find((part) => !kindOfPart(ctx.content, part));
  if (gone) throw new Refusal("code_outdated", { id: gone });

  ctx.put(redemptions, ctx.player, [...redeemed, code.id]);
  ctx.put(codes, keyOf(code.code), { ...code, used: code.used + 1 });
  return ctx.give(code.gives, { reason: `code:${code.id}` });
}

export const tryCode = command({
  name: "try_code",
  summary: "Pays a code, or counts a wrong guess and gains null.",
  route: undefined,
  access: "self",
  input: Typed,
  result: z.object({ gained: schemas.Amounts.nullable() }),
  uses: [redemptions, wrongGuesses],
  async run(ctx, { code: typed }) {
    const countWrong = await allowGuess(ctx);
    const code = await ctx.get(codes, keyOf(typed));
    if (!code) countWrong();
    return { gained: code ? await pay(ctx, code) : null };
  },
});

export async function redeem(
  ctx: Pick<EffectContext, "call">,
  code: string,
): Promise<Envelope<z.output<typeof Gained>>> {
  const reply = await ctx.call(tryCode, { code });
  const { gained } = reply.result;
  if (!gained) throw new Refusal("unknown_code");
  return { ...reply, result: { gained } };
}

export const redeemCode = effect({
  name: "redeem_code",
  summary: "Pays a code's bundle, once for each player. Case, spaces and dashes don't matter.",
  route: "POST /v1/players/{id}/redemptions",
  access: "self",
  input: Typed,
  result: z.object({ result: Gained, balances: schemas.Amounts, unlocked: z.array(z.string()) }),
  run: (ctx, { code }) => redeem(ctx, code),
});
