import { defineStrings } from "guildhall/web";

export const phrases = defineStrings({
  en: {
    hello: "Hi, everyone!",
    good_luck: "Good luck!",
    well_played: "Well played!",
    thanks: "Thank you!",
    sorry: "Sorry, my mistake",
    so_close: "So close!",
    your_turn: "It’s your turn",
    good_game: "Good game!",
  },
  fa: {
    hello: "سلام به همه!",
    good_luck: "موفق باشید!",
    well_played: "خوب بازی کردی!",
    thanks: "دستت درد نکند!",
    sorry: "ببخشید، اشتباه کردم",
    so_close: "کم مانده بود!",
    your_turn: "نوبت توست",
    good_game: "بازی خوبی بود!",
  },
});
