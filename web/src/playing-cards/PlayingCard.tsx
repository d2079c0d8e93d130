import { useMemo, type CSSProperties, type ReactNode } from "react";
import { BACKS } from "../../../src/games/hokm/cosmetics/rules/backs.ts";
import { FRONTS } from "../../../src/games/hokm/cosmetics/rules/fronts.ts";
import { CLASSIC, drawFace } from "guildhall/art";
import { inRealm, useStrings } from "../kit/index.ts";
import { Drawing } from "./Drawing.tsx";
import { useEquipped } from "./equipped.ts";
import { strings } from "./strings.ts";
import "./playing-card.css";

const BOX = "0 0 100 140";

/** As pictures, since a table shows dozens of backs and each is a hundred shapes. */
const BACK_PICTURES = new Map(
  [...BACKS].map(([id, markup]) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${BOX}">${markup}</svg>`;
    return [id, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }))];
  }),
);

/** Puts a card in words, such as "Ten of diamonds". */
export function useCardName(): (card: string | undefined) => string {
  const t = useStrings(strings);
  return (card) =>
    card ? t.say("card", { rank: card.charAt(0), suit: card.charAt(1) }) : t.say("faceDown");
}

/** The player's own back, unless `item` is someone else's. A maker's back is its item's art. */
export function CardBack({ item }: { item?: string | null }): ReactNode {
  const own = useEquipped("card_back");
  const id = item ?? own ?? "back_classic";
  const picture = BACK_PICTURES.get(id) ?? inRealm(`/v1/items/${id}/art.svg`);
  const style = { backgroundImage: `url("${picture}")` };
  return <span className="playing-card-back" data-item={id} style={style} />;
}

/** In the player's own front. */
export function CardFace({ card }: { card: string }): ReactNode {
  const front = FRONTS.get(useEquipped("card_front") ?? "") ?? CLASSIC;
  const markup = useMemo(() => drawFace(card, front), [card, front]);
  return <Drawing className="playing-card-face" markup={markup} box={BOX} />;
}

interface PlayingCardProps {
  /** A rank and a suit, such as `AS` or `TD`. Without one it lies face down; given one, it turns. */
  card?: string;
  className?: string;
  /** May set `--card-width`. */
  style?: CSSProperties;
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
        <CardBack />
        {card && <CardFace card={card} />}
      </span>
    </span>
  );
}
