import { useState, type ReactNode } from "react";
import { Bundle, Button, tint, useBundleLook, useTranslator } from "guildhall/web";
import { sayPerk } from "../rules/wording.ts";
import { OfferDialog } from "./OfferDialog.tsx";
import { OfferPicture, OfferTerms } from "./parts.tsx";
import { titleOf } from "../../shop/web/title.ts";
import { isEmpty, type Offer } from "./reads.ts";
import "./offers.css";

interface GridProps {
  offers: Offer[];
  /** Puts the cards in their frame. */
  children: (grid: ReactNode) => ReactNode;
}

export function OfferGrid({ offers, children }: GridProps): ReactNode {
  // The dialog outlives its offer, which a shop may put away at any moment.
  const [chosen, choose] = useState<Offer>();
  const current = offers.find(({ id }) => id === chosen?.id) ?? chosen;
  return (
    <>
      {children(
        <ul className="offers-grid">
          {offers.map((offer) => (
            <Card key={offer.id} offer={offer} onChoose={() => choose(offer)} />
          ))}
        </ul>,
      )}
      {current && <OfferDialog offer={current} onClose={() => choose(undefined)} />}
    </>
  );
}

function Card({ offer, onChoose }: { offer: Offer; onChoose: () => void }): ReactNode {
  const t = useTranslator();
  const { name, description, gives, cost, sale, status, lacking } = offer;
  const look = useBundleLook(gives);
  const isJustItsName = Object.keys(gives).length === 1 && look?.name === name && look.max === 1;
  return (
    <li className="offers-card" data-status={status} style={tint(look?.color ?? "#f2b846")}>
      {sale && (
        <span className="offers-sale">{t.say("offers.sale", { percent: sale.percent })}</span>
      )}
      <OfferPicture offer={offer} />
      <h3 dir="auto">{titleOf(offer)}</h3>
      {description && (
        <small className="dim" dir="auto">
          {description}
        </small>
      )}
      {!isJustItsName && !isEmpty(gives) && <Bundle of={gives} />}
      {(offer.role ?? offer.prize) && <small>{sayPerk(t, offer)}</small>}
      <OfferTerms offer={offer} />
      <Button
        variant={status === "open" && isEmpty(lacking) ? "primary" : "secondary"}
        onClick={onChoose}
      >
        <span className="visually-hidden">{name}: </span>
        {status !== "open" ? (
          t.say(`offers.${status}`)
        ) : isEmpty(cost) ? (
          t.say("offers.free")
        ) : (
          <Bundle of={cost} was={sale?.was} plain />
        )}
      </Button>
    </li>
  );
}
