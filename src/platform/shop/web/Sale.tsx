import { type ReactNode } from "react";
import { Link } from "wouter";
import { announce, Countdown, defineStrings, Icon, playSound, refresh, toast } from "guildhall/web";
import { useCountdown, useFeature, useNotice, useRead, useStrings } from "guildhall/web";
import { useTranslator, type Item, type Reply } from "guildhall/web";
import { percentOff } from "../../sales/rules/discounts.ts";
import "./sale.css";

const strings = defineStrings({
  en: {
    upTo: "Up to {percent, number}% off",
    off: "{percent, number}% off",
    endsIn: "Ends in",
  },
  fa: {
    upTo: "تا {percent, number}٪ تخفیف",
    off: "{percent, number}٪ تخفیف",
    endsIn: "تا پایان",
  },
});

/** A reduced price names its end and is fetched again then. A sale's start has to be told. */
const CATALOG = "GET /v1/catalog";

export const useSale = (): Reply<"GET /v1/sales">["sale"] =>
  useRead("GET /v1/sales", {}, { enabled: useFeature("sales") }).data?.sale ?? null;

/** The deepest recurring sale that is on. */
function useRecurringSale(): Reply<"GET /v1/sales/recurring">["data"][number] | undefined {
  const runs = useRead("GET /v1/sales/recurring", {}).data?.data ?? [];
  return runs.filter(({ running }) => running).sort((a, b) => b.percent - a.percent)[0];
}

/** Stands over every page while a sale runs, and keeps all prices fresh as one comes and goes. */
export function SaleBanner(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const sale = useSale();
  const recurring = useRecurringSale();
  const isUp = useCountdown(sale?.endsAt) === 0 && sale !== null;

  useNotice("black_friday_start", ({ percent }) => {
    refresh(CATALOG);
    playSound("win");
    announce({ icon: "price-tag", text: words.say("sales.started") });
    const text = words.say("sales.pitch", { percent });
    toast({ tone: "triumph", icon: "price-tag", title: words.say("sales.started"), text });
  });
  useNotice("black_friday_end", () => {
    refresh(CATALOG);
    announce({ icon: "price-tag", text: words.say("sales.ended") });
    toast({ icon: "price-tag", title: words.say("sales.ended") });
  });
  useNotice("sale_started", ({ sale: id, percent }) => {
    refresh(CATALOG);
    const text = words.say("recurring_sales.pitch", { percent });
    toast({ icon: "price-tag", title: words.say("recurring_sales.started", { sale: id }), text });
  });

  const shown = sale && !isUp ? { ...sale, name: words.say("feature.sales") } : recurring;
  if (!shown) return null;
  return (
    <Link href="/shop" className="sale-banner">
      <Icon name="price-tag" />
      <strong>{shown.name}</strong>
      <span className="sale-banner-pitch">{t.say("upTo", { percent: shown.percent })}</span>
      <span className="sale-clock">
        <small>{t.say("endsIn")}</small> <Countdown until={shown.endsAt} />
      </span>
    </Link>
  );
}

/** The discount among an item's prices, if there is one; `timed` adds the time left. */
export function SaleSticker(props: { prices: Item["prices"]; timed?: boolean }): ReactNode {
  const t = useStrings(strings);
  const cut = props.prices.find(({ was }) => was);
  if (!cut?.until) return null;
  return (
    <>
      <span className="sale-sticker">{t.say("off", { percent: percentOff(cut) })}</span>
      {props.timed && (
        <span className="sale-clock">
          <small>{t.say("endsIn")}</small> <Countdown until={cut.until} />
        </span>
      )}
    </>
  );
}
