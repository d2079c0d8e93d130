import type { ReactNode } from "react";
import { useLocation, useParams } from "wouter";
import { Empty, Loaded, PageHeader, Panel, Tabs, useCatalog, useMe, useRealm } from "guildhall/web";
import { Part, useContributions, useStrings, type Item } from "guildhall/web";
import { canBuy, heldOf, owns, stockOf, yetToEarn } from "./ownership.ts";
import { RoleShelf } from "./roles.tsx";
import { Shelf, useFittingRoom } from "./Shelf.tsx";
import { shopShelves } from "./shelves.ts";
import { strings } from "./strings.ts";

const FIRST_PICKS = 3;

export default function Shop(): ReactNode {
  const t = useStrings(strings);
  const [room, tryOn] = useFittingRoom();
  const shelves = useContributions(shopShelves);
  return (
    <>
      <PageHeader icon="shop" title={t.say("title")} subtitle={t.say("subtitle")} />
      {shelves.map(({ Shelf }, at) => (
        <Part key={at} of={Shelf} />
      ))}
      <RoleShelf />
      <Loaded of={useCatalog()}>{(catalog) => <Aisles catalog={catalog} tryOn={tryOn} />}</Loaded>
      {room}
    </>
  );
}

function Aisles({ catalog, tryOn }: { catalog: Item[]; tryOn: (item: string) => void }): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const { slots, rarities } = useRealm();
  const wanted = useParams().slot;
  const [, navigate] = useLocation();

  const aisles = slots
    .map((slot) => ({
      ...slot,
      items: [...stockOf(me, catalog, slot.id), ...yetToEarn(me, catalog, slot.id)],
    }))
    .filter(({ items }) => items.some(({ prices }) => prices.length > 0));
  const aisle = aisles.find(({ id }) => id === wanted) ?? aisles[0];
  if (!aisle) return <Empty icon="spider-web" title={t.say("empty")} />;

  const isNewcomer = !aisles.some(
    ({ equippable, items }) => equippable && items.some((i) => !i.default && owns(me, i)),
  );
  const picks = aisle.items
    .filter((item) => canBuy(me, item) && !item.consumable)
    .slice(0, isNewcomer ? FIRST_PICKS : 0);
  const rest = rarities.flatMap(({ id }) =>
    aisle.items.filter((item) => item.rarity === id && !picks.includes(item)),
  );
  const tabs = aisles.map(({ id, name, icon, items }) => {
    const owned = items.filter((item) => owns(me, item) || heldOf(me, item) > 0).length;
    return { id, label: name, icon, badge: t.say("collected", { owned, total: items.length }) };
  });

  return (
    <div className="shop-aisles stack">
      <Tabs
        label={t.say("shelves")}
        tabs={tabs}
        value={aisle.id}
        onChange={(id) => navigate(`/shop/${id}`, { replace: true })}
      >
        {picks.length > 0 && (
          <Panel className="shop-first">
            <div>
              <h2 className="gilded">{t.say("first")}</h2>
              <p>{t.say("firstText", { count: picks.length })}</p>
            </div>
            <Shelf items={picks} onChoose={tryOn} />
          </Panel>
        )}
        <Shelf items={rest} onChoose={tryOn} />
      </Tabs>
    </div>
  );
}
