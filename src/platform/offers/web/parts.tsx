// What an offer's card and its dialog both show.
import type { ReactNode } from "react";
import { BundlePicture, Icon, Medallion, Tag, useCountdown, useStrings } from "guildhall/web";
import { useTranslator } from "guildhall/web";
import { iconOf, sayLimits, sayRequirement } from "../rules/wording.ts";
import type { Offer } from "./reads.ts";
import { strings } from "./strings.ts";
import "./offers.css";

const DAY_SECONDS = 86_400;

export function TimeLeft(props: { say: "rotates" | "ends" | "back"; until: string }): ReactNode {
  const t = useStrings(strings);
  const seconds = useCountdown(props.until);
  const time = seconds > DAY_SECONDS ? t.duration(seconds) : t.clock(seconds);
  return (
    <span className="offers-time" role="timer">
      <Icon name="hourglass" /> {t.say(props.say, { time })}
    </span>
  );
}

export function OfferPicture({ offer }: { offer: Offer }): ReactNode {
  const icon = iconOf(offer);
  return icon ? <Medallion icon={icon} size={96} /> : <BundlePicture of={offer.gives} size={96} />;
}

export function Requirements({ of }: { of: Offer["requires"] }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  return of.map((requirement, at) => (
    <span key={at}>
      {requirement.met ? (
        <Icon name="check-mark" color="var(--good)" label={t.say("met")} />
      ) : (
        <Icon name="padlock" label={words.say("offers.locked")} />
      )}{" "}
      {sayRequirement(words, requirement)}
    </span>
  ));
}

export function OfferTerms({ offer }: { offer: Offer }): ReactNode {
  const words = useTranslator();
  const { status, limit, sale, until, requires } = offer;
  const endsAt = until ?? sale?.endsAt;
  return (
    <div className="offers-terms">
      {status === "open" && sayLimits(words, offer).map((text) => <Tag key={text}>{text}</Tag>)}
      {status === "limit_reached" && limit?.resetsAt && (
        <TimeLeft say="back" until={limit.resetsAt} />
      )}
      {endsAt && <TimeLeft say="ends" until={endsAt} />}
      <Requirements of={requires} />
    </div>
  );
}
