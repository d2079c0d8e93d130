import { cardSkins, defineWeb, lazyExport, settingsPanels } from "guildhall/web";
import { invitationCards } from "../../../platform/friends/web/api.ts";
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
      path: "/hokm/replay/:link",
      public: true,
      title: { en: "A Hokm match", fa: "یک بازی حکم" },
      load: () => import("./replay/SharedPage.tsx"),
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
      en: "Play the daily deal or a two-player match, and have the bot review your moves.",
      fa: "دست روز یا یک بازی دونفره بزنید و بگذارید ربات حرکت‌هایتان را تحلیل کند.",
    },
    card,
  },
  useNotices,
  frequentNotices: ["hokm_table", "hokm_sticker", "hokm_phrase", "hokm_review"],
  contributions: [
    cardSkins.add({ backs: BACKS, fronts: FRONTS }),
    invitationCards.add({
      title: { en: "A private Hokm table", fa: "میز خصوصی حکم" },
      icon: "card-ace-spades",
      hrefOf: (code) => `/hokm/join/${code}`,
    }),
    settingsPanels.add({ Panel: lazyExport(() => import("./table/TapSetting.tsx"), "TapPanel") }),
  ],
});
