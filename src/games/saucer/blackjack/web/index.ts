import { defineWeb, entryDetails, lazyExport } from "guildhall/web";
import { rooms } from "../../web/api.ts";

export default defineWeb({
  feature: "blackjack",
  order: 32,
  contributions: [
    rooms.add({
      id: "blackjack",
      title: { en: "Blackjack", fa: "بلک‌جک" },
      icon: "poker-hand",
      color: "#5fd483",
      Art: lazyExport(() => import("./Blackjack.tsx"), "Art"),
      Pitch: lazyExport(() => import("./Blackjack.tsx"), "Pitch"),
      Inside: lazyExport(() => import("./Blackjack.tsx"), "Blackjack"),
    }),
    entryDetails.add({
      reason: "wager:blackjack",
      Detail: lazyExport(() => import("./PastRound.tsx"), "PastRound"),
    }),
  ],
});
