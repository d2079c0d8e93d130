import { defineFeature } from "guildhall/sdk";

/** The currencies that the built-in games share. */
export const currencies = defineFeature({
  id: "currencies",
  optional: true,
  content: {
    currencies: {
      coins: { name: { en: "Coins", fa: "سکه" }, start: 1000, buyable: true },
      cash: {
        name: { en: "Cash", fa: "اسکناس" },
        buyable: true,
        icon: "banknote",
        emoji: "💵",
        color: "#5fd4a0",
      },
      cookies: {
        name: { en: "Cookies", fa: "کلوچه" },
        transferable: true,
        icon: "cookie",
        emoji: "🍪",
        color: "#e0a56b",
      },
    },
  },
});
