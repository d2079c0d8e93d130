import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.profile": "Profile",
    "command.profile": "See your card, or someone else’s",
    "command.profile_stats": "See your figures in a game, or someone else’s",
    "card.pick_figures": "See the figures of a game",
    "card.no_figures": "Nothing to count here yet.",
    "card.of": "{player}’s card",
    "card.level": "Level {level, number}",
    "card.game_level": "Game level {level, number}",
    "card.rank": "Rank #{rank, number}",
    "card.xp": "{into, number} / {span, number} XP",
    "card.top_level": "Highest level",
    "card.medals": "{count, plural, =0 {No medals yet} one {# medal} other {# medals}}",
    "card.badges": "{count, plural, one {# badge} other {# badges}}",
  },
  fa: {
    "feature.profile": "نمایه",
    "command.profile": "دیدن کارت خودتان یا دیگری",
    "command.profile_stats": "دیدن آمار خودتان یا دیگری در یک بازی",
    "card.pick_figures": "دیدن آمار یک بازی",
    "card.no_figures": "هنوز آماری اینجا نیست.",
    "card.of": "کارت {player}",
    "card.level": "سطح {level, number}",
    "card.game_level": "سطح بازی {level, number}",
    "card.rank": "رتبهٔ {rank, number}",
    "card.xp": "{into, number} از {span, number} تجربه",
    "card.top_level": "بالاترین سطح",
    "card.medals": "{count, plural, =0 {هنوز مدالی ندارد} other {# مدال}}",
    "card.badges": "{count, number} نشان",
  },
});
