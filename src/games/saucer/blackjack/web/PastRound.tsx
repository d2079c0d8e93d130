import type { ReactNode } from "react";
import { PlayingCard, useStrings } from "guildhall/web";
import { strings } from "../../web/strings.ts";
import { countOf } from "../rules/hand.ts";
import "./shown.css";

/** The cards of a past hand, from the player's and the dealer's, as in `AS 9D / TH 7C`. */
export function PastRound({ detail }: { detail: string }): ReactNode {
  const t = useStrings(strings);
  const hands = detail.split(" / ").map((cards) => cards.split(" "));
  return (
    <span className="blackjack-shown">
      {hands.map((cards, side) => (
        <span key={side}>
          <small>
            {t.say(side === 0 ? "player" : "dealer")} <b>{t.number(countOf(cards).total)}</b>
          </small>
          <span dir="ltr">
            {cards.map((card, place) => (
              <PlayingCard key={place} card={card} />
            ))}
          </span>
        </span>
      ))}
    </span>
  );
}
