import { useState, type ReactNode } from "react";
import { Button, Loaded, PageHeader, Tabs, useAll, useRead, useStrings } from "guildhall/web";
import { Browse } from "./Browse.tsx";
import { OwnListings } from "./OwnListings.tsx";
import { OWN_LISTINGS } from "./reads.ts";
import { SellDialog } from "./SellDialog.tsx";
import { strings } from "./strings.ts";
import "./market.css";

export default function MarketPage(): ReactNode {
  const t = useStrings(strings);
  const market = useRead("GET /v1/market", {});
  const own = useAll(OWN_LISTINGS, {});
  const [tab, setTab] = useState<"browse" | "mine">("browse");
  const [isSelling, setSelling] = useState(false);
  const badge = own.data?.length ? t.number(own.data.length) : undefined;
  return (
    <>
      <PageHeader icon="scales" title={t.say("title")} subtitle={t.say("subtitle")}>
        <Button variant="primary" icon="price-tag" onClick={() => setSelling(true)}>
          {t.say("sell")}
        </Button>
      </PageHeader>
      <Loaded of={market}>
        {(terms) => (
          <>
            <Tabs
              label={t.say("title")}
              value={tab}
              onChange={setTab}
              tabs={[
                { id: "browse", label: t.say("browse"), icon: "magnifying-glass" },
                { id: "mine", label: t.say("mine"), icon: "price-tag", badge },
              ]}
            >
              {tab === "browse" ? <Browse terms={terms} /> : <OwnListings own={own} />}
            </Tabs>
            {isSelling && <SellDialog terms={terms} onClose={() => setSelling(false)} />}
          </>
        )}
      </Loaded>
    </>
  );
}
