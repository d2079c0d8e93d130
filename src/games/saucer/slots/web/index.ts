import { defineWeb, entryDetails, lazyExport, useTranslator } from "guildhall/web";
import { rooms } from "../../web/api.ts";

export default defineWeb({
  feature: "slots",
  order: 31,
  contributions: [
    rooms.add({
      id: "slots",
      title: { en: "Slots", fa: "اسلات" },
      icon: "slot-machine",
      color: "#ff7ac2",
      Art: lazyExport(() => import("./Slots.tsx"), "Art"),
      Pitch: function Pitch() {
        return useTranslator().say("slots.pitch");
      },
      Inside: lazyExport(() => import("./Slots.tsx"), "Slots"),
    }),
    entryDetails.add({
      reason: "wager:slots",
      Detail: lazyExport(() => import("./Symbols.tsx"), "PastRound"),
    }),
  ],
});
