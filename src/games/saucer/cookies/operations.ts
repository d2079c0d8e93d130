import { checkCharge, command, cooldowns, idOf, playerKey, Refusal } from "guildhall/sdk";
import { schemas, unwrap, z, type QueryContext, type Reaction, type Result } from "guildhall/sdk";
import { passOn } from "../../../platform/wallet/index.ts";
import { conduct, markOf, noteConduct, refuseNewcomer, secondsLeft } from "./conduct.ts";
import { APPROACHES, attemptHeist, planHeist } from "./rules/heist.ts";
import { bake, recoveryOf } from "./rules/rewards.ts";
import { attemptTheft } from "./rules/theft.ts";
import { cookieSettings } from "./settings.ts";
import { expectMayRisk, noteLoss, ownLimits } from "./stakes.ts";
import { COOKIES, holds, moveCookies, payReward, VAULT, vaultOf } from "./vault.ts";

const Paid = z.object({ amount: z.int() });
const Attempt = z.object({
  success: z.boolean(),
  amount: z.int().describe("The loot, or else the fine."),
});

export const collect = command({
  name: "collect_cookies",
  summary: "Collects a batch of cookies from the Bakery.",
  route: "POST /v1/players/{id}/bakery",
  access: "self",
  result: Paid,
  async run(ctx) {
    await ctx.useCooldown("bakery", ctx.settings(cookieSettings).bakery.cooldownSeconds);
    const amount = bake(ctx.random);
    await payReward(ctx, amount, "bakery");
    ctx.emit("cookies_collected", { amount });
    return { amount };
  },
});

export const watchGift: Reaction = async (ctx, { subject, data }) => {
  if (data.currency !== COOKIES) return;
  await refuseNewcomer(ctx, subject);
  await noteConduct(ctx, { gaveAt: ctx.now }, idOf(subject));
  const { name } = await ctx.subject(subject);
  ctx.notify(String(data.to), "cookies_received", { player: name, amount: data.amount });
};

export const steal = command({
  name: "steal_cookies",
  summary: "Tries to steal from another player, at the risk of a fine.",
  route: "POST /v1/players/{id}/thefts",
  access: "self",
  uses: [conduct],
  input: z.strictObject({ target: schemas.PlayerId }),
  result: Attempt,
  async run(ctx, { target }) {
    const rules = ctx.settings(cookieSettings).steal;
    const mark = await markOf(ctx, target);
    if (target === ctx.player) throw new Refusal("steal_from_self");
    await refuseNewcomer(ctx);
    await ctx.useCooldown("steal", rules.cooldownSeconds);

    const thief = await markOf(ctx, ctx.player);
    const { success, amount } = unwrap(attemptTheft(rules, thief, mark, ctx.random));
    ctx.emit("theft_tried", { target, success, amount });
    if (success) {
      const from = playerKey(target);
      await passOn(ctx, { from, to: ctx.self, currency: COOKIES, amount, reason: "theft" });
      await noteConduct(ctx, { robbedAt: ctx.now }, target);
      ctx.emit("cookies_robbed", { thief: ctx.player, amount }, from);
      ctx.notify(target, "cookies_robbed", { player: (await ctx.subject()).name, amount });
    } else {
      await moveCookies(ctx, ctx.self, VAULT, amount, "fine");
    }
    return { success, amount };
  },
});

export const chooseStealing = command({
  name: "choose_stealing",
  summary: "Opts a player out of stealing and being robbed, or back in.",
  route: "PUT /v1/players/{id}/stealing",
  access: "self",
  uses: [conduct],
  input: z.strictObject({ enabled: z.boolean() }),
  async run(ctx, { enabled }) {
    const { optedOut = false } = (await ctx.get(conduct, ctx.player)) ?? {};
    if (enabled === optedOut) {
      await ctx.useCooldown("stealing", ctx.settings(cookieSettings).steal.optOutSeconds);
      await noteConduct(ctx, { optedOut: !enabled });
    }
    return {};
  },
});

export async function recoveryDue(ctx: QueryContext): Promise<Result<number>> {
  const rules = ctx.settings(cookieSettings).recover;
  const { gaveAt } = (await ctx.get(conduct, ctx.player)) ?? {};
  return recoveryOf(rules, {
    held: await ctx.balance(COOKIES),
    inPlay: (await ctx.get(holds, ctx.player)) !== undefined,
    giftWait: secondsLeft(ctx, gaveAt, rules.sinceGiftSeconds),
  });
}

/** The end of the realm's day, for a player who has recovered during it. */
export async function nextRecoveryAt(ctx: QueryContext): Promise<number | undefined> {
  const { recover: last = -Infinity } = (await ctx.subject()).used;
  return last >= ctx.today.startsAt ? ctx.today.endsAt : undefined;
}

export const recover = command({
  name: "recover_cookies",
  summary: "Tops up a bankrupt player, once a day.",
  route: "POST /v1/players/{id}/recoveries",
  access: "self",
  uses: [conduct, holds],
  result: Paid,
  async run(ctx) {
    const amount = unwrap(await recoveryDue(ctx));
    const retryAt = await nextRecoveryAt(ctx);
    if (retryAt !== undefined) throw cooldowns.refusal("recover", retryAt, ctx.now);
    // The wait goes by the calendar, so the cooldown only has to note the use.
    await ctx.useCooldown("recover", 0);
    await payReward(ctx, amount, "recovery");
    ctx.emit("cookies_recovered", { amount });
    return { amount };
  },
});

export const heist = command({
  name: "heist",
  summary: "Tries to rob the vault, at the risk of a fine.",
  route: "POST /v1/players/{id}/heists",
  access: "self",
  uses: [ownLimits],
  input: z.strictObject({ approach: z.enum(APPROACHES), maxPrice: schemas.MaxPrice }),
  result: Attempt,
  async run(ctx, { approach, maxPrice }) {
    const rules = ctx.settings(cookieSettings).heist;
    await refuseNewcomer(ctx);
    await ctx.useCooldown("heist", rules.cooldownSeconds);
    const purses = { held: await ctx.balance(COOKIES), free: (await vaultOf(ctx)).free };
    const { fine } = planHeist(rules, approach, purses);
    checkCharge({ currency: COOKIES, amount: fine }, maxPrice);
    await expectMayRisk(ctx, fine);
    const { success, amount } = unwrap(attemptHeist(rules, approach, purses, ctx.random));
    if (success) await moveCookies(ctx, VAULT, ctx.self, amount, "heist");
    else await moveCookies(ctx, ctx.self, VAULT, amount, "fine");
    await noteLoss(ctx, success ? -amount : amount);
    ctx.emit("heist_tried", { approach, success, amount });
    return { success, amount };
  },
});
