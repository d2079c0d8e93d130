import { defineStrings, type ContentSource } from "guildhall/sdk";
import { feats, statsOf } from "../cookies/index.ts";

const on = "hand_played";
const won = { oneOf: ["win", "dealer_bust"] };

export const content: ContentSource = {
  events: {
    hand_played: { ending: "string", doubled: "boolean", cards: "integer", total: "integer" },
  },
  stats: statsOf("blackjack", {
    blackjack_naturals: {
      on,
      where: { ending: "natural" },
      en: "Naturals",
      fa: "بلک‌جک‌های دست اول",
    },
    blackjack_busts: { on, where: { ending: "bust" }, en: "Busts", fa: "سوختن‌ها" },
  }),
  achievements: feats("blackjack", {
    blackjack_natural: {
      icon: "card-ace-spades",
      rarity: "uncommon",
      stat: "blackjack_naturals",
      goal: 1,
      en: ["A Natural", "Win with 21 on your first two cards."],
      fa: ["مادرزاد", "با ۲۱ در دو ورق اول ببرید."],
    },
    double_stuffed: {
      icon: "card-2-diamonds",
      rarity: "uncommon",
      on,
      where: { doubled: true, ending: won },
      en: ["Double Stuffed", "Double, and win."],
      fa: ["دوآتشه", "شرط را دوبرابر کنید و ببرید."],
    },
    five_card_trick: {
      icon: "card-5-clubs",
      rarity: "rare",
      on,
      where: { cards: { atLeast: 5 }, ending: won },
      en: ["Five-Card Trick", "Win a hand with five cards or more."],
      fa: ["پنج‌برگ", "با پنج ورق یا بیشتر ببرید."],
    },
    overbaked: {
      icon: "small-fire",
      on,
      where: { total: 22 },
      en: ["Slightly Overbaked", "Bust with exactly 22."],
      fa: ["کمی ته گرفت", "درست با ۲۲ بسوزید."],
    },
    first_natural: {
      icon: "fire-ace",
      rarity: "epic",
      badge: true,
      on,
      where: { ending: "natural" },
      en: ["Born Lucky", "The first to win with a natural."],
      fa: ["خوش‌اقبال", "اولین کسی که با بلک‌جک دست اول برد."],
    },
  }),
};

export const strings = defineStrings({
  en: {
    "command.blackjack": "Deal a hand of blackjack, or go back to your open one",
    "command.hit": "Blackjack: take a card",
    "command.stand": "Blackjack: keep your cards",
    "command.double": "Blackjack: double the wager for one last card",
    "blackjack.pitch": "Get nearer to 21 than the dealer, without going over.",
    "blackjack.hit": "Hit",
    "blackjack.stand": "Stand",
    "blackjack.double": "Double",
    "blackjack.dealer": "Dealer: {total, number}",
    "blackjack.you": "You: {total, number}",
    "blackjack.you_soft": "You: soft {total, number}",
    "blackjack.best_total": "21! No card can better that, so stand.",
    "blackjack.your_move": "Your move.",
    "blackjack.ending_natural": "Blackjack!",
    "blackjack.ending_win": "You beat the dealer.",
    "blackjack.ending_dealer_bust": "The dealer busts.",
    "blackjack.ending_push": "A push.",
    "blackjack.ending_lose": "The dealer is nearer.",
    "blackjack.ending_bust": "Bust!",
    "blackjack.ending_dealer_natural": "The dealer has blackjack.",
    "blackjack.odds":
      "{decks, plural, one {One deck} other {# decks}}, shuffled for each hand. A win pays 1 to 1, a natural {naturalPays, number} to 1, and a push costs nothing. You can double on your first two cards; there is no split or insurance. The dealer checks for a natural, and stands on every 17. A hand left for {wait} stands by itself.",
    "notice.hand_stood": "Your idle blackjack hand stood by itself, and paid {payout, number}.",
    "refusal.cannot_double": "You can double only on your first two cards.",
    "refusal.no_open_hand": "You have no open hand. Deal one with .blackjack",
    "refusal.unknown_hand": "You have no hand “{id}”.",
  },
  fa: {
    "command.blackjack": "شروع یک دست بلک‌جک، یا ادامهٔ دست باز",
    "command.hit": "بلک‌جک: گرفتن ورق",
    "command.stand": "بلک‌جک: ماندن",
    "command.double": "بلک‌جک: دوبرابر کردن شرط با یک ورق آخر",
    "blackjack.pitch": "از دیلر به ۲۱ نزدیک‌تر شوید، بی آنکه رد کنید.",
    "blackjack.hit": "ورق",
    "blackjack.stand": "بس",
    "blackjack.double": "دوبرابر",
    "blackjack.dealer": "دیلر: {total, number}",
    "blackjack.you": "شما: {total, number}",
    "blackjack.you_soft": "شما: {total, number} نرم",
    "blackjack.best_total": "۲۱! بهتر از این نمی‌شود؛ بمانید.",
    "blackjack.your_move": "نوبت شماست.",
    "blackjack.ending_natural": "بلک‌جک!",
    "blackjack.ending_win": "از دیلر جلو زدید.",
    "blackjack.ending_dealer_bust": "دیلر سوخت.",
    "blackjack.ending_push": "مساوی شد.",
    "blackjack.ending_lose": "دیلر نزدیک‌تر است.",
    "blackjack.ending_bust": "سوختید!",
    "blackjack.ending_dealer_natural": "دیلر بلک‌جک دارد.",
    "blackjack.odds":
      "{decks, number} دسته ورق که برای هر دست بُر می‌خورد. برد ۱ به ۱ می‌دهد، بلک‌جک دست اول {naturalPays, number} به ۱، و مساوی هزینه‌ای ندارد. با دو ورق اول می‌توانید دوبرابر کنید؛ تقسیم و بیمه نداریم. دیلر اول بلک‌جک خودش را نگاه می‌کند و روی هر ۱۷ می‌ماند. دستی که {wait} رها شود خودش می‌ماند.",
    "notice.hand_stood": "دست رهاشدهٔ بلک‌جک شما خودش ماند و {payout, number} کلوچه برگرداند.",
    "refusal.cannot_double": "فقط با دو ورق اول می‌شود دوبرابر کرد.",
    "refusal.no_open_hand": "دست بازی ندارید. با \u2066.blackjack\u2069 یکی شروع کنید.",
    "refusal.unknown_hand": "دستی با شناسهٔ «{id}» ندارید.",
  },
});
