import { chance, pick } from "guildhall/sdk";
import type { Act, Actor } from "../../adapters/cli/demo/act.ts";

async function playBlackjack(actor: Actor, wager: number): Promise<void> {
  const dealt = await actor.attempt("POST /v1/players/{id}/blackjack", { wager });
  if (dealt?.result.status !== "open") return;
  const { id: hand, turn } = dealt.result;
  await actor.attempt("POST /v1/players/{id}/blackjack/{hand}", { hand, turn, action: "stand" });
}

export const saucer: Act = {
  settings: {
    cookies: {
      newcomerSeconds: 0,
      bakery: { cooldownSeconds: 10 },
      steal: { cooldownSeconds: 20, shieldSeconds: 20, optOutSeconds: 20 },
      heist: { cooldownSeconds: 20 },
    },
  },

  async play(actor, { cast, random }) {
    const wager = pick(random, [50, 100, 500]);
    const game = pick(random, ["slots", "slots", "roulette", "blackjack"]);
    const bet = pick(random, ["red", "black", "odd", "even"] as const);
    if (game === "slots") await actor.attempt("POST /v1/players/{id}/slots", { wager });
    if (game === "roulette") await actor.attempt("POST /v1/players/{id}/roulette", { wager, bet });
    if (game === "blackjack") await playBlackjack(actor, wager);
    if (!chance(random, 0.2)) return;

    const [to, target] = [pick(random, cast).id, pick(random, cast).id];
    await actor.attempt("POST /v1/players/{id}/bakery", {});
    await actor.attempt("POST /v1/players/{id}/heists", { approach: "sneak" });
    await actor.attempt("POST /v1/players/{id}/transfers", {
      to,
      currency: "cookies",
      amount: 100,
    });
    if (target !== actor.id) await actor.attempt("POST /v1/players/{id}/thefts", { target });
  },
};
