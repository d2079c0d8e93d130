import { useState, type ReactNode } from "react";
import { Button, Empty, Field, Loaded, Money, ShowMore, Tag, useMe, usePaged } from "guildhall/web";
import { useStrings, useTopic, useTranslator } from "guildhall/web";
import { containsText } from "../../../common/text.ts";
import { MARKET_TOPIC } from "../rules/topic.ts";
import { BuyDialog } from "./BuyDialog.tsx";
import { eachOf, ItemChoice, Lot } from "./parts.tsx";
import { LISTINGS, type Listing, type Terms } from "./reads.ts";
import { strings } from "./strings.ts";

/** The rest are found by typing. */
const CHOICES_SHOWN = 12;

export function Browse({ terms }: { terms: Terms }): ReactNode {
  const t = useStrings(strings);
  const [typed, setTyped] = useState("");
  const [chosen, choose] = useState<string>();
  const wanted = typed.trim();
  const matches = terms.items
    .map(({ id }) => id)
    .filter((id) => !wanted || containsText(t.name("item", id), wanted))
    .slice(0, CHOICES_SHOWN);
  const item = matches.find((id) => id === chosen) ?? (wanted ? matches[0] : undefined);

  function showAll(): void {
    setTyped("");
    choose(undefined);
  }

  return (
    <>
      <div className="market-search">
        <Field
          type="search"
          label={t.say("search")}
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <ItemChoice items={matches} chosen={item} onChoose={choose}>
          <button type="button" aria-pressed={!wanted && !item} onClick={showAll}>
            {t.say("all")}
          </button>
        </ItemChoice>
      </div>
      {wanted && !item ? (
        <Empty icon="spider-web" title={t.say("noMatch")} />
      ) : (
        <Lots item={item} />
      )}
    </>
  );
}

function Lots({ item }: { item: string | undefined }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const me = useMe();
  const lots = usePaged(LISTINGS, { item, limit: 30 });
  useTopic(MARKET_TOPIC, LISTINGS);
  // The dialog outlives its listing, which another player may buy at any moment.
  const [chosen, choose] = useState<Listing>();

  const card = (listing: Listing): ReactNode => (
    <li key={listing.id}>
      <Lot listing={listing}>
        {listing.seller.id === me.id ? (
          <>
            <Money amount={listing.price} currency={listing.currency} />
            <Tag>{t.say("yours")}</Tag>
          </>
        ) : (
          <Button
            variant={listing.price > (me.balances[listing.currency] ?? 0) ? "secondary" : "primary"}
            onClick={() => choose(listing)}
          >
            <span className="visually-hidden">
              {t.say("buyLot", { item: listing.item, count: listing.count })}{" "}
            </span>
            <Money amount={listing.price} currency={listing.currency} />
          </Button>
        )}
        {listing.count > 1 && <small>{t.say("each", { each: eachOf(listing) })}</small>}
      </Lot>
    </li>
  );

  return (
    <>
      <Loaded of={lots}>
        {(all) =>
          all.length === 0 && !lots.hasMore ? (
            <Empty icon="spider-web" title={words.say("market.none")} />
          ) : (
            <>
              <h2 className="market-order">
                {words.say(item ? "market.cheapest" : "market.newest")}
              </h2>
              <ul className="market-lots">{all.map(card)}</ul>
            </>
          )
        }
      </Loaded>
      <ShowMore list={lots} />
      {chosen && <BuyDialog listing={chosen} onClose={() => choose(undefined)} />}
    </>
  );
}
