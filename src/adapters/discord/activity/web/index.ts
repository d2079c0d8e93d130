import { defineWeb } from "guildhall/web";

// It is declared for the bot, since activity is not offered until staff switch it on here.
export default defineWeb({
  feature: "discord",
  sections: [
    {
      id: "activity",
      group: "realm",
      order: 101,
      role: "admin",
      icon: "conversation",
      title: { en: "Activity", fa: "فعالیت" },
      load: () => import("./ActivitySection.tsx"),
    },
  ],
});
