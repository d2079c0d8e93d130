import { chance, pick, type DemoPlayer, type DemoScript } from "guildhall/sdk";
import { NUMBERS } from "./roulette/rules/wheel.ts";

async function playBlackjack(bot: DemoPlayer, wager: number): Promise<void> {
  const dealt = await bot.attempt("POST /v1/players/{id}/blackjack", { wager });
  if (dealt?.result.status !== "open") return;
  const { id: hand, turn } = dealt.result;
  await bot.attempt("POST /v1/players/{id}/blackjack/{hand}", { hand, turn, action: "stand" });
}

export const demo: DemoScript = {
  settings: {
    cookies: {
      newcomerSeconds: 0,
      bakery: { cooldownSeconds: 10 },
      steal: { cooldownSeconds: 20, shieldSeconds: 20, optOutSeconds: 20 },
      heist: { cooldownSeconds: 20 },
    },
  },

  async play(bot, { bots, random }) {
    const wager = pick(random, [50, 100, 500]);
    const game = pick(random, ["slots", "slots", "roulette", "blackjack"]);
    const bet = pick(random, ["red", "black", "odd", "even"] as const);
    if (game === "slots") await bot.attempt("POST /v1/players/{id}/slots", { wager });
    const bets = [
      { on: bet, wager },
      { on: pick(random, NUMBERS), wager: 10 },
    ];
    if (game === "roulette") await bot.attempt("POST /v1/players/{id}/roulette/spins", { bets });
    if (game === "blackjack") await playBlackjack(bot, wager);
    if (!chance(random, 0.2)) return;

    const [to, target] = [pick(random, bots).id, pick(random, bots).id];
    await bot.attempt("POST /v1/players/{id}/bakery", {});
    await bot.attempt("POST /v1/players/{id}/heists", { approach: "sneak" });
    await bot.attempt("POST /v1/players/{id}/transfers", {
      to,
      currency: "cookies",
      amount: 100,
    });
    if (target !== bot.id) await bot.attempt("POST /v1/players/{id}/thefts", { target });
  },
};
