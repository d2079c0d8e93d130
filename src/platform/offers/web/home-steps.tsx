import type { ReactNode } from "react";
import { LinkButton, Step, useCatalog, useMe, useStrings } from "guildhall/web";
import { isGift, useOffers } from "./reads.ts";
import { strings } from "./strings.ts";

/** An offer that costs nothing while one can be taken, or else a chest that the player holds. */
export function OfferStep(): ReactNode {
  const t = useStrings(strings);
  const { stock } = useMe();
  const gift = useOffers().data?.find(isGift);
  const chest = useCatalog().data?.find(({ id, gives }) => gives && stock[id]);
  const step = gift
    ? { icon: gift.icon, title: t.say("gift", { name: gift.name }), text: t.say("giftText") }
    : chest && { icon: chest.look.icon, title: chest.name, text: t.say("chestText") };
  if (!step) return null;
  return (
    <Step {...step} icon={step.icon ?? "present"} color="#5fd4a0">
      <LinkButton href="/offers">{t.say("see")}</LinkButton>
    </Step>
  );
}
