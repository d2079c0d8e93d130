import type { ReactNode } from "react";
import { useLocation, useParams } from "wouter";
import { Icon, Loaded, Medallion, PageHeader, Tabs, Tag, tint, useCatalog } from "guildhall/web";
import { Refill, useMe, useRealm, useStrings } from "guildhall/web";
import { stockOf } from "../../shop/web/ownership.ts";
import { Shelf, useFittingRoom } from "../../shop/web/Shelf.tsx";
import { History } from "./History.tsx";
import { Packs } from "../../payments/web/Packs.tsx";
import { strings } from "./strings.ts";
import "./wallet.css";

const SLOTS = ["tier", "aura"];

export default function Wallet(): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const { currencies, slots, features } = useRealm();
  const catalog = useCatalog();
  const [room, tryOn] = useFittingRoom();
  const [, navigate] = useLocation();
  const wanted = useParams().section;
  const tabs = [
    ...slots.filter(({ id }) => SLOTS.includes(id)).map((slot) => ({ ...slot, label: slot.name })),
    ...(features.includes("payments")
      ? [{ id: "packs", label: t.say("packs"), icon: "open-treasure-chest" }]
      : []),
    { id: "history", label: t.say("history"), icon: "scroll-unfurled" },
  ];
  const section = (tabs.find(({ id }) => id === wanted) ?? tabs[0])?.id ?? "history";

  return (
    <>
      <PageHeader icon="wallet" title={t.say("title")} subtitle={t.say("subtitle")}>
        {me.premium && (
          <Tag>
            <Icon name="crown" /> {t.say(me.plan === "pro" ? "pro" : "premium")}
          </Tag>
        )}
      </PageHeader>
      <ul className="wallet-purses">
        {currencies.map(({ id, name, icon, color }) => (
          <li key={id} style={tint(color)}>
            <Medallion icon={icon} color={color} />
            <p>
              <strong>
                {t.number(me.balances[id] ?? 0)}
                <Refill currency={id} />
              </strong>{" "}
              <span>{name}</span>
            </p>
          </li>
        ))}
      </ul>
      <div className="shop-aisles stack">
        <Tabs
          label={t.say("sections")}
          tabs={tabs}
          value={section}
          onChange={(id) => navigate(`/wallet/${id}`, { replace: true })}
        >
          {section === "history" && <History />}
          {section === "packs" && <Packs />}
          {SLOTS.includes(section) && (
            <Loaded of={catalog}>
              {(items) => <Shelf items={stockOf(me, items, section)} onChoose={tryOn} />}
            </Loaded>
          )}
        </Tabs>
      </div>
      {room}
    </>
  );
}
