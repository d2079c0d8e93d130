import { defineSections } from "./section.ts";

/** The console's sections, in the order of its tabs. Each is at `/staff/<id>/:detail?`. */
// prettier-ignore
export const sections = defineSections([
  // People
  { id: "players", role: "moderator", icon: "three-friends", title: { en: "Players", fa: "بازیکنان" }, load: () => import("./players/index.tsx") },

  // Money
  { id: "economy", role: "moderator", icon: "chart", title: { en: "Economy", fa: "اقتصاد" }, load: () => import("./economy/index.tsx") },
  { id: "moving", role: "admin", icon: "cloud-upload", title: { en: "Import & export", fa: "انتقال داده" }, load: () => import("./moving/index.tsx") },

  // The realm
  { id: "settings", role: "admin", icon: "gears", title: { en: "Settings", fa: "تنظیمات" }, load: () => import("./settings/index.tsx") },

  // The staff themselves
]);
