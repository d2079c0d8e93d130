import { useState, type ReactNode } from "react";
import { Bundle, Button, Empty, Loaded, PageHeader, Panel, tint, useAll } from "guildhall/web";
import { useBundleLook, useMe, useStrings, useTranslator } from "guildhall/web";
import { Chests } from "../../shop/web/api.ts";
import { OfferDialog } from "./OfferDialog.tsx";
import { OfferPicture, OfferTerms, TimeLeft } from "./parts.tsx";
import { isEmpty, useOffers, type Offer } from "./reads.ts";
import { strings } from "./strings.ts";
import "./offers.css";

export default function Offers(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const offers = useOffers();
  const shops = useAll("GET /v1/shops", {});
  // The dialog outlives its offer, which a shop may put away at any moment.
  const [chosen, choose] = useState<Offer>();
  const current = offers.data?.find(({ id }) => id === chosen?.id) ?? chosen;

  const cards = (some: Offer[]): ReactNode => (
    <ul className="offers-grid">
      {some.map((offer) => (
        <Card key={offer.id} offer={offer} onChoose={() => choose(offer)} />
      ))}
    </ul>
  );

  function sections(all: Offer[], rotating: NonNullable<typeof shops.data>): ReactNode {
    if (all.length === 0) return <Empty icon="spider-web" title={words.say("offers.none")} />;
    const others = all
      .filter(({ id }) => !rotating.some((shop) => shop.offers.includes(id)))
      .sort((a, b) => Number(isEmpty(b.cost)) - Number(isEmpty(a.cost)));
    return (
      <>
        <Ingredients offers={all} />
        {rotating.map(({ id, name, icon, endsAt, offers: picked }) => (
          <Panel
            key={id}
            title={name}
            icon={icon}
            action={<TimeLeft say="rotates" until={endsAt} />}
            className="offers-shop"
          >
            {cards(all.filter((offer) => picked.includes(offer.id)))}
          </Panel>
        ))}
        {others.length > 0 && (
          <Panel title={t.say(rotating.length > 0 ? "others" : "title")} icon="trade">
            {cards(others)}
          </Panel>
        )}
      </>
    );
  }

  return (
    <>
      <PageHeader icon="trade" title={t.say("title")} subtitle={t.say("subtitle")} />
      <Chests />
      <Loaded of={offers}>
        {(all) => <Loaded of={shops}>{(rotating) => sections(all, rotating)}</Loaded>}
      </Loaded>
      {current && <OfferDialog offer={current} onClose={() => choose(undefined)} />}
    </>
  );
}

/** How many the player holds of each consumable that an offer costs. The top bar has the money. */
function Ingredients({ offers }: { offers: Offer[] }): ReactNode {
  const t = useStrings(strings);
  const held = Object.entries(useMe().stock).filter(
    ([id, count]) => count > 0 && offers.some(({ cost }) => id in cost),
  );
  if (held.length === 0) return null;
  return (
    <div className="row offers-held">
      <span className="dim">{t.say("youHave")}</span>
      <Bundle of={Object.fromEntries(held)} />
    </div>
  );
}

function Card({ offer, onChoose }: { offer: Offer; onChoose: () => void }): ReactNode {
  const t = useTranslator();
  const { name, description, gives, cost, sale, status, lacking } = offer;
  const look = useBundleLook(gives);
  const isJustItsName = Object.keys(gives).length === 1 && look?.name === name && look.max === 1;
  return (
    <li className="offers-card" data-status={status} style={tint(look?.color)}>
      {sale && (
        <span className="offers-sale">{t.say("offers.sale", { percent: sale.percent })}</span>
      )}
      <OfferPicture offer={offer} />
      <h3>{name}</h3>
      {description && <small className="dim">{description}</small>}
      {!isJustItsName && <Bundle of={gives} />}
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
