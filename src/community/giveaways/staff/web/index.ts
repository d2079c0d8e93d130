import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "giveaway_tools",
  sections: [
    {
      id: "giveaways",
      group: "events",
      order: 56,
      role: "moderator",
      icon: "party-popper",
      title: { en: "Giveaways", fa: "قرعه‌کشی‌ها" },
      load: () => import("./GiveawaysSection.tsx"),
    },
  ],
});
