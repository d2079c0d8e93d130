// Set-up is a short path through the ordinary settings, so the console and `/admin setting` agree with it.
import type { Content } from "guildhall/sdk";
import type { ChatFeature } from "../../chat/index.ts";
import { catalogOf, type Setting } from "../settings/index.ts";

export const STEPS = ["currency", "games", "activity"] as const;
export type Step = (typeof STEPS)[number];

export const CURRENCY = "currencies.cookies";

const keysOf = ({ features }: Content): Record<Step, string[]> => ({
  currency: [
    "one_currency.enabled",
    ...["name.en", "name.fa", "singular", "emoji"].map((part) => `${CURRENCY}.${part}`),
    "one_currency.daily",
  ],
  games: [
    ...features.flatMap(({ id, game }: ChatFeature) => (game ? `features.${id}` : [])),
    "chat.shortList",
  ],
  activity: ["chat.on", "voice.on", "work.on", "chat.money", "voice.money", "levelUp.announce"].map(
    (part) => `activity.${part}`,
  ),
});

/** As far as the realm has them. */
export const settingsIn = (content: Content, step: Step): Setting[] =>
  keysOf(content)[step].flatMap((key) => catalogOf(content).find((each) => each.key === key) ?? []);

/** What most communities want. */
export const recommendedFor = (content: Content): Record<string, boolean> =>
  Object.fromEntries(
    STEPS.flatMap((step) => settingsIn(content, step))
      .filter(({ key, type }) => type === "boolean" && !key.startsWith("features."))
      .map(({ key }) => [key, true]),
  );
