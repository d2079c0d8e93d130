import { defineWeb, toast, useNotice, useTranslator } from "guildhall/web";

function useNotices(): void {
  const t = useTranslator();
  useNotice("activity_level_reached", ({ level }) => {
    const text = t.say("activity.level", { level });
    toast({ tone: "triumph", icon: "conversation", title: t.say("feature.activity"), text });
  });
}

export default defineWeb({
  feature: "activity",
  order: 155,
  pages: [
    {
      path: "/activity",
      group: "community",
      icon: "conversation",
      title: { en: "Activity", fa: "فعالیت" },
      load: () => import("./ActivityPage.tsx"),
    },
  ],
  home: {
    href: "/activity",
    tour: {
      en: "See your level from chatting, and work for your pay.",
      fa: "سطح گپتان را ببینید و برای دستمزد کار کنید.",
    },
    tile: {
      color: "#5ad1c8",
      text: {
        en: "Your level from chatting and talking, and your pay.",
        fa: "سطح شما از گپ و گفت‌وگو، و دستمزدتان.",
      },
    },
  },
  useNotices,
});
