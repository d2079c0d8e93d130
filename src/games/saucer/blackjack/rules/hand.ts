import { between, ok, refuse, type Random, type Result } from "guildhall/rules";

const RANKS = "A23456789TJQK";
/** Each card is a rank and a suit, such as `AS` or `TD`. */
export const DECK: readonly string[] = [..."SHDC"].flatMap((suit) =>
  [...RANKS].map((rank) => rank + suit),
);

export const ACTIONS = ["hit", "stand", "double"] as const;
export type Action = (typeof ACTIONS)[number];

export const ENDINGS = [
  "natural",
  "win",
  "dealer_bust",
  "push",
  "lose",
  "bust",
  "dealer_natural",
] as const;
export type Ending = (typeof ENDINGS)[number];

export interface House {
  readonly decks: number;
  /** What a natural wins, in wagers. */
  readonly naturalPays: number;
}

export interface Hand {
  readonly player: readonly string[];
  /** The second is the hole card. */
  readonly dealer: readonly string[];
  readonly doubled: boolean;
  /** Absent while the hand is open. */
  readonly ending?: Ending;
}

export const pointsOf = (card: string): number => Math.min(RANKS.indexOf(card.charAt(0)) + 1, 10);

/** A total is soft while an ace in it counts as eleven. */
export function countOf(cards: readonly string[]): { total: number; soft: boolean } {
  const hard = cards.reduce((sum, card) => sum + pointsOf(card), 0);
  const soft = hard <= 11 && cards.some((card) => card.startsWith("A"));
  return { total: soft ? hard + 10 : hard, soft };
}

const totalOf = (cards: readonly string[]): number => countOf(cards).total;

/**
 * Draws evenly from the cards that are not on the table. That is the same as dealing from a
 * shuffled shoe, and leaves no order to store or to leak.
 */
function draw({ decks }: House, table: readonly string[], random: Random): string {
  for (;;) {
    const place = between(random, 0, decks * DECK.length - 1);
    const card = DECK[place % DECK.length] as string;
    const copiesLeft = decks - table.filter((dealt) => dealt === card).length;
    if (Math.floor(place / DECK.length) < copiesLeft) return card;
  }
}

export function deal(house: House, random: Random): Hand {
  const player: string[] = [];
  const dealer: string[] = [];
  for (const seat of [player, dealer, player, dealer]) {
    seat.push(draw(house, [...player, ...dealer], random));
  }
  const hand = { player, dealer, doubled: false };
  const [ours, theirs] = [totalOf(player) === 21, totalOf(dealer) === 21];
  if (ours) return { ...hand, ending: theirs ? "push" : "natural" };
  return theirs ? { ...hand, ending: "dealer_natural" } : hand;
}

function stand(house: House, hand: Hand, random: Random): Hand {
  const dealer = [...hand.dealer];
  while (totalOf(dealer) < 17) dealer.push(draw(house, [...hand.player, ...dealer], random));
  if (totalOf(dealer) > 21) return { ...hand, dealer, ending: "dealer_bust" };
  const lead = totalOf(hand.player) - totalOf(dealer);
  return { ...hand, dealer, ending: lead > 0 ? "win" : lead < 0 ? "lose" : "push" };
}

export const canDouble = (hand: Hand): boolean => !hand.ending && hand.player.length === 2;

export function act(house: House, hand: Hand, action: Action, random: Random): Result<Hand> {
  if (hand.ending) return refuse("stale_turn");
  if (action === "stand") return ok(stand(house, hand, random));
  if (action === "double" && !canDouble(hand)) return refuse("cannot_double");

  const player = [...hand.player, draw(house, [...hand.player, ...hand.dealer], random)];
  const drawn = { ...hand, player, doubled: action === "double" };
  if (totalOf(player) > 21) return ok({ ...drawn, ending: "bust" });
  return ok(drawn.doubled ? stand(house, drawn, random) : drawn);
}

export const stakeOf = (hand: Hand, wager: number): number => (hand.doubled ? 2 * wager : wager);

export function payoutOf(house: House, hand: Hand, wager: number): number {
  const stake = stakeOf(hand, wager);
  if (hand.ending === "natural") return stake + Math.floor(stake * house.naturalPays);
  if (hand.ending === "win" || hand.ending === "dealer_bust") return 2 * stake;
  return hand.ending === "push" ? stake : 0;
}

/** The better of a won double and a natural. */
export const riskOf = (house: House, wager: number): number =>
  Math.floor(wager * Math.max(2, house.naturalPays));
