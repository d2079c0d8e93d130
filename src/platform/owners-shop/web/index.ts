import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "owners_shop",
  sections: [
    {
      id: "offers",
      order: 52,
      role: "moderator",
      icon: "shop",
      title: { en: "Shop", fa: "فروشگاه" },
      load: () => import("./ShopSection.tsx"),
    },
  ],
});
