import { useState, type ReactNode } from "react";
import { Bundle, BundleOdds, Button, Dialog, Reveal, useCommand, useStrings } from "guildhall/web";
import { toast, useCatalog, useMe, useTranslator, Warning } from "guildhall/web";
import { FittingRoom } from "../../shop/web/api.ts";
import { sayPerk } from "../rules/wording.ts";
import { OfferPicture, OfferTerms } from "./parts.tsx";
import { isEmpty, OFFERS, PERKS, type Offer } from "./reads.ts";
import { strings } from "./strings.ts";

const COUNTS = [1, 5, 10];

const times = (amounts: Record<string, number>, count: number): Record<string, number> =>
  Object.fromEntries(Object.entries(amounts).map(([id, amount]) => [id, amount * count]));

interface GainsProps {
  title: string;
  gained: Record<string, number>;
  onClose: () => void;
}

/** What an offer gave. A chest among it can be opened from here. */
function Gains(props: GainsProps): ReactNode {
  const t = useStrings(strings);
  const [isOpening, setOpening] = useState(false);
  const chest = useCatalog().data?.find(({ id, gives }) => gives && props.gained[id]);
  if (chest && isOpening) return <FittingRoom item={chest} onClose={props.onClose} />;
  return (
    <Reveal {...props}>
      {chest && <Button onClick={() => setOpening(true)}>{t.say("openChest")}</Button>}
    </Reveal>
  );
}

/** All of an offer's terms and odds, the button that takes it, and then what it gave. */
export function OfferDialog({ offer, onClose }: { offer: Offer; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { balances, stock: supplies } = useMe();
  const take = useCommand("POST /v1/players/{id}/offers/{offer}", {
    stale: [OFFERS, PERKS],
    quiet: true,
  });
  const [wanted, setWanted] = useState(1);
  const [gained, setGained] = useState<Record<string, number>>();
  const { id, name, description, gives, cost, sale, quote, status, lacking, limit, stock } = offer;
  if (gained) return <Gains title={name} gained={gained} onClose={onClose} />;

  const most = offer.singly ? 1 : Math.min(limit?.left ?? Infinity, stock ?? Infinity);
  const canPay = (count: number): boolean =>
    Object.entries(cost).every(
      ([part, each]) => each * count <= (balances[part] ?? supplies[part] ?? 0),
    );
  // The chosen count stays, so that a purchase whose reply was lost is sent again as it was.
  const counts = COUNTS.filter(
    (each) => each <= most && ([1, wanted].includes(each) || canPay(each)),
  );
  const count = counts.includes(wanted) ? wanted : 1;

  async function send(): Promise<void> {
    const reply = await take.send({ offer: id, count, quote });
    const awaits = reply?.result.awaits;
    if (!awaits) return setGained(reply?.result.gained);
    toast({
      tone: "good",
      icon: "present",
      title: name,
      text: words.say(`offers.awaits_${awaits}`),
    });
    onClose();
  }

  return (
    <Dialog title={name} icon="trade" onClose={onClose}>
      <div className="offers-closeup">
        <OfferPicture offer={offer} />
        {description && <p className="dim">{description}</p>}
        <OfferTerms offer={offer} />
      </div>
      <dl className="offers-deal">
        <dt>
          {t.say("youGet")} {count > 1 && `× ${t.number(count)}`}
        </dt>
        <dd>
          {sayPerk(words, offer)}
          <Bundle of={gives} />
        </dd>
        <dt>{t.say("youPay")}</dt>
        <dd>
          {isEmpty(cost) && words.say("offers.free")}
          <Bundle of={times(cost, count)} was={sale ? times(sale.was, count) : undefined} />
        </dd>
        {status === "open" && !isEmpty(lacking) && (
          <>
            <dt>{t.say("lacking")}</dt>
            <dd>
              <Bundle of={lacking} />
            </dd>
          </>
        )}
      </dl>
      <BundleOdds of={gives} />
      {counts.length > 1 && (
        <div className="row" role="group" aria-label={t.say("howMany")}>
          {t.say("howMany")}
          {counts.map((each) => (
            <Button
              key={each}
              size="small"
              variant={each === count ? "primary" : "ghost"}
              aria-pressed={each === count}
              onClick={() => setWanted(each)}
            >
              {t.number(each)}
            </Button>
          ))}
        </div>
      )}
      <div className="offers-take stack">
        {take.refusal && <Warning>{take.refusal}</Warning>}
        <Button
          variant="primary"
          disabled={!take.unanswered && (status !== "open" || !isEmpty(lacking))}
          pending={take.pending}
          onClick={send}
        >
          {words.say(status === "open" ? "offers.take" : `offers.${status}`)}
        </Button>
      </div>
    </Dialog>
  );
}
