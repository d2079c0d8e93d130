import type { ReactNode } from "react";
import { Bundle, BundleOdds, BundlePicture, Button, Icon, Tag, tint } from "guildhall/web";
import { useMe, useRealm, useStrings } from "guildhall/web";
import { GoodsLabel, usePrice, type Order, type Product } from "./goods.tsx";
import { strings } from "./strings.ts";
import { LARGEST, Treasure } from "./Treasure.tsx";

/** A product at one provider's price. */
export type Offer = Product & { charge: Order["charge"] };

interface OffersProps {
  offers: Offer[];
  leavingFor: string | undefined;
  onBuy: (product: string) => unknown;
}

export function Offers({ offers, leavingFor, onBuy }: OffersProps): ReactNode {
  const t = useStrings(strings);
  const priceOf = usePrice();
  const { currencies } = useRealm();
  const { proUntil } = useMe();

  const buyButton = ({ id, name, charge }: Offer): ReactNode => (
    <Button
      variant="primary"
      pending={leavingFor === id}
      aria-label={t.say("buy", { name, price: priceOf(charge) })}
      onClick={() => onBuy(id)}
    >
      <bdi>{priceOf(charge)}</bdi>
    </Button>
  );

  const plans = offers
    .filter(({ gives }) => "proDays" in gives)
    .map((offer) => (
      <section key={offer.id} className="packs-plan">
        <Treasure goods={offer.gives} size={LARGEST} />
        <div>
          <h2 className="gilded">{offer.name}</h2>
          <strong>
            <GoodsLabel goods={offer.gives} />
          </strong>
          <p>{proUntil ? t.say("proUntil", { date: t.date(proUntil) }) : t.say("proText")}</p>
        </div>
        {buyButton(offer)}
      </section>
    ));

  // The odds stand open above the button, so nobody pays for a roll without them.
  const bundles = offers.map(
    (offer) =>
      offer.bundle && (
        <section key={offer.id} className="packs-bundle">
          <header>
            <BundlePicture of={offer.bundle} size={72} />
            <div>
              <h2 className="gilded">{offer.name}</h2>
              <Bundle of={offer.bundle} />
            </div>
          </header>
          <BundleOdds of={offer.bundle} />
          {buyButton(offer)}
        </section>
      ),
  );

  const shelves = currencies.map(({ id, name, icon, color }) => {
    const packs = offers
      .flatMap((offer) =>
        !offer.bundle && "currency" in offer.gives && offer.gives.currency === id
          ? { ...offer, rate: offer.gives.amount / offer.charge.amount }
          : [],
      )
      .sort((a, b) => a.charge.amount - b.charge.amount);
    if (packs.length === 0) return null;
    const best = Math.max(...packs.map(({ rate }) => rate));
    return (
      <section key={id} className="packs-shelf" style={tint(color)}>
        <h2>
          <Icon name={icon} /> {name}
        </h2>
        <ul>
          {packs.map((pack, index) => {
            const bonus = Math.floor((pack.rate / (packs[0] ?? pack).rate - 1) * 100) / 100;
            const isBest = bonus > 0 && pack.rate === best;
            const size = Math.round((index * LARGEST) / Math.max(packs.length - 1, 1));
            return (
              <li key={pack.id} className="packs-card" data-best={isBest}>
                {isBest && <b>{t.say("best")}</b>}
                <Treasure goods={pack.gives} size={size} />
                <h3>{pack.name}</h3>
                <GoodsLabel goods={pack.gives} />
                <p>{bonus > 0 && <Tag>{t.say("more", { share: t.percent(bonus) })}</Tag>}</p>
                {buyButton(pack)}
              </li>
            );
          })}
        </ul>
      </section>
    );
  });
  return [...bundles, ...shelves, ...plans];
}
