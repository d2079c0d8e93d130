import { useEffect, useRef, type KeyboardEvent, type ReactNode } from "react";
import { CardBack, CardFace, useCardName, useStrings } from "guildhall/web";
import { suitOf, type Card, type Suit } from "../../rules/cards.ts";
import { figures } from "./places.ts";
import { strings } from "./strings.ts";
import "./hand.css";

/** On a phone a row holds this many, which leaves each card 44 px to be tapped on. */
const NARROW_ROW = 7;

/** Where a card stands in one row, and in two. The style sheet chooses by the table's width. */
function spotOf(index: number, count: number): Record<string, number> {
  const behind = count > NARROW_ROW ? Math.floor(count / 2) : 0;
  const front = count - behind;
  const [column, columns] = index < behind ? [index, behind] : [index - behind, front];
  return {
    index,
    along: index - (count - 1) / 2,
    column: column - (columns - 1) / 2,
    behind: Number(index < behind),
  };
}

interface HandProps {
  cards: Card[];
  /** How many lie face down, for the hakem's partner. */
  unseen: number;
  trump: Suit | null;
  /** Empty unless a card can be played now. */
  legal: Card[];
  onChoose: (card: Card) => void;
}

export function Hand({ cards, unseen, trump, legal, onChoose }: HandProps): ReactNode {
  const t = useStrings(strings);
  const nameOf = useCardName();
  const row = useRef<HTMLDivElement>(null);
  const isTurn = legal.length > 0;

  // A played card takes the focus away with it.
  useEffect(() => {
    const { activeElement, body } = document;
    if (!isTurn || (activeElement !== body && !row.current?.contains(activeElement))) return;
    row.current
      ?.querySelector<HTMLElement>("[aria-disabled=false]")
      ?.focus({ preventScroll: true });
  }, [isTurn]);

  function move(event: KeyboardEvent<HTMLElement>): void {
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons.at(to % buttons.length)?.focus();
  }

  return (
    <div
      ref={row}
      className="hokm-hand"
      role="toolbar"
      aria-label={t.say("hand")}
      data-turn={isTurn}
      onKeyDown={move}
    >
      {Array.from({ length: unseen }, (_, index) => (
        <span key={index} style={figures(spotOf(index, unseen))}>
          <CardBack />
        </span>
      ))}
      {cards.map((card, index) => (
        <button
          key={card}
          type="button"
          style={figures(spotOf(index, cards.length))}
          data-card={card}
          data-trump={suitOf(card) === trump}
          tabIndex={card === (legal[0] ?? cards[0]) ? 0 : -1}

          aria-disabled={!legal.includes(card)}
          onClick={() => onChoose(card)}
        >
          <CardFace card={card} />
          <span className="visually-hidden">
            {suitOf(card) === trump ? t.say("trumpCard", { card: nameOf(card) }) : nameOf(card)}
          </span>
        </button>
      ))}
    </div>
  );
}
