// `guildhall/rules`: the part of the SDK that also runs in a browser, for a game's pure rules.
export {
  between,
  chance,
  pick,
  pickWeighted,
  seededRandom,
  type Random,
} from "../common/random.ts";
export { ok, refuse, waitUntil, type Params, type Result } from "../common/refusal.ts";
export type { Locale, Text } from "../common/text.ts";
