import { defineWeb } from "guildhall/web";
import { PassStep } from "./home-steps.tsx";
import { useClaimCount } from "./reads.ts";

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
  home: {
    Steps: PassStep,
    useClaimCount,
    href: "/passes",
    tour: {
      en: "Play any game to climb the season pass, and claim its first tier.",
      fa: "با هر بازی در گذرنامهٔ فصل بالا بروید و پاداش نخستش را بگیرید.",
    },
  },
});
