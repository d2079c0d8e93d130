import { useState, type ReactNode } from "react";
import { Bundle, Money, PagedTable, Panel, PlayerField, PlayerLink, Tabs } from "guildhall/web";
import { StaffAction, Tag, useMay, usePaged, useStrings, useTranslator } from "guildhall/web";
import type { Column, RowOf } from "guildhall/web";
import { strings } from "./strings.ts";

const TRADES = "GET /v1/staff/trades";
const LISTINGS = "GET /v1/staff/listings";

type Trade = RowOf<typeof TRADES>;

function useLotColumns(): Column<Omit<Trade, "buyer" | "reversed">>[] {
  const t = useStrings(strings);
  return [
    {
      title: t.say("item"),
      cell: ({ id, at, item, count }) => (
        <>
          <Bundle of={{ [item]: count }} plain />
          <small>
            <bdi>#{id}</bdi> · {t.dateTime(at)}
          </small>
        </>
      ),
    },
    {
      title: t.say("price"),
      cell: ({ price, fee, currency }) => (
        <>
          <Money amount={price} currency={currency} />
          <small>{t.say("fee", { fee })}</small>
        </>
      ),
    },
    { title: t.say("seller"), cell: ({ seller }) => <PlayerLink {...seller} /> },
  ];
}

function Reverse({ trade: { id, item, count, reversed } }: { trade: Trade }): ReactNode {
  const t = useStrings(strings);
  const isAdmin = useMay()("admin");
  if (reversed) return <Tag>{t.say("reversed")}</Tag>;
  if (!isAdmin) return null;
  return (
    <StaffAction
      route="POST /v1/staff/trades/{trade}/reversal"
      input={{ trade: id }}
      stale={[TRADES]}
      label={t.say("reverse")}
      title={t.say("reverseLot", { item, count })}
      danger
    >
      <p>{t.say("reverseText")}</p>
    </StaffAction>
  );
}

function Trades({ player }: { player?: string }): ReactNode {
  const t = useStrings(strings);
  return (
    <PagedTable<Trade>
      label={t.say("trades")}
      list={usePaged(TRADES, { player, limit: 25 })}
      empty={t.say("noTrades")}
      columns={[
        ...useLotColumns(),
        { title: t.say("buyer"), cell: ({ buyer }) => <PlayerLink {...buyer} /> },
        { cell: (trade) => <Reverse trade={trade} /> },
      ]}
    />
  );
}

function Listings({ player }: { player?: string }): ReactNode {
  const t = useStrings(strings);
  return (
    <PagedTable<RowOf<typeof LISTINGS>>
      label={t.say("listings")}
      list={usePaged(LISTINGS, { player, limit: 25 })}
      empty={useTranslator().say("market.none")}
      columns={[
        ...useLotColumns(),
        {
          cell: ({ id, item, count }) => (
            <StaffAction
              route="DELETE /v1/staff/listings/{listing}"
              input={{ listing: id }}
              stale={[LISTINGS]}
              label={t.say("takeDown")}
              title={t.say("takeDownLot", { item, count })}
            >
              <p>{t.say("takeDownText")}</p>
            </StaffAction>
          ),
        },
      ]}
    />
  );
}

export default function MarketSection(): ReactNode {
  const t = useStrings(strings);
  const [player, setPlayer] = useState<string | null>();
  const [tab, setTab] = useState<"trades" | "listings">("trades");
  const Shown = tab === "trades" ? Trades : Listings;
  return (
    <Panel title={t.say("title")} icon="scales">
      <div className="stack">
        <PlayerField onPick={setPlayer} />
        <Tabs
          label={t.say("title")}
          value={tab}
          onChange={setTab}
          tabs={[
            { id: "trades", label: t.say("trades") },
            { id: "listings", label: t.say("listings") },
          ]}
        >
          {player !== null && <Shown player={player} />}
        </Tabs>
      </div>
    </Panel>
  );
}
