import { defineWeb, toast, useNotice, useTranslator } from "guildhall/web";

function useNotices(): void {
  const t = useTranslator();
  useNotice("lottery_won", ({ amount, currency }) =>
    toast({
      tone: "good",
      icon: "ticket",
      title: t.say("lottery.won"),
      text: t.money(amount, currency),
    }),
  );
}

export default defineWeb({
  feature: "lottery",
  order: 134,
  pages: [
    {
      path: "/lottery",
      group: "community",
      icon: "ticket",
      title: { en: "Lottery", fa: "بخت‌آزمایی" },
      load: () => import("./LotteryPage.tsx"),
    },
  ],
  home: {
    href: "/lottery",
    tour: {
      en: "Buy a few tickets, and watch the pot and your chance grow.",
      fa: "چند بلیت بخرید و ببینید جایزه و شانستان چطور بالا می‌رود.",
    },
  },
  useNotices,
});
