import { defineWeb } from "guildhall/web";
import { QuestStep } from "./home-steps.tsx";
import { useClaimCount, useNotices } from "./reads.ts";

export default defineWeb({
  feature: "quests",
  order: 140,
  pages: [
    {
      path: "/quests",
      group: "rewards",
      icon: "scroll-unfurled",
      title: { en: "Quests", fa: "مأموریت‌ها" },
      load: () => import("./QuestsPage.tsx"),
    },
  ],
  home: {
    Steps: QuestStep,
    useClaimCount,
    href: "/quests",
    tour: {
      en: "Launch a firework from your profile, then claim its quest.",
      fa: "از نمایه‌تان فشفشه‌ای هوا کنید و پاداش مأموریتش را بگیرید.",
    },
  },
  useNotices,
});
