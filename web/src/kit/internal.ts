// For the shell and Guildhall's own pages. The package's types leave these out, so they may change.

export { notePush, signOut, useSignedIn } from "./api/session.ts";
export type { SectionGroup } from "./features/define.ts";
export { useSections } from "./features/registry.ts";
export { chooseLocale, LANGUAGE_NAMES } from "./i18n/locale.ts";
export { usePhrasebook } from "./i18n/words.ts";
export { useSettled } from "./settled.ts";
export { createStore } from "./store.ts";
export { Refill } from "./ui/Refill.tsx";
