export { takingShare } from "../chat/index.ts";
export { parseAmount as parse, resolveAmount as resolve } from "../i18n/index.ts";
