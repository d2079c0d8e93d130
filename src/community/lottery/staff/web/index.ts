import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "lottery_tools",
  sections: [
    {
      id: "lottery",
      group: "events",
      order: 57,
      role: "moderator",
      icon: "ticket",
      title: { en: "Lottery", fa: "بخت‌آزمایی" },
      load: () => import("./LotterySection.tsx"),
    },
  ],
});
