import { defineStrings } from "../../engine/index.ts";

export const strings = defineStrings({
  en: {
    "feature.sales": "Black Friday",
    "command.sale": "See Black Friday’s best deals, and how long they last",
    "refusal.no_sale": "No sale is running.",
    "sales.started": "Black Friday has begun!",
    "sales.pitch": "Up to {percent, number}% off in the shop.",
    "sales.ended": "Black Friday is over",
    "sales.farewell": "Prices are back to normal. Save up for the next one.",
    "sales.none": "No sale is on. It comes without warning, so keep some savings.",
    "sales.best": "The deepest cuts on what you don’t own yet:",
    "sales.nothing_left": "You already own everything that is on sale.",
    "sales.deal": "{name} · {percent, number}% off",
    "sales.see": "See the deals",
  },
  fa: {
    "feature.sales": "جمعهٔ سیاه",
    "command.sale": "دیدن بهترین تخفیف‌های جمعهٔ سیاه و زمان باقی‌مانده",
    "refusal.no_sale": "حراجی در جریان نیست.",
    "sales.started": "جمعهٔ سیاه شروع شد!",
    "sales.pitch": "تا {percent, number}٪ تخفیف در فروشگاه.",
    "sales.ended": "جمعهٔ سیاه تمام شد",
    "sales.farewell": "قیمت‌ها به حالت عادی برگشت. برای حراج بعدی پس‌انداز کنید.",
    "sales.none": "الان حراجی نیست. حراج بی‌خبر می‌آید؛ کمی پس‌انداز نگه دارید.",
    "sales.best": "بیشترین تخفیف‌ها روی چیزهایی که هنوز ندارید:",
    "sales.nothing_left": "هر چه در حراج است را از قبل دارید.",
    "sales.deal": "{name} · {percent, number}٪ تخفیف",
    "sales.see": "دیدن تخفیف‌ها",
  },
});
