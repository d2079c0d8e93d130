import type { ReactNode } from "react";
import { Bundle, Empty, Loaded, PageHeader, Panel, useAll } from "guildhall/web";
import { useMe, useStrings, useTranslator } from "guildhall/web";
import { Chests } from "../../shop/web/api.ts";
import { OfferGrid } from "./OfferGrid.tsx";
import { OwnersShelf } from "./OwnersShelf.tsx";
import { TimeLeft } from "./parts.tsx";
import { isEmpty, useOffers, type Offer } from "./reads.ts";
import { strings } from "./strings.ts";
import "./offers.css";

export default function Offers(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const offers = useOffers();
  const shops = useAll("GET /v1/shops", {});
  function sections(all: Offer[], rotating: NonNullable<typeof shops.data>): ReactNode {
    if (all.length === 0) return <Empty icon="spider-web" title={words.say("offers.none")} />;
    const others = all
      .filter(({ id, byStaff }) => !byStaff && !rotating.some((shop) => shop.offers.includes(id)))
      .sort((a, b) => Number(isEmpty(b.cost)) - Number(isEmpty(a.cost)));
    return (
      <>
        <Ingredients offers={all} />
        {rotating.map(({ id, name, icon, endsAt, offers: picked }) => (
          <OfferGrid key={id} offers={all.filter((offer) => picked.includes(offer.id))}>
            {(grid) => (
              <Panel
                title={name}
                icon={icon}
                action={<TimeLeft say="rotates" until={endsAt} />}
                className="offers-shop"
              >
                {grid}
              </Panel>
            )}
          </OfferGrid>
        ))}
        <OfferGrid offers={others}>
          {(grid) =>
            others.length > 0 && (
              <Panel title={t.say(rotating.length > 0 ? "others" : "title")} icon="trade">
                {grid}
              </Panel>
            )
          }
        </OfferGrid>
      </>
    );
  }

  return (
    <>
      <PageHeader icon="trade" title={t.say("title")} subtitle={t.say("subtitle")} />
      <Chests />
      <OwnersShelf />
      <Loaded of={offers}>
        {(all) => <Loaded of={shops}>{(rotating) => sections(all, rotating)}</Loaded>}
      </Loaded>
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
