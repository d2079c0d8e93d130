// A hand as a picture, for chat. It is shown small, so each card has one large rank and one suit.
import { CLASSIC, CLASSIC_BACK, isRed, line, oval, pip, placed, PORTRAITS } from "guildhall/art";
import { effect, z } from "guildhall/sdk";
import { figures } from "./figures.ts";
import { countOf } from "./rules/hand.ts";

const [WIDTH, HEIGHT] = [640, 344];
/** Where a row's cards begin, and how far its last one may lie from its first. */
const [START, REACH] = [124, 392];
const COURT: Record<string, string> = { J: PORTRAITS.jack, Q: PORTRAITS.queen, K: PORTRAITS.king };

function drawCard(card: string): string {
  const [rank, suit] = [card.charAt(0), card.charAt(1)];
  const ink = isRed(suit) ? CLASSIC.red : CLASSIC.black;
  const court = COURT[rank];
  return [
    `<rect width="100" height="140" rx="8" fill="${CLASSIC.paper}"/>`,
    court ? placed(court, 22, 62, 0.78) : placed(pip(suit, ink), 64, 102, 2.7),
    rank === "T"
      ? placed(figures("10", ink), 29, 28, 1.55)
      : placed(figures(rank, ink), 23, 28, 1.6),
    placed(pip(suit, ink), 20, 66, 1.2),
  ].join("");
}

function drawRow(cards: string[], y: number, color: string, hidden = false): string {
  const faces = [...cards.map(drawCard), ...(hidden ? [CLASSIC_BACK] : [])];
  const step = Math.min(110, REACH / (faces.length - 1));
  const shadow = `<rect x="-3" y="1" width="104" height="143" rx="10" opacity=".35"/>`;
  const total = figures(String(countOf(cards).total), color);
  return [
    placed(oval("#07281b", 0, 0, 40) + placed(total, 0, 0, 1.6), 62, y + 70),
    ...faces.map((face, at) => placed(shadow + face, START + at * step, y)),
  ].join("");
}

const Cards = z.string().regex(/^([2-9TJQKA][SHDC]){1,22}$/, "cards such as ASTD");
const split = (cards: string): string[] => cards.match(/../g) ?? [];

export const readTable = effect({
  name: "read_blackjack_table",
  summary: "Draws the dealer's cards over the player's. A dealer with one has another face down.",
  route: "GET /v1/blackjack/table.svg",
  access: "public",
  input: z.strictObject({ dealer: Cards, player: Cards }),
  result: z.string(),
  file: { mediaType: "image/svg+xml", maxAgeSeconds: 86_400 },
  run: (_ctx, { dealer, player }) =>
    Promise.resolve(
      [
        `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}">`,
        `<rect x="3" y="3" width="${WIDTH - 6}" height="${HEIGHT - 6}" rx="22" fill="#12603f" stroke="#b98a3a" stroke-width="6"/>`,
        line("#f2b846", 2, `M24 ${HEIGHT / 2}H${WIDTH - 24}`, 0.35),
        drawRow(split(dealer), 19, "#ffffff", dealer.length === 2),
        drawRow(split(player), 185, "#ffd75e"),
        "</svg>",
      ].join(""),
    ),
});

export const tablePath = (hand: { dealer: string[]; player: string[] }): string =>
  `/v1/blackjack/table.svg?dealer=${hand.dealer.join("")}&player=${hand.player.join("")}`;
