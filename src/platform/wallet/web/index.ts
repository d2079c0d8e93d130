import { defineWeb } from "guildhall/web";

export default defineWeb({
  feature: "wallet",
  order: 120,
  pages: [
    {
      path: "/wallet/:section?",
      group: "shop",
      icon: "wallet",
      title: { en: "Wallet", fa: "کیف پول" },
      load: () => import("./WalletPage.tsx"),
    },
  ],
  home: {
    href: "/wallet",
    tour: {
      en: "Pick a tier and an aura, and see where each coin went.",
      fa: "رده و هاله‌ای بردارید و ببینید هر سکه کجا رفته است.",
    },
  },
});
