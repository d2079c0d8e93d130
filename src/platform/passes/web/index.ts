import { defineWeb } from "guildhall/web";
import { PassStep } from "./home-steps.tsx";

const [title, icon] = [{ en: "Passes", fa: "گذرنامه‌ها" }, "ticket"];

export default defineWeb({
  feature: "passes",
  order: 142,
  pages: [
    { path: "/passes", group: "rewards", icon, title, load: () => import("./PassesPage.tsx") },
  ],
  sections: [
    {
      id: "passes",
      group: "events",
      order: 54,
      role: "moderator",
      icon,
      title,
      load: () => import("./PassesSection.tsx"),
    },
  ],
  home: { Steps: PassStep, href: "/passes" },
});
