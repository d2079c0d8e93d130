import { defineStrings } from "../kit/index.ts";

export const strings = defineStrings({
  en: {
    inside: "What’s inside: {name}",
    gained: "You got",
    nothingNew: "Nothing new this time.",
    collect: "Great",
    skip: "Skip",
    gives: "Gives",
    part: "Part {place, number}",
    amount: "Amount {place, number}",
    addPart: "Add a part",
    removePart: "Remove part {place, number}",
  },
  fa: {
    inside: "درون {name}",
    gained: "به دست آوردید",
    nothingNew: "این بار چیز تازه‌ای نبود.",
    collect: "عالی",
    skip: "رد شدن",
    gives: "هدیه",
    part: "بخش {place, number}",
    amount: "مقدار {place, number}",
    addPart: "افزودن بخش",
    removePart: "برداشتن بخش {place, number}",
  },
});
