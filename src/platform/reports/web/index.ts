import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "player_reports",
  sections: [
    {
      id: "suspects",
      group: "people",
      order: 72,
      role: "moderator",
      icon: "spy",
      title: { en: "Fair play", fa: "بازی منصفانه" },
      load: () => import("./SuspectsSection.tsx"),
    },
  ],
});
