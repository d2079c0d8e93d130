import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.profile": "Profile",
    "command.profile": "See your card, or someone else’s",
    "card.of": "{player}’s card",
    "card.level": "Level {level, number}",
    "card.rank": "Rank #{rank, number}",
    "card.xp": "{into, number} / {span, number} XP",
    "card.top_level": "Highest level",
    "card.medals": "{count, plural, =0 {No medals yet} one {# medal} other {# medals}}",
    "card.badges": "{count, plural, one {# badge} other {# badges}}",
  },
  fa: {
    "feature.profile": "نمایه",
    "command.profile": "دیدن کارت خودتان یا دیگری",
    "card.of": "کارت {player}",
    "card.level": "سطح {level, number}",
    "card.rank": "رتبهٔ {rank, number}",
    "card.xp": "{into, number} از {span, number} تجربه",
    "card.top_level": "بالاترین سطح",
    "card.medals": "{count, plural, =0 {هنوز مدالی ندارد} other {# مدال}}",
    "card.badges": "{count, number} نشان",
  },
});
