import { useSyncExternalStore } from "react";
import { LOCALES, type Locale, type Text } from "../../../../src/common/text.ts";
import { ofRealm } from "../api/token.ts";
import { createSavedStore } from "../store.ts";

/** Each in its own words, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Text = { en: "English", fa: "فارسی" };

const chosen = createSavedStore("locale");
const ownersChoice = createSavedStore(ofRealm("realm-locale"));

/** The player's choice, the owner's, or the first of the browser's languages that the game speaks. */
export function currentLocale(): Locale {
  const browsers = navigator.languages.map((tag) => tag.split("-")[0]);
  const wishes = [chosen.get(), ownersChoice.get(), ...browsers];
  return wishes.flatMap((wish) => LOCALES.filter((locale) => locale === wish))[0] ?? "en";
}

export const chooseLocale: (locale: Locale) => void = chosen.set;

/** Every realm starts in English, so only another language shows that its owner chose. */
export function followRealmLocale(locale: Locale): void {
  ownersChoice.set(locale === "en" ? null : locale);
}

export function onLocaleChange(listener: () => void): () => void {
  const stops = [chosen, ownersChoice].map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/** The language that is wanted. `t.locale` follows once its phrasebook has arrived. */
export const useWantedLocale = (): Locale => useSyncExternalStore(onLocaleChange, currentLocale);
