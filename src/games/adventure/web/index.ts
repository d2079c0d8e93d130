import { chatStarters, defineWeb } from "guildhall/web";
import { earningLinks } from "../../../platform/shop/web/api.ts";
import { Daily, useClaimCount } from "./Daily.tsx";
import { card } from "./home-card.tsx";

export default defineWeb({
  feature: "adventure",
  order: 10,
  pages: [
    {
      path: "/adventure/:tab?",
      icon: "paw-print",
      title: { en: "Adventure", fa: "ماجراجویی" },
      load: () => import("./AdventurePage.tsx"),
    },
  ],
  home: {
    href: "/adventure",
    tour: {
      en: "Hunt, open a lootbox, and watch your team fight.",
      fa: "شکار کنید، صندوقچه‌ای باز کنید و نبرد تیمتان را ببینید.",
    },
    card,
    FirstSteps: Daily,
    useClaimCount,
  },
  contributions: [
    chatStarters.add({ command: ".hunt" }),
    earningLinks.add({
      currency: "coins",
      href: "/adventure",
      icon: "high-shot",
      title: { en: "Earn more in Adventure", fa: "در ماجراجویی سکه جمع کنید" },
    }),
  ],
});
