import { LOCALES, type Locale, type Text } from "../../../../src/common/text.ts";
import { createSavedStore, useStore } from "../store.ts";

/** Each in its own words, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Text = { en: "English", fa: "فارسی" };

const chosen = createSavedStore("locale");

/** The player's choice, or else the first of the browser's languages that the game speaks. */
export function currentLocale(): Locale {
  const wishes = [chosen.get(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wishes.flatMap((wish) => LOCALES.filter((locale) => locale === wish))[0] ?? "en";
}

export const chooseLocale: (locale: Locale) => void = chosen.set;
export const onLocaleChange = chosen.subscribe;

/** The language that is wanted. `t.locale` follows once its phrasebook has arrived. */
export function useWantedLocale(): Locale {
  useStore(chosen);
  return currentLocale();
}
