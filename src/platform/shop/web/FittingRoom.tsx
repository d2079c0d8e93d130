import { useState, type ReactNode } from "react";
import { AuraFrame, Button, defineExtensionPoint, Dialog, Icon, ItemArt } from "guildhall/web";
import { LinkButton, Money, playSound, ProfileCard, RarityTag, Tag } from "guildhall/web";
import { useCommand, useContributions, useMe, useRealm, useStrings, Warning } from "guildhall/web";
import type { Aura, Item, Label } from "guildhall/web";
import { owns, shortfall, wears, type Price } from "./ownership.ts";
import { SaleSticker } from "./Sale.tsx";
import { strings } from "./strings.ts";
import { Supply } from "./Supply.tsx";

/** The slots that change how a card looks. An item of any other is shown by itself. */
const ON_CARD = ["picture", "tier", "border", "title", "aura"];

/** Where to send a player who has too little of a currency. */
export const earningLinks = defineExtensionPoint<{
  currency: string;
  href: string;
  icon: string;
  title: Label;
}>();

export const auraOf = ({ id, slot, look }: Item): Aura | undefined =>
  slot === "aura" ? { id, ...look } : undefined;

/** Shows an item on the player's own card, sells it, and puts it on. */
export function FittingRoom({ item, onClose }: { item: Item; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  // The reply to a purchase comes sooner than the player who now owns the item.
  const [bought, setBought] = useState(false);
  const [count, setCount] = useState(1);
  const aura = auraOf(item);
  const isOwned = bought || owns(me, item);
  const onCard = ON_CARD.includes(item.slot);
  const unworn = bought ? "bought" : isOwned || item.prices.length > 0 ? "preview" : "locked";
  const status = wears(me, item) ? "wearing" : unworn;
  return (
    <Dialog title={item.name} icon={item.look.icon} onClose={onClose}>
      {onCard ? (
        <ProfileCard playerId={me.id} preview={item} compact />
      ) : (
        <div className="shop-closeup" data-small={item.gives !== undefined}>
          <ItemArt item={item.id} />
        </div>
      )}
      {aura && (
        <AuraFrame aura={aura}>
          <p className="shop-sample">
            <Icon name="high-shot" /> {t.say("sampleHunt", { player: me.name })}
          </p>
        </AuraFrame>
      )}
      <p className="row">
        <RarityTag rarity={item.rarity} />
        {item.premium && <Tag>{t.say("premium")}</Tag>}
        {!isOwned && <SaleSticker prices={item.prices} timed />}
        {item.description}
      </p>
      {item.consumable ? (
        <Supply item={item} count={count} onCount={setCount} />
      ) : (
        <p role="status" className="shop-status" data-status={status}>
          {(onCard || status !== "preview") && t.say(status)}
        </p>
      )}
      {isOwned ? (
        <Wearing item={item} onClose={onClose} />
      ) : (
        <BuyButtons item={item} count={count} onBought={() => setBought(!item.consumable)} />
      )}
    </Dialog>
  );
}

export function BuyButtons({
  item,
  count = 1,
  onBought,
}: {
  item: Item;
  count?: number;
  onBought: () => void;
}): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const inAll = (price: Price): Price => ({
    ...price,
    amount: price.amount * count,
    was: price.was && price.was * count,
  });
  const isTooDear = item.prices.every((price) => shortfall(me, inAll(price)) > 0);
  const source = useContributions(earningLinks).find(({ currency }) =>
    item.prices.some((price) => price.currency === currency),
  );
  const purchase = useCommand("POST /v1/players/{id}/purchases", {
    stale: ["GET /v1/catalog", "GET /v1/players/{id}/ledger"],
    quiet: true,
  });

  async function buy({ currency, amount }: Price): Promise<void> {
    if (!(await purchase.send({ item: item.id, currency, maxPrice: amount, count }))) return;
    playSound("coin");
    onBought();
  }

  return (
    <>
      <div className="shop-actions">
        {item.prices.map((price) => {
          const amount = shortfall(me, inAll(price));
          return (
            <div key={price.currency}>
              <Button
                variant="primary"
                disabled={amount > 0}
                pending={purchase.pending}
                onClick={() => buy(price)}
              >
                {t.say("buy")} <Money {...inAll(price)} />
              </Button>
              {amount > 0 && <small>{t.say("missing", { ...price, amount })}</small>}
            </div>
          );
        })}
      </div>
      {purchase.refusal && <Warning>{purchase.refusal}</Warning>}
      {isTooDear && source && (
        <LinkButton href={source.href} variant="ghost" icon={source.icon}>
          {t.label(source.title)}
        </LinkButton>
      )}
    </>
  );
}

function Wearing({ item, onClose }: { item: Item; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const worn = wears(useMe(), item);
  const isSettled = !useRealm().slots.find(({ id }) => id === item.slot)?.equippable || worn;
  const equip = useCommand("PUT /v1/players/{id}/equipped/{slot}", { quiet: true });
  const unequip = useCommand("DELETE /v1/players/{id}/equipped/{slot}", { quiet: true });
  const refusal = equip.refusal ?? unequip.refusal;
  const { id, slot } = item;
  return (
    <>
      <div className="shop-actions">
        <Button
          autoFocus
          variant="primary"
          pending={equip.pending}
          onClick={isSettled ? onClose : () => equip.send({ slot, item: id })}
        >
          {t.say(isSettled ? "done" : "equip")}
        </Button>
        {worn && !item.default && (
          <Button pending={unequip.pending} onClick={() => unequip.send({ slot })}>
            {t.say("unequip")}
          </Button>
        )}
      </div>
      {refusal && <Warning>{refusal}</Warning>}
    </>
  );
}
