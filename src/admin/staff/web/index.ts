import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "staff",
  order: 170,
  pages: [
    {
      path: "/staff/:section?/:detail?",
      staff: true,
      icon: "wax-seal",
      title: { en: "Staff", fa: "گردانندگان" },
      load: () => import("./StaffPage.tsx"),
    },
  ],
  // prettier-ignore
  sections: [
    { id: "players", group: "people", order: 10, role: "moderator", icon: "three-friends", title: { en: "Players", fa: "بازیکنان" }, load: () => import("./players/index.tsx") },
    { id: "ledger", group: "money", order: 40, role: "moderator", icon: "open-book", title: { en: "Ledger", fa: "دفتر کل" }, load: () => import("./ledger/index.tsx") },
    { id: "team", group: "access", order: 110, role: "moderator", icon: "crown", title: { en: "Team", fa: "تیم" }, load: () => import("./team/index.tsx") },
    { id: "keys", group: "access", order: 120, role: "owner", icon: "key", title: { en: "Keys", fa: "کلیدها" }, load: () => import("./Keys.tsx") },
    { id: "log", group: "access", order: 130, role: "moderator", icon: "quill-ink", title: { en: "Log", fa: "گزارش کارها" }, load: () => import("./log/index.tsx") },
  ],
  home: {
    href: "/staff",
    tour: {
      en: "You are an owner here. Open the console, find a player, and reverse an entry.",
      fa: "شما اینجا مالکید. میز گردانندگان را باز کنید، بازیکنی را پیدا کنید و سندی را برگردانید.",
    },
  },
});
