// Everything that a page builds with. docs/web.md shows how.

export type { Input, Reply } from "../../../src/client/index.ts";
export { defineStrings, type Locale, type Text } from "../../../src/engine/text.ts";
export { refresh, type Me, type ReadRoute } from "./api/cache.ts";
export { serverNow, useCountdown } from "./api/clock.ts";
export { useCommand, type Command } from "./api/commands.ts";
export { useRefreshAt, useRefreshOn } from "./api/freshness.ts";
export { useNotice } from "./api/notices.ts";
export { setRead, useAll, usePaged, useRead, type RowOf } from "./api/reads.ts";
export { useExplain } from "./api/refusals.ts";
export { endSession } from "./api/session.ts";
export { api, inRealm, notePush, signIn, signOut, useSignedIn } from "./api/session.ts";
export { tint, useFeature, useMe, useMeIfAny, useRarities, useRealm } from "./api/world.ts";
export { chooseLocale } from "./i18n/locale.ts";
export { useStrings, useTranslator, type Words } from "./i18n/words.ts";
export { useMedia, useReducedMotion } from "./media.ts";
export { useSettled } from "./settled.ts";
export { playSound, soundSetting, type Sound } from "./sound.ts";
export { createSavedStore, createStore, useStore } from "./store.ts";
export { toast } from "./toasts.ts";
export { Button, Countdown, LinkButton } from "./ui/Button.tsx";
export { Dialog } from "./ui/Dialog.tsx";
export { Amounts, Money, ProgressBar, RarityTag, Tag } from "./ui/figures.tsx";
export { Field, Form, Warning } from "./ui/forms.tsx";
export { Icon, Medallion } from "./ui/Icon.tsx";
export { PageHeader, Panel } from "./ui/Panel.tsx";
export { Empty, Loaded, Loading, Refused, ShowMore } from "./ui/states.tsx";
export { Tabs } from "./ui/Tabs.tsx";
