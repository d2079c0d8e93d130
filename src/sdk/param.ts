export { amount, choice, currency, exactAmount, oneWord, optional } from "../chat/index.ts";
export { internal, phrase, player, wholeNumber } from "../chat/index.ts";
