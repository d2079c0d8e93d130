import type { ReactNode } from "react";
import { defineStrings, LinkButton, Step, useStrings, useTranslator } from "guildhall/web";
import { useSale } from "../../shop/web/Sale.tsx";

const strings = defineStrings({ en: { look: "See the deals" }, fa: { look: "دیدن تخفیف‌ها" } });

export function SaleStep(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const sale = useSale();
  if (!sale) return null;
  return (
    <Step
      icon="price-tag"
      color="#ff5470"
      title={words.say("sales.started")}
      text={words.say("sales.pitch", { percent: sale.percent })}
    >
      <LinkButton href="/shop">{t.say("look")}</LinkButton>
    </Step>
  );
}
