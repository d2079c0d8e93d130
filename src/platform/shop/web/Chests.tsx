import type { ReactNode } from "react";
import { Panel, useCatalog, useMe, useStrings } from "guildhall/web";
import { heldOf } from "./ownership.ts";
import { Shelf, useFittingRoom } from "./Shelf.tsx";
import { strings } from "./strings.ts";

/** What the player holds that gives something when it is used. */
export function Chests(): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const [room, open] = useFittingRoom();
  const held = useCatalog().data?.filter((item) => item.gives && heldOf(me, item) > 0) ?? [];
  return (
    <>
      {held.length > 0 && (
        <Panel title={t.say("chests")} icon="locked-chest" className="shop-chests">
          <Shelf items={held} unpriced onChoose={open} />
        </Panel>
      )}
      {room}
    </>
  );
}
