import { defineFeature } from "guildhall/sdk";
import { readLedger } from "./history.ts";
import { give, grant } from "./operations.ts";
import { balance } from "./chat.ts";
import { giftSettings } from "./settings.ts";
import { strings } from "./strings.ts";
import { demo } from "./demo.ts";

export { allowanceOf, countAsGiven, passOn } from "./passing.ts";
export { sayReason } from "./history.ts";
export { give };

export const wallet = defineFeature({
  id: "wallet",
  content: {
    events: {
      gift_given: { to: "string", currency: "string", amount: "integer" },
      gift_received: { from: "string", currency: "string", amount: "integer" },
    },
  },
  settings: giftSettings,
  strings,
  operations: [grant, give, readLedger],
  chat: [balance],
  demo,
});
