import { useState, type ReactNode } from "react";
import { BundleOdds, Button, Dialog, Money, Reveal, useCommand, useMe } from "guildhall/web";
import { useStrings, Warning } from "guildhall/web";
import { Lot } from "./parts.tsx";
import { LISTINGS, type Listing } from "./reads.ts";
import { strings } from "./strings.ts";

export function BuyDialog(props: { listing: Listing; onClose: () => void }): ReactNode {
  const { listing, onClose } = props;
  const { id, item, count, price, currency } = listing;
  const t = useStrings(strings);
  const lacking = price - (useMe().balances[currency] ?? 0);
  const buy = useCommand("POST /v1/players/{id}/listings/{listing}/purchases", {
    stale: [LISTINGS],
    quiet: true,
  });
  const [gained, setGained] = useState<Record<string, number>>();
  if (gained) return <Reveal title={t.say("bought")} gained={gained} onClose={onClose} />;

  const send = async (): Promise<void> =>
    setGained((await buy.send({ listing: id }))?.result.gained);
  return (
    <Dialog title={t.say("buyLot", { item, count })} icon="scales" onClose={onClose}>
      <Lot listing={listing} />
      <BundleOdds of={{ [item]: count }} />
      <dl className="market-sums">
        <dt>{t.say("youPay")}</dt>
        <dd>
          <Money amount={price} currency={currency} />
        </dd>
        {lacking > 0 && (
          <>
            <dt>{t.say("lacking")}</dt>
            <dd>
              <Money amount={lacking} currency={currency} />
            </dd>
          </>
        )}
      </dl>
      <Button
        variant="primary"
        disabled={!buy.unanswered && lacking > 0}
        pending={buy.pending}
        onClick={send}
      >
        {t.say("buy")}
      </Button>
      {buy.refusal && <Warning>{buy.refusal}</Warning>}
    </Dialog>
  );
}
