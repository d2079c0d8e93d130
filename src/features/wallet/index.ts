import { defineFeature } from "../../chat/index.ts";
import { defineStrings } from "../../engine/index.ts";
import { give, grant, readLedger } from "./operations.ts";
import { balance } from "./screens.ts";

export { give, grant, readLedger };

const strings = defineStrings({
  en: {
    "feature.wallet": "Wallet",
    "command.balance": "See what you, or someone else, hold",
    "wallet.title": "{player}’s wallet",
    "reason.grant": "Adjustment",
    "reason.gift": "Gift",
    "refusal.not_transferable": "{currency} can’t be given to another player.",
    "refusal.gift_to_self": "A gift has to go to someone else.",
  },
  fa: {
    "feature.wallet": "کیف پول",
    "command.balance": "دیدن موجودی خودتان یا دیگری",
    "wallet.title": "کیف پول {player}",
    "reason.grant": "اصلاح موجودی",
    "reason.gift": "هدیه",
    "refusal.not_transferable": "{currency} را نمی‌شود به بازیکن دیگری داد.",
    "refusal.gift_to_self": "هدیه باید به کس دیگری برسد.",
  },
});

export const wallet = defineFeature({
  id: "wallet",
  content: {
    events: {
      gift_given: { to: "string", currency: "string", amount: "integer" },
      gift_received: { from: "string", currency: "string", amount: "integer" },
    },
  },
  strings,
  operations: [grant, give, readLedger],
  chat: [balance],
});
