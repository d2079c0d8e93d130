import type { ReactNode } from "react";
import { AmountField, amountOf, Bundle, Loaded, Panel, ShowMore, StaffAction } from "guildhall/web";
import { Table, useMay, usePaged, useStrings, useTranslator, type RowOf } from "guildhall/web";
import { strings } from "./strings.ts";

const STOCK = "GET /v1/staff/offers";

function Restock({ offer: { id, name } }: { offer: RowOf<typeof STOCK> }): ReactNode {
  const t = useStrings(strings);
  return (
    <StaffAction
      route="POST /v1/staff/offers/{offer}/restocks"
      input={(valueOf) => ({ offer: id, count: amountOf(valueOf("count")) })}
      stale={[STOCK]}
      label={t.say("restock")}
      title={t.say("restockNamed", { name })}
    >
      <AmountField name="count" label={t.say("add")} />
    </StaffAction>
  );
}

export default function OffersSection(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const offers = usePaged(STOCK, {});
  const isAdmin = useMay()("admin");
  const figure = (value?: number): string => (value === undefined ? "–" : t.number(value));
  return (
    <Panel title={t.say("title")} icon="trade">
      <Loaded of={offers}>
        {(rows) => (
          <Table
            label={t.say("title")}
            rows={rows}
            keyOf={({ id }) => id}
            empty={words.say("offers.none")}
            columns={[
              { title: t.say("offer"), cell: ({ name }) => name },
              { title: t.say("cost"), cell: ({ cost }) => <Bundle of={cost} /> },
              { title: t.say("gives"), cell: ({ gives }) => <Bundle of={gives} /> },
              { title: t.say("listed"), cell: ({ listed }) => t.say(listed ? "yes" : "no") },
              { title: t.say("sold"), numeric: true, cell: ({ stock }) => figure(stock?.sold) },
              { title: t.say("left"), numeric: true, cell: ({ stock }) => figure(stock?.left) },
              isAdmin && { cell: (offer) => offer.stock && <Restock offer={offer} /> },
            ]}
          />
        )}
      </Loaded>
      <ShowMore list={offers} />
    </Panel>
  );
}
