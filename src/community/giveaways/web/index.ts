import { defineWeb, toast, useNotice, useTranslator } from "guildhall/web";

function useNotices(): void {
  const t = useTranslator();
  useNotice("giveaway_won", ({ name, prize }) => {
    const title = t.say(prize ? "giveaways.won_prize" : "giveaways.won", { name: t.isolate(name) });
    toast({ tone: "good", icon: "party-popper", title });
  });
}

export default defineWeb({
  feature: "giveaways",
  order: 132,
  pages: [
    {
      path: "/giveaways",
      group: "community",
      icon: "party-popper",
      title: { en: "Giveaways", fa: "قرعه‌کشی‌ها" },
      load: () => import("./GiveawaysPage.tsx"),
    },
  ],
  home: {
    href: "/giveaways",
    tour: {
      en: "Enter the weekend’s giveaway, and see who won the last one.",
      fa: "در قرعه‌کشی آخر هفته شرکت کنید و برندهٔ قبلی را ببینید.",
    },
  },
  useNotices,
});
