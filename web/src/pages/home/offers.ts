import type { ComponentType } from "react";
import type { Text } from "../../kit/index.ts";
import { GuildSteps } from "../../../../src/games/adventure/guilds/web/home-steps.tsx";
import { QuestStep } from "../../../../src/platform/quests/web/home-steps.tsx";
import { SaleStep } from "../../../../src/platform/sales/web/home-steps.tsx";
import { PlannerStep } from "../../../../src/community/meetups/web/home-steps.tsx";
import { StrikeStep } from "../../../../src/games/saucer/strike/web/home-steps.tsx";

/** What a feature puts on Home, in a realm that has it. */
export interface Offer {
  feature: string;
  /** Draws a `Step` for each thing that the player's state calls for. A game's is on its card. */
  Steps?: ComponentType;
  /** The page that the tile and the tour lead to. It lends them its title and icon. */
  href: string;
  tile?: { color: string; text: Text };
  /** What to try there, in a demo realm. */
  tour?: Text;
}

export const offers: Offer[] = [
  {
    feature: "adventure",
    href: "/adventure",
    tour: {
      en: "Hunt, open a lootbox, and watch your team fight.",
      fa: "شکار کنید، صندوقچه‌ای باز کنید و نبرد تیمتان را ببینید.",
    },
  },
  {
    feature: "hokm",
    href: "/hokm",
    tour: {
      en: "Pick a card back, join the Starter League, and send a sticker.",
      fa: "پشت ورقی انتخاب کنید، به لیگ تازه‌کارها بروید و استیکری بفرستید.",
    },
  },
  {
    feature: "saucer",
    href: "/saucer",
    tour: {
      en: "Collect cookies, spin the reels, and rob the vault.",
      fa: "کلوچه بگیرید، اسلات را بچرخانید و خزانه را بزنید.",
    },
  },
  {
    feature: "strike",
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
  {
    feature: "guilds",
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
  {
    feature: "shop",
    href: "/shop",
    tile: {
      color: "#ff7ac2",
      text: {
        en: "Spend what you have won, and show it off.",
        fa: "بردهایتان را خرج کنید و به رخ بکشید.",
      },
    },
    tour: {
      en: "Try a picture on your card, then buy it.",
      fa: "تصویری را روی کارتتان امتحان کنید و بخرید.",
    },
  },
  {
    feature: "quests",
    Steps: QuestStep,
    href: "/quests",
    tour: {
      en: "Launch a firework from your profile, then claim its quest.",
      fa: "از نمایه‌تان فشفشه‌ای هوا کنید و پاداش مأموریتش را بگیرید.",
    },
  },
  {
    feature: "sales",
    Steps: SaleStep,
    href: "/shop",
    tour: {
      en: "Black Friday is on: find the deepest cut before the clock runs out.",
      fa: "جمعهٔ سیاه است: تا وقت هست بیشترین تخفیف را پیدا کنید.",
    },
  },
  {
    feature: "portraits",
    href: "/profile",
    tour: {
      en: "With a premium tier, put an image of your own on your card.",
      fa: "با یک ردهٔ ویژه، عکس خودتان را روی کارت بگذارید.",
    },
  },
  {
    feature: "wallet",
    href: "/wallet",
    tour: {
      en: "Pick a tier and an aura, and see where each coin went.",
      fa: "رده و هاله‌ای بردارید و ببینید هر سکه کجا رفته است.",
    },
  },
  {
    feature: "payments",
    href: "/wallet/packs",
    tour: {
      en: "Look over the packs and the pro plan. The demo takes no money.",
      fa: "بسته‌ها و اشتراک حرفه‌ای را ببینید. نسخهٔ نمایشی پولی نمی‌گیرد.",
    },
  },
  {
    feature: "meetups",
    Steps: PlannerStep,
    href: "/planner",
    tour: {
      en: "Sign up for a raid, call your own, and poke a latecomer.",
      fa: "در قراری اسم بنویسید، خودتان قرار بگذارید و به کسی که دیر کرده سقلمه بزنید.",
    },
  },
  {
    feature: "achievements",
    href: "/achievements",
    tour: {
      en: "See which medal is nearest, and who holds each badge.",
      fa: "ببینید کدام مدال نزدیک‌تر است و هر نشان دست کیست.",
    },
  },
  {
    feature: "leaderboards",
    href: "/leaderboards",
    tile: {
      color: "#7db8ff",
      text: {
        en: "See who leads the hall, and catch them.",
        fa: "ببینید چه کسی پیشتاز است و به او برسید.",
      },
    },
    tour: {
      en: "Find your place, and open a rival’s card.",
      fa: "رتبه‌تان را پیدا کنید و کارت یک رقیب را ببینید.",
    },
  },
  {
    feature: "staff",
    href: "/staff",
    tour: {
      en: "You are an owner here. Open the console, find a player, and reverse an entry.",
      fa: "شما اینجا مالکید. میز گردانندگان را باز کنید، بازیکنی را پیدا کنید و سندی را برگردانید.",
    },
  },
];
