import { defineWeb, lazyExport } from "guildhall/web";
import { customBoards } from "../../../../platform/leaderboards/web/api.ts";
import { GuildSteps } from "./home-steps.tsx";
import { useNotices } from "./notices.ts";

export default defineWeb({
  feature: "guilds",
  order: 40,
  pages: [
    {
      path: "/guild/:tab?",
      icon: "knight-banner",
      title: { en: "Guild", fa: "انجمن" },
      load: () => import("./GuildPage.tsx"),
    },
    {
      path: "/guilds/:id",
      title: { en: "Guild", fa: "انجمن" },
      load: () => import("./Visit.tsx"),
    },
  ],
  sections: [
    {
      id: "guilds",
      group: "people",
      order: 20,
      role: "moderator",
      icon: "knight-banner",
      title: { en: "Guilds", fa: "انجمن‌ها" },
      load: () => import("./GuildsSection.tsx"),
    },
  ],
  home: {
    Steps: GuildSteps,
    href: "/guild",
    tile: {
      color: "#f2b846",
      text: {
        en: "Raid bosses together, under one banner.",
        fa: "زیر یک درفش، با هم به غول‌ها یورش ببرید.",
      },
    },
    tour: {
      en: "Accept your invitation and attack the boss, or found a guild and raise a banner.",
      fa: "دعوتتان را بپذیرید و به غول حمله کنید، یا انجمنی بسازید و درفشی برافرازید.",
    },
  },
  useNotices,
  contributions: [
    customBoards.add({
      id: "guilds",
      icon: "knight-banner",
      Board: lazyExport(() => import("./Board.tsx"), "GuildBoard"),
    }),
  ],
});
