import { cardSkins, defineWeb } from "guildhall/web";
import { BACKS } from "../cosmetics/rules/backs.ts";
import { FRONTS } from "../cosmetics/rules/fronts.ts";
import { card } from "./home-card.tsx";
import { useNotices } from "./notices.ts";

export default defineWeb({
  feature: "hokm",
  order: 20,
  pages: [
    {
      path: "/hokm/offline",
      public: true,
      offline: true,
      title: { en: "Play Hokm offline", fa: "بازی حکم آفلاین" },
      load: () => import("./Offline.tsx"),
    },
    {
      path: "/hokm/:tab?/:detail?",
      icon: "card-ace-spades",
      title: { en: "Hokm", fa: "حکم" },
      load: () => import("./HokmPage.tsx"),
    },
  ],
  home: {
    href: "/hokm",
    tour: {
      en: "Pick a card back, join the Starter League, and send a sticker.",
      fa: "پشت ورقی انتخاب کنید، به لیگ تازه‌کارها بروید و استیکری بفرستید.",
    },
    card,
  },
  useNotices,
  frequentNotices: ["hokm_table", "hokm_sticker"],
  contributions: [cardSkins.add({ backs: BACKS, fronts: FRONTS })],
});
