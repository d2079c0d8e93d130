import { defineWeb } from "guildhall/web";
import { OfferStep } from "./home-steps.tsx";

const title = { en: "Offers", fa: "پیشنهادها" };

export default defineWeb({
  feature: "offers",
  order: 102,
  pages: [{ path: "/offers", icon: "trade", title, load: () => import("./OffersPage.tsx") }],
  sections: [
    {
      id: "offers",
      order: 52,
      role: "moderator",
      icon: "trade",
      title,
      load: () => import("./OffersSection.tsx"),
    },
  ],
  home: {
    Steps: OfferStep,
    href: "/offers",
    tour: {
      en: "Take the free crate, check its odds, and open it.",
      fa: "صندوق رایگان را بگیرید، شانس‌هایش را ببینید و بازش کنید.",
    },
  },
});
