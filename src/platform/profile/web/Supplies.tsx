import type { ReactNode } from "react";
import { Panel, useCatalog, useMe, useTranslator } from "guildhall/web";
import { heldOf } from "../../shop/web/ownership.ts";
import { Shelf, useFittingRoom } from "../../shop/web/Shelf.tsx";

/** The consumables that the player holds. */
export function Supplies(): ReactNode {
  const t = useTranslator();
  const me = useMe();
  const [room, open] = useFittingRoom();
  const held = useCatalog().data?.filter((item) => heldOf(me, item) > 0) ?? [];
  return (
    <>
      {held.length > 0 && (
        <Panel title={t.say("shop.supplies")} icon="knapsack">
          <Shelf items={held} unpriced onChoose={open} />
        </Panel>
      )}
      {room}
    </>
  );
}
