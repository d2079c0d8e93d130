import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "discord",
  sections: [
    {
      id: "discord",
      group: "realm",
      order: 100,
      role: "admin",
      icon: "chat-bubble",
      title: { en: "Discord", fa: "دیسکورد" },
      load: () => import("./DiscordSection.tsx"),
    },
  ],
});
