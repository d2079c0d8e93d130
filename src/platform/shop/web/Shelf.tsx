import { useState, type ReactNode } from "react";
import { AuraFrame, Icon, ItemArt, Money, tint, useCatalog, useMe } from "guildhall/web";
import { useRarities, useStrings, type Item, type Me } from "guildhall/web";
import { auraOf, FittingRoom } from "./FittingRoom.tsx";
import { canBuy, heldOf, owns, wears } from "./ownership.ts";
import { SaleSticker } from "./Sale.tsx";
import { strings } from "./strings.ts";
import { titleOf } from "./title.ts";
import "./shop.css";

/** Opens the fitting room for an item. It outlives the tile, which a purchase may take away. */
export function useFittingRoom(): [room: ReactNode, tryOn: (item: string) => void] {
  const [chosen, choose] = useState<string>();
  const item = useCatalog().data?.find(({ id }) => id === chosen);
  return [item && <FittingRoom item={item} onClose={() => choose(undefined)} />, choose];
}

interface ShelfProps {
  items: Item[];
  /** The group that owns and wears these items, when the player does not. */
  holder?: Pick<Me, "items" | "equipped">;
  /** It shows what the player can do with what they hold, and no prices. */
  unpriced?: boolean;
  onChoose: (item: string) => void;
}

export function Shelf(props: ShelfProps): ReactNode {
  const me = { ...useMe(), ...props.holder };
  return (
    <ul className="shop-shelf">
      {props.items.map((item) => (
        <li key={item.id}>
          <Tile
            item={item}
            me={me}
            unpriced={props.unpriced}
            onChoose={() => props.onChoose(item.id)}
          />
        </li>
      ))}
    </ul>
  );
}

interface TileProps extends Pick<ShelfProps, "unpriced"> {
  item: Item;
  me: Me;
  onChoose: () => void;
}

function Tile({ item, me, unpriced, onChoose }: TileProps): ReactNode {
  const t = useStrings(strings);
  const rarity = useRarities()(item.rarity);
  const worn = wears(me, item);
  const held = heldOf(me, item);
  return (
    <button
      type="button"
      className="shop-tile"
      style={tint(rarity.color)}
      data-worn={worn}
      onClick={onChoose}
    >
      <span className="shop-art">
        <AuraFrame aura={auraOf(item)}>
          <ItemArt item={item.id} />
        </AuraFrame>
      </span>
      <strong>{titleOf(item)}</strong>
      {!owns(me, item) && <SaleSticker prices={item.prices} />}
      <small>{item.look.title ?? rarity.name}</small>
      {held > 0 && <span className="shop-held">{t.say("held", { count: held })}</span>}
      {owns(me, item) ? (
        <span className="shop-price shop-owned">
          <Icon name={worn ? "round-star" : "check-mark"} /> {t.say(worn ? "worn" : "owned")}
        </span>
      ) : (unpriced || item.prices.length === 0) && held > 0 ? (
        <span className="shop-price shop-usable" data-affordable={item.gives !== undefined}>
          {t.say(item.gives ? "open" : item.ingredient ? "ingredient" : "use")}
        </span>
      ) : item.prices.length === 0 ? (
        <span className="shop-price shop-locked">
          <Icon name="padlock" label={t.say("locked")} /> {item.description}
        </span>
      ) : (
        <span className="shop-price" data-affordable={canBuy(me, item)}>
          {item.prices.map((price, index) => (
            <span key={price.currency}>
              {index > 0 && <small>{t.say("or")} </small>}
              <Money {...price} />
            </span>
          ))}
        </span>
      )}
    </button>
  );
}
