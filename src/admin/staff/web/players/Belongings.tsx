import { useState, type ReactNode } from "react";
import { AmountField, amountOf, Icon, Loaded, Panel, SelectField } from "guildhall/web";
import { StaffAction, Tag, useAll, useCatalog, useMay, useRealm, useStrings } from "guildhall/web";
import type { Item, Me } from "guildhall/web";
import { PLAYER_PAGE } from "./reads.ts";
import { strings } from "./strings.ts";

const countIn = (valueOf: (name: string) => string): number => amountOf(valueOf("count") || "1");

export function Items({ player }: { player: Me }): ReactNode {
  const t = useStrings(strings);
  const isAdmin = useMay()("admin");
  const catalog = useCatalog();
  const on = { player: player.id, stale: PLAYER_PAGE };
  const isHeld = (item: Item): boolean =>
    item.id in player.stock || (!item.default && player.items.includes(item.id));
  const offered = catalog.data?.filter(({ id }) => !player.items.includes(id)) ?? [];

  const give = isAdmin && offered.length > 0 && (
    <StaffAction
      {...on}
      route="POST /v1/staff/players/{id}/items"
      icon="present"
      title={t.say("giveItem")}
      input={(valueOf) => ({ item: valueOf("item"), count: countIn(valueOf) })}
    >
      <ItemChoice items={offered} />
    </StaffAction>
  );
  return (
    <Panel title={t.say("items")} icon="swap-bag" action={give}>
      <Loaded of={{ ...catalog, data: catalog.data?.filter(isHeld) }}>
        {(held) => (
          <ul className="staff-held">
            {held.length === 0 && <li className="dim">{t.say("noItems")}</li>}
            {held.map(({ id, name, slot, consumable }) => (
              <li key={id}>
                <span>
                  {name} {consumable && `×${t.number(player.stock[id] ?? 0)}`}{" "}
                  <small className="dim">{t.name("slot", slot)}</small>{" "}
                  {player.equipped[slot] === id && <Tag>{t.say("equipped")}</Tag>}
                </span>
                {isAdmin && (
                  <StaffAction
                    {...on}
                    route="DELETE /v1/staff/players/{id}/items/{item}"
                    title={t.say("takeItem", { item: id })}
                    label={t.say("take")}
                    input={(valueOf) => ({ item: id, count: countIn(valueOf) })}
                    danger
                  >
                    <p>{t.say("takeText")}</p>
                    {consumable && <AmountField name="count" label={t.say("count")} />}
                  </StaffAction>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}

function ItemChoice({ items }: { items: Item[] }): ReactNode {
  const t = useStrings(strings);
  const slots = useRealm().slots.filter(({ id }) => items.some(({ slot }) => slot === id));
  const [slot, setSlot] = useState(slots[0]?.id);
  const [picked, setPicked] = useState<string>();
  const options = items.filter((item) => item.slot === slot);
  const item = options.find(({ id }) => id === picked) ?? options[0];
  return (
    <>
      <SelectField
        label={t.say("slot")}
        options={slots}
        value={slot}
        onChange={({ target }) => setSlot(target.value)}
      />
      <SelectField
        name="item"
        label={t.say("item")}
        options={options}
        value={item?.id}
        onChange={({ target }) => setPicked(target.value)}
      />
      {item?.consumable && <AmountField name="count" label={t.say("count")} defaultValue="1" />}
    </>
  );
}

export function Badges({ player }: { player: Me }): ReactNode {
  const t = useStrings(strings);
  const badges = useAll("GET /v1/badges", {});
  const free = badges.data?.flatMap(({ badge, owner }) => (badge?.manual && !owner ? badge : []));
  const own = badges.data?.flatMap(({ badge, owner }) => (owner?.id === player.id && badge) || []);

  const award = useMay()("admin") && free !== undefined && free.length > 0 && (
    <StaffAction
      route="POST /v1/players/{id}/badges"
      player={player.id}
      stale={PLAYER_PAGE}
      icon="ribbon-medal"
      title={t.say("award")}
      input={(valueOf) => ({ badge: valueOf("badge") })}
    >
      <p>{t.say("awardText")}</p>
      <SelectField name="badge" label={t.say("badge")} options={free} />
    </StaffAction>
  );
  return (
    <Panel title={t.say("badges")} icon="ribbon-medal" action={award}>
      <Loaded of={{ ...badges, data: own }}>
        {(held) => (
          <ul className="staff-held">
            {held.length === 0 && <li className="dim">{t.say("noBadges")}</li>}
            {held.map(({ id, name, icon }) => (
              <li key={id}>
                <span>
                  <Icon name={icon} /> <bdi>{name}</bdi>
                </span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
