import { defineWeb } from "guildhall/web";
import { PlannerStep } from "./home-steps.tsx";
import { useNotices } from "./notices.ts";
import { PlanBanner } from "./PlanBanner.tsx";

export default defineWeb({
  feature: "meetups",
  order: 130,
  pages: [
    {
      path: "/planner",
      group: "community",
      icon: "rally-the-troops",
      title: { en: "Planner", fa: "قرارها" },
      load: () => import("./PlannerPage.tsx"),
    },
  ],
  home: {
    Steps: PlannerStep,
    href: "/planner",
    tour: {
      en: "Sign up for a raid, call your own, and poke a latecomer.",
      fa: "در قراری اسم بنویسید، خودتان قرار بگذارید و به کسی که دیر کرده سقلمه بزنید.",
    },
  },
  useNotices,
  Banner: PlanBanner,
});
