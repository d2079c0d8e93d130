import { between, chance, pick, settingsOf } from "guildhall/sdk";
import { COOKIES } from "./cookies/index.ts";
import { bestMove } from "./blackjack/strategy.ts";
import { BETS } from "./roulette/rules.ts";
import { saucerSettings } from "./settings.ts";
import type { Habit, Player, Stage } from "../../simulator/stage.ts";

const GAMES = ["slots", "roulette", "blackjack"] as const;
type Game = (typeof GAMES)[number];

const RUN_IT_BACK_CHANCE = 0.6;
const ALL_IN_CHANCE = 0.01;
/** A careful player takes no preset above this share of their cookies. */
const CAREFUL_SHARE = 0.2;

export function saucer({ attempt, books, content, random }: Stage): Habit {
  const games = GAMES.filter((game) => content.features.some(({ id }) => id === game));
  const heldBy = (player: Player): number => books.balance(player.key, COOKIES);

  function chooseWager(player: Player): number {
    const { presets, leastWager } = settingsOf(content, saucerSettings);
    const held = heldBy(player);
    // Only a high roller stakes everything once it is more than the largest preset.
    const dares = player.highRoller || held <= Math.max(...presets);
    if (dares && chance(random, ALL_IN_CHANCE)) return Math.max(leastWager, held);
    const liked = player.highRoller
      ? [Math.floor((held * between(random, 1, 10)) / 100)]
      : presets.filter((preset) => preset <= held * CAREFUL_SHARE);
    return Math.max(leastWager, liked.length > 0 ? pick(random, liked) : 0);
  }

  /** Plays a fresh wager, or runs a round back, to its end. Returns the round's id. */
  async function playRound(
    player: Player,
    game: Game,
    order: { wager: number } | { round: number },
  ): Promise<number | undefined> {
    let reply;
    if ("round" in order) {
      reply = await attempt(player, `POST /v1/players/{id}/${game}/replays`, order);
    } else if (game === "roulette") {
      const bet = pick(random, BETS);
      reply = await attempt(player, "POST /v1/players/{id}/roulette", { ...order, bet });
    } else reply = await attempt(player, `POST /v1/players/{id}/${game}`, order);

    let round = reply?.result;
    while (round && "status" in round && round.status === "open") {
      const hand = { player: round.player, dealer: round.dealer, doubled: false };
      const action = bestMove(hand, heldBy(player) >= round.wager);
      const move = { hand: round.id, turn: round.turn, action };
      round = (await attempt(player, "POST /v1/players/{id}/blackjack/{hand}", move))?.result;
    }
    return round?.round;
  }

  return {
    async *play({ player, turns }) {
      if (games.length === 0) return;
      const game = pick(random, games);
      let wager = 0;
      let round: number | undefined;
      for (let turn = 0; turn < turns; turn++) {
        if (heldBy(player) < wager || !chance(random, RUN_IT_BACK_CHANCE)) round = undefined;
        if (round === undefined) wager = chooseWager(player);
        if (heldBy(player) < wager) return;
        round = await playRound(player, game, round === undefined ? { wager } : { round });
        yield;
      }
    },
  };
}
