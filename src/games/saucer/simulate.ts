import { between, chance, pick, settingsOf } from "guildhall/sdk";
import type { GameReturn, Habit, SimulatedPlayer, SimulationContext } from "guildhall/sdk";
import { COOKIES } from "./cookies/index.ts";
import { bestMove } from "./blackjack/strategy.ts";
import { BETS } from "./roulette/rules/wheel.ts";
import { saucerSettings } from "./settings.ts";

const GAMES = ["slots", "roulette", "blackjack"] as const;
type Game = (typeof GAMES)[number];

type Settled = { game: string } & Record<"payout" | "gain" | "loss", number>;

const RUN_IT_BACK_CHANCE = 0.6;
const ALL_IN_CHANCE = 0.01;
/** A careful player takes no preset above this share of their cookies. */
const CAREFUL_SHARE = 0.2;

/** The sums from which a game's return, and its 95% interval, are worked out. */
class Wagers {
  #plays = 0;
  #in = 0;
  #out = 0;
  #inSquares = 0;
  #outSquares = 0;
  #products = 0;

  add(staked: number, payout: number): void {
    this.#plays++;
    this.#in += staked;
    this.#out += payout;
    this.#inSquares += staked ** 2;
    this.#outSquares += payout ** 2;
    this.#products += staked * payout;
  }

  read(name: string): GameReturn {
    const [plays, paidIn, paidOut] = [this.#plays, this.#in, this.#out];
    const ratio = paidOut / paidIn;
    const residue = this.#outSquares - 2 * ratio * this.#products + ratio ** 2 * this.#inSquares;
    const margin = (1.96 * Math.sqrt(Math.max(0, residue))) / paidIn;
    return { name, currency: COOKIES, plays, paidIn, paidOut, margin };
  }
}

export function simulate({ attempt, totals, content, random }: SimulationContext): Habit {
  const games = GAMES.filter((game) => content.features.some(({ id }) => id === game));
  const heldBy = (player: SimulatedPlayer): number => totals.balance(player.key, COOKIES);

  function chooseWager(player: SimulatedPlayer): number {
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
    player: SimulatedPlayer,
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

  // Every game has a category of its own, a plugin's too.
  const tables = [...content.categories.values()].map(({ id, name }) => ({
    id,
    name: name.en,
    wagers: new Wagers(),
  }));

  return {
    flows: Object.fromEntries(
      tables.flatMap(({ id, name }) =>
        [`wager:${id}`, `payout:${id}`].map((reason) => [reason, `${name}, net`]),
      ),
    ),
    on: {
      // `staked` leaves out bets that cancel each other, which a return must count.
      round_settled: ({ game, payout, gain, loss }: Settled) =>
        tables.find(({ id }) => id === game)?.wagers.add(payout - gain + loss, payout),
    },
    returns: () => tables.map(({ name, wagers }) => wagers.read(name)),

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
