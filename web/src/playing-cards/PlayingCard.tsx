import { useMemo, type CSSProperties, type ReactNode } from "react";
import { CLASSIC, CLASSIC_BACK, drawFace, type Front } from "../../../src/common/art/cards.ts";
import { defineExtensionPoint, inRealm, useContributions, useStrings } from "../kit/index.ts";
import { Drawing } from "./Drawing.tsx";
import { useEquipped } from "./equipped.ts";
import { strings } from "./strings.ts";
import "./playing-card.css";

const BOX = "0 0 100 140";

/** Backs (SVG markup) and fronts, by the id of the item in the slot `card_back` or `card_front`. */
export const cardSkins = defineExtensionPoint<{
  backs?: ReadonlyMap<string, string>;
  fronts?: ReadonlyMap<string, Front>;
}>();

const pictures = new Map<string, string>();

/** A back is shown as a picture, since a table has dozens and each is a hundred shapes. */
function pictureOf(markup: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${BOX}">${markup}</svg>`;
  const url =
    pictures.get(markup) ?? URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  pictures.set(markup, url);
  return url;
}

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
  const skin = useContributions(cardSkins, { closed: true }).find(({ backs }) => backs?.has(id));
  const markup = id === "back_classic" ? CLASSIC_BACK : skin?.backs?.get(id);
  const picture = markup ? pictureOf(markup) : inRealm(`/v1/items/${id}/art.svg`);
  const style = { backgroundImage: `url("${picture}")` };
  return <span className="playing-card-back" data-item={id} style={style} />;
}

/** In the player's own front. */
export function CardFace({ card }: { card: string }): ReactNode {
  const id = useEquipped("card_front") ?? "";
  const skin = useContributions(cardSkins, { closed: true }).find(({ fronts }) => fronts?.has(id));
  const front = skin?.fronts?.get(id) ?? CLASSIC;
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
