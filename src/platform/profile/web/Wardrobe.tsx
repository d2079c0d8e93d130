import type { ReactNode } from "react";
import { Link } from "wouter";
import { Icon, ItemArt, Loaded, Panel, tint, useCatalog, useCommand, useMe } from "guildhall/web";
import { useRarities, useRealm, useStrings, type Item } from "guildhall/web";
import { owns, stockOf, wears } from "../../shop/web/ownership.ts";
import { strings } from "./strings.ts";

export function Wardrobe(): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const slots = useRealm().slots.filter(({ equippable }) => equippable);
  return (
    <Panel title={t.say("wardrobe")} icon="hanger" className="profile-wardrobe">
      <Loaded of={useCatalog()}>
        {(catalog) => (
          <div className="profile-slots">
            {slots.map((slot) => (
              <Rail
                key={slot.id}
                slot={slot}
                stock={stockOf(me, catalog, slot.id).filter((item) => !item.consumable)}
              />
            ))}
          </div>
        )}
      </Loaded>
    </Panel>
  );
}

function Rail({ slot, stock }: { slot: { id: string; name: string }; stock: Item[] }): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const rarityOf = useRarities();
  const equip = useCommand("PUT /v1/players/{id}/equipped/{slot}");
  const unequip = useCommand("DELETE /v1/players/{id}/equipped/{slot}");
  const owned = stock.filter((item) => owns(me, item));
  if (stock.length === 0) return null;
  return (
    <div role="group" aria-label={slot.name}>
      <h3>{slot.name}</h3>
      <div className="profile-rail" aria-busy={equip.pending || unequip.pending}>
        {!owned.some((item) => item.default) && (
          <button
            type="button"
            aria-pressed={me.equipped[slot.id] === undefined}
            onClick={() => void unequip.send({ slot: slot.id })}
          >
            <span className="profile-blank">
              <Icon name="cancel" />
            </span>
            {t.say("none")}
          </button>
        )}
        {owned.map((item) => (
          <button
            key={item.id}
            type="button"
            style={tint(rarityOf(item.rarity).color)}
            aria-pressed={wears(me, item)}
            onClick={() => void equip.send({ slot: slot.id, item: item.id })}
          >
            <ItemArt item={item.id} />
            {item.name}
          </button>
        ))}
        {owned.length < stock.length && (
          <Link href={`/shop/${slot.id}`}>
            <span className="profile-blank">
              <Icon name="shop" />
            </span>
            {t.say("more")}
          </Link>
        )}
      </div>
    </div>
  );
}
