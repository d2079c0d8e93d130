import { defineFeature } from "../../chat/index.ts";
import { equip, grantItem, purchase, readCatalog, unequip } from "./operations.ts";
import { strings } from "./strings.ts";

export * from "./operations.ts";

export const shop = defineFeature({
  id: "shop",
  content: {
    events: {
      item_bought: { item: "string", slot: "string", currency: "string", price: "integer" },
    },
  },
  strings,
  operations: [readCatalog, purchase, grantItem, equip, unequip],
});
