import { defineWeb } from "guildhall/web";
import { WithinReach } from "./WithinReach.tsx";

export default defineWeb({
  feature: "achievements",
  order: 150,
  pages: [
    {
      path: "/achievements",
      group: "rewards",
      icon: "trophy",
      title: { en: "Achievements", fa: "دستاوردها" },
      load: () => import("./AchievementsPage.tsx"),
    },
  ],
  sections: [
    {
      id: "badges",
      group: "people",
      order: 30,
      role: "admin",
      icon: "ribbon-medal",
      title: { en: "Badges", fa: "نشان‌ها" },
      load: () => import("./BadgesSection.tsx"),
    },
  ],
  home: {
    href: "/achievements",
    tour: {
      en: "See which medal is nearest, and who holds each badge.",
      fa: "ببینید کدام مدال نزدیک‌تر است و هر نشان دست کیست.",
    },
    Panel: WithinReach,
  },
});
