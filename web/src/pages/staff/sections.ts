import { defineSections } from "./section.ts";

/** The console's sections, in the order of its tabs. Each is at `/staff/<id>/:detail?`. */
// prettier-ignore
export const sections = defineSections([
  // People
  { id: "players", role: "moderator", icon: "three-friends", title: { en: "Players", fa: "بازیکنان" }, load: () => import("./players/index.tsx") },
  { id: "guilds", role: "moderator", feature: "guilds", icon: "knight-banner", title: { en: "Guilds", fa: "انجمن‌ها" }, load: () => import("./Guilds.tsx") },
  { id: "badges", role: "admin", icon: "ribbon-medal", title: { en: "Badges", fa: "نشان‌ها" }, load: () => import("./Badges.tsx") },

  // Money
  { id: "ledger", role: "moderator", icon: "open-book", title: { en: "Ledger", fa: "دفتر کل" }, load: () => import("./ledger/index.tsx") },
  { id: "sales", role: "admin", feature: "sales", icon: "price-tag", title: { en: "Sales", fa: "حراج" }, load: () => import("./Sales.tsx") },
  { id: "orders", role: "admin", feature: "payments", icon: "shopping-bag", title: { en: "Orders", fa: "سفارش‌ها" }, load: () => import("./Orders.tsx") },
  { id: "economy", role: "moderator", icon: "chart", title: { en: "Economy", fa: "اقتصاد" }, load: () => import("./economy/index.tsx") },
  { id: "moving", role: "admin", icon: "cloud-upload", title: { en: "Import & export", fa: "انتقال داده" }, load: () => import("./moving/index.tsx") },

  // The realm
  { id: "settings", role: "admin", icon: "gears", title: { en: "Settings", fa: "تنظیمات" }, load: () => import("./settings/index.tsx") },
  { id: "discord", role: "admin", icon: "chat-bubble", title: { en: "Discord", fa: "دیسکورد" }, load: () => import("./discord/index.tsx") },

  // The staff themselves
  { id: "team", role: "moderator", icon: "crown", title: { en: "Team", fa: "تیم" }, load: () => import("./team/index.tsx") },
  { id: "keys", role: "owner", icon: "key", title: { en: "Keys", fa: "کلیدها" }, load: () => import("./Keys.tsx") },
  { id: "log", role: "moderator", icon: "quill-ink", title: { en: "Log", fa: "گزارش کارها" }, load: () => import("./log/index.tsx") },
]);
