// Measures the Saucer's returns and the vault's health, on the production rules and figures.
// Run: npx tsx bench/saucer.ts [blackjack hands]. docs/contributors/games.md explains the method.
import { between, chance, compileContent, pick, seededRandom } from "../src/engine/index.ts";
import { settingsOf, unwrap, type Random } from "../src/engine/index.ts";
import { APPROACHES, attemptHeist, planHeist } from "../src/games/saucer/cookies/rules/heist.ts";
import type { Approach } from "../src/games/saucer/cookies/rules/heist.ts";
import { bake, recoveryOf, vaultsPart } from "../src/games/saucer/cookies/rules/rewards.ts";
import { attemptTheft } from "../src/games/saucer/cookies/rules/theft.ts";
import { cookieSettings } from "../src/games/saucer/cookies/settings.ts";
import { builtInFeatures } from "../src/features.ts";
import * as blackjack from "../src/games/saucer/blackjack/rules/hand.ts";
import { blackjackSettings } from "../src/games/saucer/blackjack/settings.ts";
import { bestMove } from "../src/games/saucer/blackjack/strategy.ts";
import * as roulette from "../src/games/saucer/roulette/rules/wheel.ts";
import { rouletteSettings } from "../src/games/saucer/roulette/settings.ts";
import { largestWager, withinLimit, type Risk } from "../src/games/saucer/rules/wagers.ts";
import { saucerSettings } from "../src/games/saucer/settings.ts";
import * as slots from "../src/games/saucer/slots/rules.ts";
import { slotSettings } from "../src/games/saucer/slots/settings.ts";

const content = compileContent(builtInFeatures);
const cookies = settingsOf(content, cookieSettings);
const machine = settingsOf(content, slotSettings);
const house = settingsOf(content, blackjackSettings);
const { pays } = settingsOf(content, rouletteSettings);
const { leastWager, presets, vaultLimit } = settingsOf(content, saucerSettings);
const limit = { ...vaultLimit, exempt: Math.max(leastWager, ...presets) };

const percent = (fraction: number, digits = 2): string => `${(fraction * 100).toFixed(digits)}%`;
const figure = (value: number): string => value.toLocaleString("en");

function reportSlots(): void {
  const { returned, staked } = slots.returnOf(machine);
  console.log(`Slots, table: ${returned}/${staked} = ${percent(returned / staked)}`);
  const { fullWager, most } = machine.jackpot;
  const risk = withinLimit((wager) => slots.riskOf(machine, wager), limit);
  const largest = largestWager(risk, cookies.vaultOpening, 10 ** 15);
  for (const wager of [leastWager, fullWager, largest]) {
    const full = slots.returnOf(machine, (r) => slots.payReels(machine, r, wager, most).payout);
    const share = percent(full.returned / full.staked / wager);
    console.log(`Slots, full jackpot, wager ${figure(wager)}: ${share}`);
  }
}

function reportRoulette(): void {
  const { SPOTS, WHEEL } = roulette;
  for (const bet of SPOTS) {
    const returned = WHEEL.reduce((sum, at) => sum + roulette.payoutOf(pays, bet, at, 1), 0);
    console.log(
      `Roulette, ${bet}: ${returned}/${WHEEL.length} = ${percent(returned / WHEEL.length)}`,
    );
  }
}

/** The player's gain, or as a negative number their loss. */
function playHand(wager: number, mayDouble: boolean, random: Random): number {
  let hand = blackjack.deal(house, random);
  while (!hand.ending) hand = unwrap(blackjack.act(house, hand, bestMove(hand, mayDouble), random));
  return blackjack.payoutOf(house, hand, wager) - blackjack.stakeOf(hand, wager);
}

function reportBlackjack(hands: number): void {
  const random = seededRandom(1);
  let [sum, squares] = [0, 0];
  for (let played = 0; played < hands; played++) {
    const gain = playHand(leastWager, true, random) / leastWager;
    sum += gain;
    squares += gain * gain;
  }
  const mean = sum / hands;
  const margin = 1.96 * Math.sqrt((squares / hands - mean * mean) / hands);
  const loss = `${percent(-mean, 3)} ± ${percent(margin, 3)}`;
  console.log(`Blackjack, best play, ${figure(hands)} hands: loses ${loss} (95% interval)`);
}

/** What every player does on each visit, besides collecting and any recovery. */
interface Habits {
  rounds: number;
  /** The chance of trying a heist, and of trying a theft. */
  crime: number;
  /** They pick the heist with the best expected gain, and only when it has one. */
  shrewd?: boolean;
  /** They wager 1 to 10% of their cookies, and one time in 100 all, in place of a preset. */
  highRollers?: boolean;
}

const PLAYERS = 300;
const DAYS = 90;
/** They are far enough apart for every cooldown. */
const VISITS_A_DAY = 4;
const SEEDS = 20;

