import type { ReactNode } from "react";
import { Button, defineStrings, LinkButton, Money, Step, useCatalog } from "guildhall/web";
import { useCommand, useMe, useStrings } from "guildhall/web";

const strings = defineStrings({
  en: {
    buy: "Buy your first picture",
    affordable: "You can afford one:",
    saving: "Keep earning. From",
    shop: "Choose",
    wear: "Put your picture on your card",
    equip: "Wear it",
  },
  fa: {
    buy: "نخستین تصویرتان را بخرید",
    affordable: "پولش را دارید:",
    saving: "کمی دیگر پس‌انداز کنید. ارزان‌ترین:",
    shop: "انتخاب",
    wear: "تصویرتان را روی کارت بگذارید",
    equip: "گذاشتن",
  },
});

const LOOK = { icon: "mona-lisa", color: "#ff7ac2" };

export function PictureStep(): ReactNode {
  const t = useStrings(strings);
  const { items, equipped, balances } = useMe();
  const equip = useCommand("PUT /v1/players/{id}/equipped/{slot}", {
    stale: ["GET /v1/players/{id}/card"],
  });
  const pictures = useCatalog().data?.filter(({ slot }) => slot === "picture") ?? [];
  if (equipped.picture) return null;

  const owned = pictures.find(({ id }) => items.includes(id));
  if (owned) {
    return (
      <Step {...LOOK} title={t.say("wear")} text={owned.name}>
        <Button
          pending={equip.pending}
          onClick={() => equip.send({ slot: owned.slot, item: owned.id })}
        >
          {t.say("equip")}
        </Button>
      </Step>
    );
  }

  const [cheapest] = pictures
    .flatMap(({ prices }) => prices[0] ?? [])
    .sort((a, b) => a.amount - b.amount);
  if (!cheapest) return null;
  const affordable = (balances[cheapest.currency] ?? 0) >= cheapest.amount;
  return (
    <Step
      {...LOOK}
      title={t.say("buy")}
      waiting={!affordable}
      text={
        <>
          {t.say(affordable ? "affordable" : "saving")} <Money {...cheapest} />
        </>
      }
    >
      <LinkButton href="/shop/picture">{t.say("shop")}</LinkButton>
    </Step>
  );
}
