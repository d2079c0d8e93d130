import { z, type Content, type Translator } from "guildhall/sdk";
import { valueOf } from "../../engine/index.ts";
import type { Setting } from "./catalog.ts";
import { TYPES, UNITS, writeValue } from "./rules/values.ts";

export const Value = z.union([z.string().max(200), z.number(), z.boolean(), z.null()]);

export const SettingView = z.object({
  key: z.string(),
  group: z.string(),
  label: z.string().describe("In the reader's language where `main`; else made from the key."),
  main: z.boolean().describe("One that most owners look for, as opposed to fine tuning."),
  description: z.string().describe("In English."),
  type: z.enum(TYPES),
  unit: z.enum(UNITS).nullable(),
  least: z.number().nullable(),
  most: z.number().nullable(),
  choices: z.array(z.string()).readonly(),
  optional: z.boolean().describe("It may be null."),
  value: Value,
  text: z.string().describe("The value as one would type it, such as `6h`."),
  default: Value.describe("What the content says, which a reset brings back."),
  defaultText: z.string(),
  overridden: z.boolean(),
  heldBy: z.string().nullable().describe("A feature that is off, and so keeps this one off."),
});
export type SettingView = z.output<typeof SettingView>;

/** The settings that stand under another's heading. */
const GROUPS: Record<string, string> = {
  sign_up: "realm",
  guests: "realm",
  portraits: "realm",
  slots: "saucer",
  roulette: "saucer",
  blackjack: "saucer",
};

export function groupIdOf({ key }: Setting): string {
  const [first = ""] = key.split(".");
  return Object.hasOwn(GROUPS, first) ? (GROUPS[first] as string) : first;
}

/** `cooldownSeconds` as `Cooldown seconds`. */
function spell(id: string): string {
  const words = id.replace(/[A-Z]/g, " $&").replaceAll("_", " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function headingOf(t: Translator, id: string): string {
  const key = [`setting_group.${id}`, `feature.${id}`].find((each) => t.has(each));
  return key ? t.say(key) : spell(id);
}

/** A message `setting.<pattern>` labels a setting, with the row of its table as any of these. */
const ROW_KINDS = ["currency", "league", "approach", "bet", "rarity"];

function labelOf(t: Translator, { key, pattern, ids: [id = ""] }: Setting): [string, boolean] {
  if (pattern === "features.*") return [headingOf(t, id), true];
  const row = Object.fromEntries(ROW_KINDS.map((kind) => [kind, id]));
  if (t.has(`setting.${pattern}`)) return [t.say(`setting.${pattern}`, row), true];
  const [first = "", ...rest] = key.split(".");
  return [[...(first in GROUPS ? [first] : []), ...rest].map(spell).join(" › "), false];
}

/** `base` is the same content without what staff have set. */
export function viewSetting(
  { t, content, base }: { t: Translator; content: Content; base: Content },
  setting: Setting,
): SettingView {
  const { key, pattern, ids } = setting;
  const [label, main] = labelOf(t, setting);
  const [value, fallback] = [valueOf(content, key), valueOf(base, key)];
  const feature = content.features.find(({ id }) => pattern === "features.*" && id === ids[0]);
  const holder = feature?.needs?.find((id) => content.closed.has(id));
  return {
    ...setting,
    group: groupIdOf(setting),
    label,
    main,
    value,
    text: writeValue(setting, value),
    default: fallback,
    defaultText: writeValue(setting, fallback),
    overridden: Object.hasOwn(content.overrides, key),
    heldBy: holder === undefined ? null : headingOf(t, holder),
  };
}