/** A realm reduced to its cookies. Each round ends before the next, so nothing stays reserved. */
class Realm {
  free = cookies.vaultOpening;
  jackpot = 0;
  lowest = this.free;
  readonly players = Array.from({ length: PLAYERS }, () => ({ held: 0, recoveredOn: -1 }));
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
  }

  visit(player: Player, day: number, { rounds, crime, shrewd, highRollers }: Habits): void {
    this.#reward(player, bake(this.#random));
    if (chance(this.#random, crime)) this.#heist(player, shrewd);
    if (chance(this.#random, crime)) this.#steal(player);
    for (let round = 0; round < rounds; round++) this.#wager(player, highRollers);
    const due = recoveryOf(cookies.recover, {
      held: player.held,
      inPlay: false,
      giftWait: 0,
    });
    if (!due.ok || player.recoveredOn === day) return;
    this.#reward(player, due.value);
    player.recoveredOn = day;
  }

  #pay(player: Player, amount: number): void {
    player.held += amount;
    this.free -= amount;
    this.lowest = Math.min(this.lowest, this.free);
  }

  #reward(player: Player, amount: number): void {
    const part = vaultsPart(amount, this.free, cookies.vaultOpening);
    this.#pay(player, part);
    player.held += amount - part;
  }

  #heist(player: Player, shrewd = false): void {
    const purses = { held: player.held, free: this.free };
    const worthOf = (approach: Approach): number => {
      const { chance, loot, fine } = planHeist(cookies.heist, approach, purses);
      return chance * loot - (100 - chance) * fine;
    };
    const best = APPROACHES.reduce((a, b) => (worthOf(b) > worthOf(a) ? b : a));
    if (shrewd && worthOf(best) <= 0) return;
    const approach = shrewd ? best : pick(this.#random, APPROACHES);
    const tried = attemptHeist(cookies.heist, approach, purses, this.#random);
    if (tried.ok) this.#pay(player, tried.value.success ? tried.value.amount : -tried.value.amount);
  }

  #steal(thief: Player): void {
    const target = pick(this.#random, this.players);
    const party = { held: thief.held, optedOut: false };
    const mark = {
      held: target.held,
      optedOut: false,
      newcomer: false,
      allowance: Infinity,
      shield: 0,
    };
    const tried = attemptTheft(cookies.steal, party, mark, this.#random);
    if (!tried.ok || target === thief) return;
    const { success, amount } = tried.value;
    if (!success) return this.#pay(thief, -amount);
    target.held -= amount;
    thief.held += amount;
  }

  #wager(player: Player, highRoller = false): void {
    const random = this.#random;
    const share = chance(random, 0.01) ? 100 : between(random, 1, 10);
    const liked = highRoller ? Math.floor((player.held * share) / 100) : pick(random, presets);
    const wish = Math.min(player.held, Math.max(leastWager, liked));
    const stake = (risk: Risk, gainOf: (wager: number) => number): void => {
      const limited = withinLimit(risk, limit);
      const wager = limited(wish) <= this.free ? wish : largestWager(limited, this.free, wish);
      if (wager >= leastWager) this.#pay(player, gainOf(wager));
    };
    const game = between(random, 1, 3);
    if (game === 1) {
      stake(
        (wager) => slots.riskOf(machine, wager),
        (wager) => this.#spin(wager),
      );
    } else if (game === 2) {
      const bet = pick(random, roulette.BETS);
      stake(
        (wager) => wager * pays[bet],
        (wager) => roulette.payoutOf(pays, bet, roulette.roll(random), wager) - wager,
      );
    } else {
      stake(
        (wager) => blackjack.riskOf(house, wager),
        (wager) => playHand(wager, player.held >= 2 * wager, random),
      );
    }
  }

  #spin(wager: number): number {
    const paid = slots.payReels(machine, slots.spin(machine, this.#random), wager, this.jackpot);
    this.free -= paid.jackpot - this.jackpot;
    this.jackpot = paid.jackpot;
    return paid.payout - wager;
  }
}
type Player = Realm["players"][number];

function reportVault(name: string, habits: Habits): void {
  const lows = Array.from({ length: SEEDS }, (_, seed) => {
    const realm = new Realm(seed + 1);
    for (let visit = 0; visit < DAYS * VISITS_A_DAY; visit++) {
      const day = Math.floor(visit / VISITS_A_DAY);
      for (const player of realm.players) realm.visit(player, day, habits);
    }
    return realm.lowest;
  }).sort((a, b) => a - b);
  const [worst = 0, median = 0] = [lows[0], lows[SEEDS / 2]];
  const kept = lows.filter((low) => low >= cookies.vaultOpening / 2).length;
  console.log(
    `Vault, ${name}: lowest free ${figure(median)} (median), ${figure(worst)} (worst); ` +
      `half kept in ${kept} of ${SEEDS} runs`,
  );
}

const hands = Number(process.argv[2] ?? 10_000_000);
if (!Number.isSafeInteger(hands) || hands < 1) {
  console.error("The number of blackjack hands must be a positive whole number.");
  process.exit(2);
}
reportSlots();
reportRoulette();
reportBlackjack(hands);
reportVault("busy", { rounds: 5, crime: 0.25 });
reportVault("every heist taken", { rounds: 5, crime: 1 });
reportVault("shrewd heists, no wagers", { rounds: 0, crime: 1, shrewd: true });
reportVault("high rollers", { rounds: 5, crime: 0.25, highRollers: true });
