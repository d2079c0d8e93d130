import { defineWeb } from "guildhall/web";
import { useNotices } from "./notices.ts";

const [title, icon] = [{ en: "Market", fa: "بازار" }, "scales"];

export default defineWeb({
  feature: "market",
  order: 104,
  pages: [{ path: "/market", group: "shop", icon, title, load: () => import("./MarketPage.tsx") }],
  sections: [
    {
      id: "market",
      group: "money",
      order: 55,
      role: "moderator",
      icon,
      title,
      load: () => import("./MarketSection.tsx"),
    },
  ],
  home: {
    href: "/market",
    tour: {
      en: "Sell your honey on the market, and buy what a cake needs.",
      fa: "عسلتان را در بازار بفروشید و مواد کیک را بخرید.",
    },
  },
  useNotices,
});
