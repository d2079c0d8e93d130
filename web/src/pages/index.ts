import { definePages } from "./page.ts";

/** Every page, in the order of the navigation. A phone's bar shows the first four. */
// prettier-ignore
export const pages = definePages([
  { path: "/", icon: "medieval-gate", title: { en: "Home", fa: "خانه" }, load: () => import("./home/index.tsx") },

  // Games
  { path: "/adventure/:tab?", icon: "paw-print", feature: "adventure", title: { en: "Adventure", fa: "ماجراجویی" }, load: () => import("./adventure/index.tsx") },
  { path: "/hokm/offline", public: true, offline: true, feature: "hokm", title: { en: "Play Hokm offline", fa: "بازی حکم آفلاین" }, load: () => import("./hokm/Offline.tsx") },
  { path: "/hokm/:tab?/:detail?", icon: "card-ace-spades", feature: "hokm", title: { en: "Hokm", fa: "حکم" }, load: () => import("./hokm/index.tsx") },
  { path: "/saucer/:room?", icon: "ufo", feature: "saucer", title: { en: "Saucer", fa: "نعلبکی" }, load: () => import("./saucer/index.tsx") },

  // Company
  { path: "/guild/:tab?", icon: "knight-banner", feature: "guilds", title: { en: "Guild", fa: "انجمن" }, load: () => import("./guild/index.tsx") },
  { path: "/guilds/:id", feature: "guilds", title: { en: "Guild", fa: "انجمن" }, load: () => import("./guild/Visit.tsx") },
  { path: "/strike/:encounter?", icon: "sword-clash", feature: "strike", title: { en: "Strike", fa: "نبرد کلوچه‌ای" }, load: () => import("./strike/index.tsx") },

  // Belongings
  { path: "/shop/:slot?", icon: "shop", feature: "shop", title: { en: "Shop", fa: "فروشگاه" }, load: () => import("./shop/index.tsx") },
  { path: "/profile", icon: "portrait", feature: "profile", title: { en: "Profile", fa: "نمایه" }, load: () => import("./profile/index.tsx") },
  { path: "/wallet/:section?", icon: "wallet", feature: "wallet", title: { en: "Wallet", fa: "کیف پول" }, load: () => import("./wallet/index.tsx") },
  { path: "/p/:id", public: true, feature: "profile", title: { en: "Player card", fa: "کارت بازیکن" }, load: () => import("./profile/PublicProfile.tsx") },

  // Company
  { path: "/planner", feature: "meetups", icon: "rally-the-troops", title: { en: "Planner", fa: "قرارها" }, load: () => import("./planner/index.tsx") },

  // Standing
  { path: "/quests", feature: "quests", icon: "scroll-unfurled", title: { en: "Quests", fa: "مأموریت‌ها" }, load: () => import("./quests/index.tsx") },
  { path: "/achievements", feature: "achievements", icon: "trophy", title: { en: "Achievements", fa: "دستاوردها" }, load: () => import("./achievements/index.tsx") },
  { path: "/leaderboards/:board?", feature: "leaderboards", icon: "podium-winner", title: { en: "Leaderboards", fa: "رده‌بندی" }, load: () => import("./leaderboards/index.tsx") },

  // Account
  { path: "/staff/:section?/:detail?", staff: true, icon: "wax-seal", title: { en: "Staff", fa: "گردانندگان" }, load: () => import("./staff/index.tsx") },
  { path: "/settings", icon: "gears", title: { en: "Settings", fa: "تنظیمات" }, load: () => import("./settings/index.tsx") },
  { path: "/owner", title: { en: "Become the owner", fa: "مالک شوید" }, load: () => import("./owner/index.tsx") },
  { path: "/link", public: true, title: { en: "Sign in", fa: "ورود" }, load: () => import("./link/index.tsx") },
]);
