import type { ReactNode } from "react";
import { LinkButton, Step, useStrings } from "guildhall/web";
import { isEmpty, useOffers } from "./reads.ts";
import { strings } from "./strings.ts";

/** An offer that costs nothing, while one can be taken. */
export function OfferStep(): ReactNode {
  const t = useStrings(strings);
  const gift = useOffers().data?.find(({ status, cost }) => status === "open" && isEmpty(cost));
  if (!gift) return null;
  const { name, icon = "present" } = gift;
  return (
    <Step icon={icon} color="#5fd4a0" title={t.say("gift", { name })} text={t.say("giftText")}>
      <LinkButton href="/offers">{t.say("see")}</LinkButton>
    </Step>
  );
}
