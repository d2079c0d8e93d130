import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "payments",
  order: 125,
  sections: [
    {
      id: "orders",
      group: "money",
      order: 60,
      role: "admin",
      icon: "shopping-bag",
      title: { en: "Orders", fa: "سفارش‌ها" },
      load: () => import("./OrdersSection.tsx"),
    },
  ],
  home: {
    href: "/wallet/packs",
    tour: {
      en: "Look over the packs and the pro plan. The demo takes no money.",
      fa: "بسته‌ها و اشتراک حرفه‌ای را ببینید. نسخهٔ نمایشی پولی نمی‌گیرد.",
    },
  },
});
