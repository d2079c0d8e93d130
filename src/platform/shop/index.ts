import { defineFeature } from "guildhall/sdk";
import { readEmblem } from "./art/emblem.ts";
import { readArt } from "./art/index.ts";
import { readShowcase } from "./art/showcase.ts";
import { shopCommands } from "./chat/commands.ts";
import { equip, grantItem, purchase, readCatalog, unequip, useItem } from "./operations.ts";
import { findRoundTrips } from "./round-trips.ts";
import { strings } from "./strings.ts";
import { simulate } from "./simulate.ts";

export { drawItem, drawItemAsPng, type Painter } from "./art/index.ts";
export { slotCommands } from "./chat/commands.ts";
export * from "./operations.ts";
export { affordableOffers } from "./simulate.ts";
export { COINS_PER_CASH } from "./rates.ts";
export { findRoundTrips };
export { buyMenu, sayGained, useButtons } from "./chat/screens.ts";
export type { ShopSections } from "./chat/sections.ts";
export { order } from "./chat/purchases.ts";
export { orderAt, readWares, titleOf } from "./chat/wares.ts";

export const shop = defineFeature({
  id: "shop",
  needs: ["icons", "loot"],
  content: {
    events: {
      item_bought: { item: "string", slot: "string", currency: "string", price: "integer" },
    },
  },
  strings,
  operations: [
    readCatalog,
    purchase,
    grantItem,
    useItem,
    equip,
    unequip,
    readArt,
    readEmblem,
    readShowcase,
  ],
  chat: shopCommands,
  check: (content) => findRoundTrips(content),
  simulate,
});
