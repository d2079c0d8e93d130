import type { ReactNode } from "react";
import { useLocation, useParams } from "wouter";
import { Loaded, Tabs, useCatalog, useMe, useRealm, useStrings } from "guildhall/web";
import { owns, Shelf, useFittingRoom } from "../../../platform/shop/web/api.ts";
import { strings } from "./strings.ts";

const SLOTS = ["card_back", "card_front", "avatar", "title", "stickers"];

/** Everything that can be worn at a table: owned, for sale, or still to be earned. */
export function Collection(): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const [, navigate] = useLocation();
  const [room, tryOn] = useFittingRoom();
  const wanted = useParams().detail;
  const slots = useRealm().slots.filter(({ id }) => SLOTS.includes(id));
  const chosen = (slots.find(({ id }) => id === wanted) ?? slots[0])?.id ?? "";
  return (
    <Loaded of={useCatalog()}>
      {(catalog) => {
        const stockOf = (slot: string): typeof catalog =>
          catalog.filter((item) => item.slot === slot && (!item.retired || owns(me, item)));
        const tabs = slots.map(({ id, name }) => {
          const owned = stockOf(id).filter((item) => owns(me, item)).length;
          return { id, label: name, badge: t.say("owned", { owned, total: stockOf(id).length }) };
        });
        return (
          <Tabs
            label={t.say("collection")}
            tabs={tabs}
            value={chosen}
            onChange={(id) => navigate(`/hokm/collection/${id}`, { replace: true })}
          >
            <Shelf items={stockOf(chosen)} onChoose={tryOn} />
            {room}
          </Tabs>
        );
      }}
    </Loaded>
  );
}
