// The hooks and components that the shell and every feature build with.

import "./styles/fonts.css";
import "./styles/tokens.css";
import "./styles/base.css";

export type { Input, Reply } from "../../../src/sdk/client/index.ts";
export type { Locale, Text } from "../../../src/common/text.ts";
export { refresh, type Me, type ReadRoute } from "./api/cache.ts";
export { serverNow, useCountdown } from "./api/clock.ts";
export { useCommand, type Command } from "./api/commands.ts";
export { useTopic } from "./api/freshness.ts";
export { announce, useNotice } from "./api/notices.ts";
export { setRead, useAll, usePaged, useRead, type Read, type RowOf } from "./api/reads.ts";
export { useExplain } from "./api/refusals.ts";
export { api, inRealm } from "./api/session.ts";
export { tint, useFeature, useMe, useMeIfAny, useRarities, useRealm } from "./api/contexts.ts";
export { useRealmIfAny } from "./api/contexts.ts";
export { defineExtensionPoint, defineWeb, lazyExport } from "./features/define.ts";
export type { GameCard, SectionProps } from "./features/define.ts";
export { chatStarters, entryDetails, settingsPanels, vaultPanels } from "./features/points.ts";
export { useContributions, useIsLoadingPlugins } from "./features/registry.ts";
export { defineStrings, useStrings, useTranslator } from "./i18n/words.ts";
export type { Label, Words } from "./i18n/words.ts";
export { useMedia, useReducedMotion } from "./media.ts";
export { useSearch } from "./settled.ts";
export { copyText, linkTo, openShareSheet } from "./sharing.ts";
export { playSound, soundSetting, type Sound } from "./sound.ts";
export { createSavedStore, useStore } from "./store.ts";
export { toast } from "./toasts.ts";
export { Boundary, Part } from "./ui/Boundary.tsx";
export { Button, Countdown, LinkButton } from "./ui/Button.tsx";
export { Dialog } from "./ui/Dialog.tsx";
export { FeatureButton } from "./ui/FeatureButton.tsx";
export { Amounts, Money, ProgressBar, RarityTag, Tag } from "./ui/figures.tsx";
export { Field, Form, Warning } from "./ui/forms.tsx";
export { Icon, Medallion } from "./ui/Icon.tsx";
export { Menu } from "./ui/Menu.tsx";
export { PageHeader, Panel } from "./ui/Panel.tsx";
export { Empty, Loaded, Loading, Refused, ShowMore } from "./ui/states.tsx";
export { Tabs } from "./ui/Tabs.tsx";

/** @internal */
export * from "./internal.ts";
