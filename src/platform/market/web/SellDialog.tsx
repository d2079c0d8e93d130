import { useState, type ReactNode } from "react";
import { AmountField, amountOf, Button, Dialog, Empty, Form, Money, toast } from "guildhall/web";
import { useCommand, useMe, useRead, useStrings } from "guildhall/web";
import { feeOf } from "../rules/fee.ts";
import { eachOf, ItemChoice } from "./parts.tsx";
import { heldBy, LISTINGS, OWN_LISTINGS, type Terms } from "./reads.ts";
import { strings } from "./strings.ts";

interface SellProps {
  terms: Terms;
  onClose: () => void;
}

export function SellDialog({ terms, onClose }: SellProps): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  // An item stays on offer here once its last one is listed, so that a lost reply can be retried.
  const [held] = useState(() => terms.items.map(({ id }) => id).filter((id) => heldBy(me, id) > 0));
  const [item, choose] = useState(held[0]);
  return (
    <Dialog title={t.say("sellTitle")} icon="price-tag" onClose={onClose}>
      {item === undefined ? (
        <Empty icon="knapsack" title={t.say("nothingToSell")} />
      ) : (
        <>
          <ItemChoice
            items={held}
            chosen={item}
            onChoose={choose}
            countOf={(id) => heldBy(me, id)}
          />
          <SellForm key={item} item={item} terms={terms} onClose={onClose} />
        </>
      )}
    </Dialog>
  );
}

/** What others ask for one, or else what the content says that it is worth. */
function usePriceHint(item: string, { items }: Terms): string | undefined {
  const t = useStrings(strings);
  const cheapest = useRead(LISTINGS, { item, limit: 1 }).data?.data[0];
  if (cheapest) return t.say("lowest", { each: eachOf(cheapest) });
  const worth = items.find(({ id }) => id === item)?.worth;
  return worth ? t.say("worth", { each: eachOf({ price: worth, count: 1 }) }) : undefined;
}

function SellForm({ item, terms, onClose }: SellProps & { item: string }): ReactNode {
  const { currency, feePercent, lastsSeconds } = terms;
  const t = useStrings(strings);
  const hint = usePriceHint(item, terms);
  const sell = useCommand("POST /v1/players/{id}/listings", {
    stale: [LISTINGS, OWN_LISTINGS],
    quiet: true,
  });
  const [price, setPrice] = useState(0);
  const fee = feeOf(price, feePercent);

  async function submit(valueOf: (name: string) => string): Promise<void> {
    const count = amountOf(valueOf("count"));
    if (!(await sell.send({ item, count, price }))) return;
    toast({ tone: "good", icon: "price-tag", title: t.say("listed", { item, count }) });
    onClose();
  }

  return (
    <Form onSubmit={submit} refusal={sell.refusal}>
      <div className="market-fields">
        <AmountField name="count" label={t.say("howMany")} defaultValue={t.number(1)} />
        <AmountField
          name="price"
          label={t.say("priceOfLot")}
          hint={hint}
          onChange={({ target }) => setPrice(amountOf(target.value) || 0)}
        />
      </div>
      <dl className="market-sums" aria-live="polite">
        <dt>{t.say("feeAt", { percent: feePercent })}</dt>
        <dd>
          <Money amount={fee} currency={currency} />
        </dd>
        <dt>{t.say("youGet")}</dt>
        <dd>
          <Money amount={price - fee} currency={currency} />
        </dd>
      </dl>
      <small className="dim">{t.say("lasts", { time: t.duration(lastsSeconds) })}</small>
      <Button type="submit" variant="primary" pending={sell.pending}>
        {t.say("putUp")}
      </Button>
    </Form>
  );
}
