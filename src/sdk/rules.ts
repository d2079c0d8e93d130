// `guildhall/rules`: the part of the SDK that also runs in a browser, for a game's pure rules.
export { between, chance, pick, pickWeighted, seededRandom } from "../common/random.ts";
export type { Random } from "../common/random.ts";
export { ok, Refusal, refuse, unwrap, waitUntil } from "../common/refusal.ts";
export type { Params, Result } from "../common/refusal.ts";
export { streakOn } from "../common/streaks.ts";
export type { Locale, Text } from "../common/text.ts";
export * as texts from "./texts.ts";
