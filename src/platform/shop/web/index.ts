import { defineWeb } from "guildhall/web";
import { SaleBanner } from "./Sale.tsx";

export default defineWeb({
  feature: "shop",
  order: 100,
  pages: [
    {
      path: "/shop/:slot?",
      group: "shop",
      icon: "shop",
      title: { en: "Shop", fa: "فروشگاه" },
      load: () => import("./ShopPage.tsx"),
    },
  ],
  home: {
    href: "/shop",
    tile: {
      color: "#ff7ac2",
      text: {
        en: "Spend what you have won, and show it off.",
        fa: "بردهایتان را خرج کنید و به رخ بکشید.",
      },
    },
    tour: {
      en: "Try a picture on your card, then buy it.",
      fa: "تصویری را روی کارتتان امتحان کنید و بخرید.",
    },
  },
  Banner: SaleBanner,
});
