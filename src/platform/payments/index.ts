import { defineFeature } from "guildhall/sdk";
import { auditOrders, isOfOrder } from "./audit.ts";
import { placeOrder } from "./buying.ts";
import { recheckOrder } from "./checks.ts";
import { cancelOrder, confirmOrder, hearStripe } from "./confirming.ts";
import { orders, orderTimes } from "./orders.ts";
import { privacy } from "./privacy.ts";
import { bundlesSold, checkProducts, paymentSettings } from "./settings.ts";
import { clearFlag, grantPro, recordRefund } from "./staff.ts";
import { strings } from "./strings.ts";
import { listFlaggedOrders, listOrders, listOwnOrders, listProducts, readOrder } from "./views.ts";
import { demo } from "./demo.ts";

export { checkProviders, providePayments, type PaymentOptions } from "./providers/index.ts";

/** It has no chat commands: packs are sold in the web app alone. */
export const payments = defineFeature({
  id: "payments",
  needs: ["currencies", "wallet", "loot"],
  content: { events: { order_paid: { order: "string", product: "string" } } },
  settings: paymentSettings,
  strings,
  documents: [orders, orderTimes],
  privacy,
  operations: [
    listProducts,
    placeOrder,
    listOwnOrders,
    readOrder,
    confirmOrder,
    cancelOrder,
    hearStripe,
    recheckOrder,
    listOrders,
    listFlaggedOrders,
    clearFlag,
    recordRefund,
    grantPro,
  ],
  allowedWhenDisabled: [confirmOrder, cancelOrder],
  check: checkProducts,
  economy: (content) => ({ soldForMoney: bundlesSold(content) }),
  audit: auditOrders,
  carriesForward: isOfOrder,
  demo,
});
