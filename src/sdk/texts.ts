export { fold, inEveryLocale, isSameText as isSame, LOCALES, matchKey } from "../common/text.ts";
