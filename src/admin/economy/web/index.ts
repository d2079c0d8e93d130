import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "economy",
  sections: [
    {
      id: "economy",
      group: "money",
      order: 70,
      role: "moderator",
      icon: "chart",
      title: { en: "Economy", fa: "اقتصاد" },
      load: () => import("./EconomySection.tsx"),
    },
  ],
});
