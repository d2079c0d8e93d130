import { defineWeb, entryDetails, lazyExport, useTranslator } from "guildhall/web";
import { rooms } from "../../web/api.ts";

export default defineWeb({
  feature: "roulette",
  order: 33,
  contributions: [
    rooms.add({
      id: "roulette",
      title: { en: "Roulette", fa: "رولت" },
      icon: "cartwheel",
      color: "#ff8088",
      Art: lazyExport(() => import("./Roulette.tsx"), "Art"),
      Pitch: function Pitch() {
        return useTranslator().say("roulette.pitch");
      },
      Inside: lazyExport(() => import("./Roulette.tsx"), "Roulette"),
    }),
    entryDetails.add({
      reason: "wager:roulette",
      Detail: lazyExport(() => import("./Pocket.tsx"), "PastRound"),
    }),
  ],
});
