import { defineFeature } from "guildhall/sdk";

/** The currencies that the built-in games share. */
export const currencies = defineFeature({
  id: "currencies",
  optional: true,
  content: {
    currencies: {
      coins: {
        name: { en: "Coins", fa: "سکه" },
        description: {
          en: "For the shop, hunts, guilds and card matches",
          fa: "برای فروشگاه، شکار، انجمن و بازی ورق",
        },
        start: 1000,
        buyable: true,
      },
      cash: {
        name: { en: "Cash", fa: "اسکناس" },
        description: {
          en: "For the rarest things in the shop",
          fa: "برای کمیاب‌ترین چیزهای فروشگاه",
        },
        buyable: true,
        icon: "banknote",
        emoji: "💵",
        color: "#5fd4a0",
      },
      cookies: {
        name: { en: "Cookies", fa: "کلوچه" },
        description: {
          en: "For games of chance, and for gifts",
          fa: "برای بازی‌های شانسی و هدیه دادن",
        },
        transferable: true,
        icon: "cookie",
        emoji: "🍪",
        color: "#e0a56b",
      },
    },
  },
});
