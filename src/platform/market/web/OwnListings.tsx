import type { ReactNode } from "react";
import { Button, Empty, Loaded, Money, toast, useCommand, useStrings } from "guildhall/web";
import { useTranslator, type Read } from "guildhall/web";
import { Lot } from "./parts.tsx";
import { LISTINGS, OWN_LISTINGS, type Listing } from "./reads.ts";
import { strings } from "./strings.ts";

function OwnLot({ listing }: { listing: Listing }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const cancel = useCommand("DELETE /v1/players/{id}/listings/{listing}", {
    stale: [LISTINGS, OWN_LISTINGS],
  });

  async function takeDown(): Promise<void> {
    const reply = await cancel.send({ listing: listing.id });
    if (!reply) return;
    toast(words.say(reply.result.inInbox ? "market.cancelled_to_inbox" : "market.cancelled"));
  }

  return (
    <li>
      <Lot listing={listing}>
        <Money amount={listing.price} currency={listing.currency} />
        <Button size="small" pending={cancel.pending} onClick={takeDown}>
          {t.say("takeDown")}
        </Button>
      </Lot>
    </li>
  );
}

export function OwnListings({ own }: { own: Read<Listing[]> }): ReactNode {
  const words = useTranslator();
  return (
    <Loaded of={own}>
      {(all) =>
        all.length === 0 ? (
          <Empty icon="price-tag" title={words.say("market.none_of_yours")} />
        ) : (
          <ul className="market-lots">
            {all.map((listing) => (
              <OwnLot key={listing.id} listing={listing} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
