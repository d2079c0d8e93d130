import { defineWeb, lazyExport, settingsPanels } from "guildhall/web";
import { card, useClaimCount } from "./home-card.tsx";

export default defineWeb({
  feature: "saucer",
  order: 30,
  pages: [
    {
      path: "/saucer/:room?",
      icon: "ufo",
      title: { en: "Saucer", fa: "نعلبکی" },
      load: () => import("./SaucerPage.tsx"),
    },
  ],
  home: {
    href: "/saucer",
    tour: {
      en: "Collect cookies, spin the reels, and rob the vault.",
      fa: "کلوچه بگیرید، اسلات را بچرخانید و خزانه را بزنید.",
    },
    card,
    useClaimCount,
  },
  contributions: [
    settingsPanels.add({ Panel: lazyExport(() => import("./Limits.tsx"), "Limits") }),
  ],
});
