import { useEffect, useRef, type KeyboardEvent, type ReactNode } from "react";
import { CardBack, CardFace, useCardName, useStrings } from "guildhall/web";
import { suitOf, type Card, type Suit } from "../../rules/cards.ts";
import { figures } from "./places.ts";
import { rowBehind } from "./rows.ts";
import { strings } from "./strings.ts";
import "./hand.css";

/** Where a card stands in one row, and in two. The style sheet chooses by the table's width. */
function spotOf<T>(card: T, hand: readonly T[], behind: readonly T[]): Record<string, number> {
  const row = hand.filter((each) => behind.includes(each) === behind.includes(card));
  const index = hand.indexOf(card);
  return {
    index,
    along: index - (hand.length - 1) / 2,
    column: row.indexOf(card) - (row.length - 1) / 2,
    columns: row.length,
    behind: Number(behind.includes(card)),
  };
}

interface HandProps {
  cards: Card[];
  /** How many lie face down, for the hakem's partner. */
  unseen: number;
  trump: Suit | null;
  /** Empty unless a card can be played or discarded now. */
  legal: Card[];
  raised: Card[];
  onChoose: (card: Card, byKey: boolean) => void;
}

export function Hand({ cards, unseen, trump, legal, raised, onChoose }: HandProps): ReactNode {
  const t = useStrings(strings);
  const nameOf = useCardName();
  const row = useRef<HTMLDivElement>(null);
  const isTurn = legal.length > 0;
  const behind = rowBehind(cards);
  const backs = Array.from({ length: unseen }, (_, index) => index);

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
      {backs.map((index) => (
        <span key={index} style={figures(spotOf(index, backs, []))}>
          <CardBack />
        </span>
      ))}
      {cards.map((card) => (
        <button
          key={card}
          type="button"
          style={figures(spotOf(card, cards, behind))}
          data-card={card}
          data-trump={suitOf(card) === trump}
          tabIndex={card === (legal[0] ?? cards[0]) ? 0 : -1}
          aria-pressed={raised.includes(card) || undefined}
          aria-disabled={!legal.includes(card)}
          onClick={({ detail }) => onChoose(card, detail === 0)}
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
