import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "owners_shop",
  sections: [
    {
      id: "offers",
      group: "events",
      order: 52,
      role: "moderator",
      icon: "shop",
      title: { en: "Shop", fa: "فروشگاه" },
      load: () => import("./ShopSection.tsx"),
    },
  ],
});
