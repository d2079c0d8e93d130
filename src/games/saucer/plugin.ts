import { blackjack } from "./blackjack/index.ts";
import { cookies } from "./cookies/index.ts";
import { saucer as hub } from "./index.ts";
import { roulette } from "./roulette/index.ts";
import { slots } from "./slots/index.ts";
import { strike } from "./strike/index.ts";

/** @internal The hub shows its games in this order. */
export const saucer = [cookies, hub, slots, blackjack, roulette, strike] as const;

// What a maker writes a Saucer game with.
export { addToStake, defineGame, holdRound, openRound, Played } from "./index.ts";
export { settleRound, showRound, Wager } from "./index.ts";

declare module "guildhall/sdk" {
  interface Notices {
    cookies_received: { player: string; amount: number };
    cookies_robbed: { player: string; amount: number };
    jackpot_won: { player: string; amount: number };
    hand_stood: { payout: number };
    strike_begun: { encounter: string; boss: string };
    strike_ended: { encounter: string; boss: string; outcome: string };
  }
}
