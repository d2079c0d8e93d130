import { useState, type ReactNode } from "react";
import { AmountField, amountOf, Bundle, Button, Loaded, Panel, StaffAction } from "guildhall/web";
import { Table, toast, useAll, useStrings, useTranslator, Warning } from "guildhall/web";
import { sayPerk } from "../../offers/rules/wording.ts";
import { titleOf } from "../../shop/web/title.ts";
import { useNewId } from "./new-id.ts";
import { OfferFields, termsOf, type Offer } from "./OfferFields.tsx";
import { strings } from "./strings.ts";

const STOCK = "GET /v1/staff/offers";
const stale = [STOCK] as const;
/** Of the content's offers, which may be many. Beside staff's own, none is. */
const SHOWN_AT_FIRST = 8;

function Actions({ offer }: { offer: Offer }): ReactNode {
  const t = useStrings(strings);
  const { id, name, retired, byStaff, stock } = offer;
  const common = { input: { offer: id }, stale, title: t.isolate(name) };
  if (retired) {
    return (
      <StaffAction
        {...common}
        route="POST /v1/staff/offers/{offer}/reset"
        label={t.say(byStaff ? "delete" : "restore")}
      />
    );
  }
  return (
    <>
      {stock && (
        <StaffAction
          route="POST /v1/staff/offers/{offer}/restocks"
          input={(valueOf) => ({ offer: id, count: amountOf(valueOf("count")) })}
          stale={stale}
          label={t.say("restock")}
          title={t.say("restockNamed", { name })}
        >
          <AmountField name="count" label={t.say("add")} />
        </StaffAction>
      )}
      <StaffAction
        {...common}
        route="DELETE /v1/staff/offers/{offer}"
        label={t.say("retire")}
        danger
      >
        <p>{t.say("retireText")}</p>
      </StaffAction>
    </>
  );
}

export function Offers({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const offers = useAll(STOCK, {});
  const [warning, setWarning] = useState<string | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const all = offers.data ?? [];
  const shown = showsAll
    ? all
    : all.slice(0, all.filter((o) => o.byStaff).length || SHOWN_AT_FIRST);
  const figure = (value?: number): string => (value === undefined ? "–" : t.number(value));
  const { idFor, forget } = useNewId("offer", (id) => all.some((offer) => offer.id === id));

  const editor = (offer?: Offer): ReactNode => (
    <StaffAction
      route="PUT /v1/staff/offers/{offer}"
      input={(valueOf) => ({
        offer: offer?.id ?? idFor(valueOf("name")),
        ...termsOf(valueOf, offer),
      })}
      stale={stale}
      title={offer ? t.isolate(offer.name) : t.say("newOffer")}
      label={t.say(offer ? "change" : "newOffer")}
      confirm={t.say("save")}
      variant={offer ? undefined : "primary"}
      disabled={!offers.data}
      afterwards={forget}
      onDone={(reply) => {
        setWarning(reply.warning);
        toast({ tone: "good", title: t.say("saved") });
      }}
    >
      <OfferFields offer={offer} />
    </StaffAction>
  );

  return (
    <Panel title={t.say("offers")} icon="trade" action={isAdmin && editor()}>
      {warning && <Warning>{warning}</Warning>}
      <Loaded of={offers}>
        {() => (
          <Table
            label={t.say("offers")}
            rows={shown}
            keyOf={({ id }) => id}
            empty={words.say("offers.none")}
            columns={[
              {
                title: t.say("offer"),
                cell: (offer) => (
                  <>
                    <bdi>{titleOf(offer)}</bdi>
                    {!offer.listed && (
                      <small>{t.say(offer.retired ? "retired" : "unlisted")}</small>
                    )}
                  </>
                ),
              },
              { title: t.say("cost"), cell: ({ cost }) => <Bundle of={cost} /> },
              {
                title: t.say("gives"),
                cell: (offer) => (
                  <>
                    {sayPerk(words, offer)}
                    <Bundle of={offer.gives} />
                  </>
                ),
              },
              { title: t.say("sold"), numeric: true, cell: ({ stock }) => figure(stock?.sold) },
              { title: t.say("left"), numeric: true, cell: ({ stock }) => figure(stock?.left) },
              isAdmin && {
                cell: (offer) => (
                  <>
                    {offer.byStaff && !offer.retired && editor(offer)}
                    <Actions offer={offer} />
                  </>
                ),
              },
            ]}
          />
        )}
      </Loaded>
      {shown.length < all.length && (
        <Button className="show-more" onClick={() => setShowsAll(true)}>
          {t.say("showAll", { count: all.length })}
        </Button>
      )}
    </Panel>
  );
}
