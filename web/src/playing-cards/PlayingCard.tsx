import type { CSSProperties, ReactNode } from "react";
import { Icon, useStrings } from "../kit/index.ts";
import { COURT_ICONS, PIPS, SUIT_PATHS } from "./faces.ts";
import { strings } from "./strings.ts";
import "./playing-card.css";

interface PlayingCardProps {
  /** A rank and a suit, such as `AS` or `TD`. Without one it lies face down; given one, it turns. */
  card?: string;
  className?: string;
  /** May set `--card-width`, `--card-paper`, `--card-red`, `--card-black` and `--card-back`. */
  style?: CSSProperties;
}

/** Puts a card in words, such as "Ten of diamonds". */
export function useCardName(): (card: string | undefined) => string {
  const t = useStrings(strings);
  return (card) =>
    card ? t.say("card", { rank: card.charAt(0), suit: card.charAt(1) }) : t.say("faceDown");
}

function Pip(props: { suit: string; x: number; y: number; size: number }): ReactNode {
  const { suit, x, y, size } = props;
  const place = `translate(${x} ${y}) rotate(${y > 70 ? 180 : 0}) scale(${size / 20})`;
  return <path d={SUIT_PATHS[suit]} transform={place} />;
}

function Face({ card }: { card: string }): ReactNode {
  const [rank, suit] = [card.charAt(0), card.charAt(1)];
  const court = COURT_ICONS[rank];
  return (
    <span className="playing-card-face" data-red={suit === "H" || suit === "D"}>
      <svg viewBox="0 0 100 140" aria-hidden>
        {[0, 180].map((turn) => (
          <g key={turn} transform={`rotate(${turn} 50 70)`}>
            <text x={15} y={25}>
              {rank === "T" ? "10" : rank}
            </text>
            <Pip suit={suit} x={15} y={38} size={16} />
          </g>
        ))}
        {court && <rect x={28} y={30} width={44} height={80} rx={5} />}
        {PIPS[rank]?.map(([x, y], index) => (
          <Pip key={index} suit={suit} x={x} y={y} size={rank === "A" ? 44 : 17} />
        ))}
      </svg>
      {court && <Icon name={court} />}
    </span>
  );
}

export function PlayingCard({ card, className = "", style }: PlayingCardProps): ReactNode {
  const nameOf = useCardName();
  return (
    <span
      className={`playing-card ${className}`}
      style={style}
      role="img"
      aria-label={nameOf(card)}
    >
      <span className="playing-card-sides" data-up={card !== undefined}>
        <span className="playing-card-back" />
        {card && <Face card={card} />}
      </span>
    </span>
  );
}
