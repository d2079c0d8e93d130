import { defineStrings } from "guildhall/web";

export const strings = defineStrings({
  en: {
    table: "Roulette table",
    place: "Pick a chip, then tap the table.",
    placed: "{count, plural, one {One bet} other {# bets}} · best win {gain, number}",
    withChips: "{spot}: {wager, number} placed",
    range: "{from, number}–{to, number}",
    column: "{pays, number} to 1",
    recent: "Recent numbers",
    chip: "Chip value",
    undo: "Undo",
    clear: "Clear",
    repeat: "Repeat",
    pocket: "{number, number}{colour, select, red {, red} black {, black} other {}}",
  },
  fa: {
    table: "میز رولت",
    place: "یک ژتون بردارید و روی میز بزنید.",
    placed: "{count, number} شرط، بیشترین برد {gain, number}",
    withChips: "{spot}: {wager, number} کلوچه",
    range: "{from, number} تا {to, number}",
    column: "{pays, number} به ۱",
    recent: "عددهای اخیر",
    chip: "ارزش ژتون",
    undo: "برگرد",
    clear: "پاک",
    repeat: "تکرار",
    pocket: "{number, number}{colour, select, red { قرمز} black { سیاه} other {}}",
  },
});
