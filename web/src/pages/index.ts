import { definePages } from "./page.ts";

/** Every page, in the order of the navigation. A phone's bar shows the first four. */
// prettier-ignore
export const pages = definePages([
  { path: "/", icon: "medieval-gate", title: { en: "Home", fa: "خانه" }, load: () => import("./home/index.tsx") },

  // Games

  // Belongings
  { path: "/shop/:slot?", icon: "shop", feature: "shop", title: { en: "Shop", fa: "فروشگاه" }, load: () => import("./shop/index.tsx") },
  { path: "/profile", icon: "portrait", feature: "profile", title: { en: "Profile", fa: "نمایه" }, load: () => import("./profile/index.tsx") },
  { path: "/wallet/:section?", icon: "wallet", feature: "wallet", title: { en: "Wallet", fa: "کیف پول" }, load: () => import("./wallet/index.tsx") },
  { path: "/p/:id", public: true, feature: "profile", title: { en: "Player card", fa: "کارت بازیکن" }, load: () => import("./profile/PublicProfile.tsx") },

  // Standing
]);
