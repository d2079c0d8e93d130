import { definePages } from "./page.ts";

/** Every page, in the order of the navigation. A phone's bar shows the first four. */
// prettier-ignore
export const pages = definePages([
  { path: "/", icon: "medieval-gate", title: { en: "Home", fa: "خانه" }, load: () => import("./home/index.tsx") },

  // Games
  { path: "/adventure/:tab?", icon: "paw-print", feature: "adventure", title: { en: "Adventure", fa: "ماجراجویی" }, load: () => import("../../../src/games/adventure/web/AdventurePage.tsx") },
  { path: "/hokm/offline", public: true, offline: true, feature: "hokm", title: { en: "Play Hokm offline", fa: "بازی حکم آفلاین" }, load: () => import("../../../src/games/hokm/web/Offline.tsx") },
  { path: "/hokm/:tab?/:detail?", icon: "card-ace-spades", feature: "hokm", title: { en: "Hokm", fa: "حکم" }, load: () => import("../../../src/games/hokm/web/HokmPage.tsx") },
  { path: "/saucer/:room?", icon: "ufo", feature: "saucer", title: { en: "Saucer", fa: "نعلبکی" }, load: () => import("../../../src/games/saucer/web/SaucerPage.tsx") },

  // Company
  { path: "/guild/:tab?", icon: "knight-banner", feature: "guilds", title: { en: "Guild", fa: "انجمن" }, load: () => import("../../../src/games/adventure/guilds/web/GuildPage.tsx") },
  { path: "/guilds/:id", feature: "guilds", title: { en: "Guild", fa: "انجمن" }, load: () => import("../../../src/games/adventure/guilds/web/Visit.tsx") },
  { path: "/strike/:encounter?", icon: "sword-clash", feature: "strike", title: { en: "Strike", fa: "نبرد کلوچه‌ای" }, load: () => import("../../../src/games/saucer/strike/web/StrikePage.tsx") },

  // Belongings
  { path: "/shop/:slot?", icon: "shop", feature: "shop", title: { en: "Shop", fa: "فروشگاه" }, load: () => import("../../../src/platform/shop/web/ShopPage.tsx") },
  { path: "/profile", icon: "portrait", feature: "profile", title: { en: "Profile", fa: "نمایه" }, load: () => import("../../../src/platform/profile/web/ProfilePage.tsx") },
  { path: "/wallet/:section?", icon: "wallet", feature: "wallet", title: { en: "Wallet", fa: "کیف پول" }, load: () => import("../../../src/platform/wallet/web/WalletPage.tsx") },
  { path: "/p/:id", public: true, feature: "profile", title: { en: "Player card", fa: "کارت بازیکن" }, load: () => import("../../../src/platform/profile/web/PublicProfile.tsx") },

  // Company
  { path: "/planner", feature: "meetups", icon: "rally-the-troops", title: { en: "Planner", fa: "قرارها" }, load: () => import("../../../src/community/meetups/web/PlannerPage.tsx") },

  // Standing
  { path: "/quests", feature: "quests", icon: "scroll-unfurled", title: { en: "Quests", fa: "مأموریت‌ها" }, load: () => import("../../../src/platform/quests/web/QuestsPage.tsx") },
  { path: "/achievements", feature: "achievements", icon: "trophy", title: { en: "Achievements", fa: "دستاوردها" }, load: () => import("../../../src/platform/achievements/web/AchievementsPage.tsx") },
  { path: "/leaderboards/:board?", feature: "leaderboards", icon: "podium-winner", title: { en: "Leaderboards", fa: "رده‌بندی" }, load: () => import("../../../src/platform/leaderboards/web/LeaderboardsPage.tsx") },

  // Account
  { path: "/staff/:section?/:detail?", staff: true, icon: "wax-seal", title: { en: "Staff", fa: "گردانندگان" }, load: () => import("../../../src/admin/staff/web/StaffPage.tsx") },
  { path: "/settings", icon: "gears", title: { en: "Settings", fa: "تنظیمات" }, load: () => import("./settings/index.tsx") },
  { path: "/owner", title: { en: "Become the owner", fa: "مالک شوید" }, load: () => import("./owner/index.tsx") },
  { path: "/link", public: true, title: { en: "Sign in", fa: "ورود" }, load: () => import("./link/index.tsx") },
]);
