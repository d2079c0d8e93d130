import type { ReactNode } from "react";
import { LinkButton, Step, useCatalog, useMe, useStrings } from "guildhall/web";
import { isGift, useOffers } from "./reads.ts";
import { strings } from "./strings.ts";

/** Each offer that costs nothing while it can be taken, or else a chest that the player holds. */
export function OfferStep(): ReactNode {
  const t = useStrings(strings);
  const { stock } = useMe();
  const gifts = useOffers().data?.filter(isGift) ?? [];
  const chest = useCatalog().data?.find(({ id, gives }) => gives && stock[id]);
  const steps = gifts.map(({ id, icon, name }) => ({
    id,
    icon,
    title: t.say("gift", { name }),
    text: t.say("giftText"),
  }));
  if (chest && steps.length === 0) {
    steps.push({
      id: chest.id,
      icon: chest.look.icon,
      title: chest.name,
      text: t.say("chestText"),
    });
  }
  return steps.map(({ id, icon = "present", title, text }) => (
    <Step key={id} icon={icon} title={title} text={text} color="#5fd4a0">
      <LinkButton href="/offers">{t.say("see")}</LinkButton>
    </Step>
  ));
}
