import { defineWeb } from "guildhall/web";
import { SaleStep } from "./home-steps.tsx";

export default defineWeb({
  feature: "sales",
  order: 105,
  sections: [
    {
      id: "sales",
      group: "events",
      order: 50,
      role: "admin",
      icon: "price-tag",
      title: { en: "Sales", fa: "حراج" },
      load: () => import("./SalesSection.tsx"),
    },
  ],
  home: {
    Steps: SaleStep,
    href: "/shop",
    tour: {
      en: "Black Friday is on: find the deepest cut before the clock runs out.",
      fa: "جمعهٔ سیاه است: تا وقت هست بیشترین تخفیف را پیدا کنید.",
    },
  },
});
