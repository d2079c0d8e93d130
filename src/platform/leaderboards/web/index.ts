import { defineWeb } from "guildhall/web";
import { useNotices } from "./notices.ts";

export default defineWeb({
  feature: "leaderboards",
  order: 160,
  pages: [
    {
      path: "/leaderboards/:board?",
      group: "community",
      icon: "podium-winner",
      title: { en: "Leaderboards", fa: "رده‌بندی" },
      load: () => import("./LeaderboardsPage.tsx"),
    },
  ],
  home: {
    href: "/leaderboards",
    tile: {
      color: "#7db8ff",
      text: {
        en: "See who leads the hall, and catch them.",
        fa: "ببینید چه کسی پیشتاز است و به او برسید.",
      },
    },
    tour: {
      en: "Find your place, and open a rival’s card.",
      fa: "رتبه‌تان را پیدا کنید و کارت یک رقیب را ببینید.",
    },
  },
  useNotices,
});
