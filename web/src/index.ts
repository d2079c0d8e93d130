// `guildhall/web`: all that a feature's pages build with. docs/makers/web.md shows how.
// What is tagged as internal is for Guildhall's own pages, and is left out of the package's types.

export { secureRandom } from "../../src/common/random.ts";
export { parseAmount, resolveAmount } from "../../src/i18n/amounts.ts";
export { sayBundle } from "../../src/i18n/bundles.ts";
export { GuildhallError } from "../../src/sdk/client/index.ts";
export { GiftDialog } from "./account/GiftDialog.tsx";
export * from "./bundles/index.ts";
export * from "./card/index.ts";
export { hooksFor } from "./kit/api/typed.ts";
export { unreadMarks } from "./kit/features/points.ts";
export { html } from "./kit/html.ts";
export * from "./kit/index.ts";
export * from "./kit/staff/index.ts";
export { Goal } from "./pages/home/games/Goal.tsx";
export { Step } from "./pages/home/Step.tsx";
export { Drawing } from "./playing-cards/Drawing.tsx";
export { useEquipped } from "./playing-cards/equipped.ts";
export * from "./playing-cards/PlayingCard.tsx";
export { Embers, Torch } from "./scenery/index.tsx";

/** @internal */
export { PasswordDialog } from "./account/PasswordDialog.tsx";
/** @internal */
export { GameCards } from "./pages/home/games/index.tsx";
