import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "setup",
  sections: [
    {
      id: "setup",
      group: "realm",
      order: 89,
      role: "admin",
      icon: "magic-swirl",
      title: { en: "Set-up", fa: "راه‌اندازی" },
      load: () => import("./SetupSection.tsx"),
    },
  ],
});
