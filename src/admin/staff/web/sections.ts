import { defineSections } from "./section.ts";

/** The console's sections, in the order of its tabs. Each is at `/staff/<id>/:detail?`. */
// prettier-ignore
export const sections = defineSections([
  // People
  { id: "players", role: "moderator", icon: "three-friends", title: { en: "Players", fa: "بازیکنان" }, load: () => import("./players/index.tsx") },
  { id: "guilds", role: "moderator", feature: "guilds", icon: "knight-banner", title: { en: "Guilds", fa: "انجمن‌ها" }, load: () => import("../../../games/adventure/guilds/web/GuildsSection.tsx") },
  { id: "badges", role: "admin", icon: "ribbon-medal", title: { en: "Badges", fa: "نشان‌ها" }, load: () => import("../../../platform/achievements/web/BadgesSection.tsx") },

  // Money
  { id: "ledger", role: "moderator", icon: "open-book", title: { en: "Ledger", fa: "دفتر کل" }, load: () => import("./ledger/index.tsx") },
  { id: "sales", role: "admin", feature: "sales", icon: "price-tag", title: { en: "Sales", fa: "حراج" }, load: () => import("../../../platform/sales/web/SalesSection.tsx") },
  { id: "orders", role: "admin", feature: "payments", icon: "shopping-bag", title: { en: "Orders", fa: "سفارش‌ها" }, load: () => import("../../../platform/payments/web/OrdersSection.tsx") },
  { id: "economy", role: "moderator", icon: "chart", title: { en: "Economy", fa: "اقتصاد" }, load: () => import("../../economy/web/EconomySection.tsx") },
  { id: "moving", role: "admin", icon: "cloud-upload", title: { en: "Import & export", fa: "انتقال داده" }, load: () => import("../../import-export/web/ImportExportSection.tsx") },

  // The realm
  { id: "settings", role: "admin", icon: "gears", title: { en: "Settings", fa: "تنظیمات" }, load: () => import("../../settings/web/SettingsSection.tsx") },
  { id: "discord", role: "admin", icon: "chat-bubble", title: { en: "Discord", fa: "دیسکورد" }, load: () => import("../../../adapters/discord/web/DiscordSection.tsx") },

  // The staff themselves
  { id: "team", role: "moderator", icon: "crown", title: { en: "Team", fa: "تیم" }, load: () => import("./team/index.tsx") },
  { id: "keys", role: "owner", icon: "key", title: { en: "Keys", fa: "کلیدها" }, load: () => import("./Keys.tsx") },
  { id: "log", role: "moderator", icon: "quill-ink", title: { en: "Log", fa: "گزارش کارها" }, load: () => import("./log/index.tsx") },
]);
