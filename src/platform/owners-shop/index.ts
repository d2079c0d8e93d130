import { defineFeature } from "guildhall/sdk";
import { staffCommands } from "./chat.ts";
import { demo } from "./demo.ts";
import { listItems, retireItem, setItem, setPrice } from "./items.ts";
import { resetOffer, retireOffer, setOffer } from "./offers.ts";
import { strings } from "./strings.ts";

export { define } from "./defining.ts";

/** Staff's tools for the shop. They are apart from the offers, which are hidden while there are none. */
export const ownersShop = defineFeature({
  id: "owners_shop",
  needs: ["offers"],
  strings,
  operations: [setOffer, retireOffer, resetOffer, listItems, setItem, retireItem, setPrice],
  chat: staffCommands,
  demo,
});
