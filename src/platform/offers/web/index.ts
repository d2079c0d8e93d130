import { defineWeb, lazyExport } from "guildhall/web";
import { shopShelves } from "../../shop/web/shelves.ts";
import { OfferStep } from "./home-steps.tsx";
import { useNotices } from "./notices.ts";
import { useClaimCount } from "./reads.ts";

const title = { en: "Offers", fa: "پیشنهادها" };

export default defineWeb({
  feature: "offers",
  order: 102,
  pages: [
    {
      path: "/offers",
      group: "shop",
      icon: "trade",
      title,
      load: () => import("./OffersPage.tsx"),
    },
  ],
  useNotices,
  contributions: [
    shopShelves.add({ Shelf: lazyExport(() => import("./OwnersShelf.tsx"), "OwnersShelf") }),
  ],
  home: {
    Steps: OfferStep,
    useClaimCount,
    href: "/offers",
    tour: {
      en: "Take the free crate, check its odds, and open it.",
      fa: "صندوق رایگان را بگیرید، شانس‌هایش را ببینید و بازش کنید.",
    },
  },
});
