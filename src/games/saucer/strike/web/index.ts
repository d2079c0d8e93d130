import { lazy } from "react";
import { defineWeb } from "guildhall/web";
import { invitationCards } from "../../../../platform/friends/web/api.ts";
import { rooms } from "../../web/api.ts";
import { StrikeStep } from "./home-steps.tsx";
import { useNotices } from "./notices.ts";
import { strikeRoom } from "./room.tsx";

export default defineWeb({
  feature: "strike",
  order: 50,
  pages: [
    {
      path: "/strike/:encounter?",
      icon: "sword-clash",
      title: { en: "Strike", fa: "نبرد کلوچه‌ای" },
      load: () => import("./StrikePage.tsx"),
    },
  ],
  home: {
    Steps: StrikeStep,
    href: "/strike",
    tile: {
      color: "#ff7a52",
      text: {
        en: "Five against one boss, for a bounty.",
        fa: "پنج نفر در برابر یک غول، برای جایزه.",
      },
    },
    tour: {
      en: "Join the boss fight that is on, or lead your own: simulated players will enlist.",
      fa: "به نبرد جاری بپیوندید یا خودتان گروه بسازید تا بازیکنان شبیه‌سازی‌شده بیایند.",
    },
  },
  useNotices,
  contributions: [
    rooms.add(strikeRoom),
    invitationCards.add({
      title: { en: "A Strike against a boss", fa: "نبرد کلوچه‌ای با یک غول" },
      icon: "sword-clash",
      Join: lazy(() => import("./Invitation.tsx")),
    }),
  ],
});
