import { z, type Content, type Settings, type Translator } from "guildhall/sdk";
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

/** `cooldownSeconds` as `Cooldown seconds`. */
function spell(id: string): string {
  const words = id.replace(/[A-Z]/g, " $&").replaceAll("_", " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function headingOf(t: Translator, id: string): string {
  const key = [`setting_group.${id}`, `feature.${id}`].find((each) => t.has(each));
  return key ? t.say(key) : spell(id);
}

/** From its feature's `labels`, else a message `setting.<pattern>`, else its key. True if a main one. */
function labelOf(
  t: Translator,
  content: Content,
  setting: Setting,
  own?: Settings,
): [string, boolean] {
  const {
    key,
    pattern,
    ids: [row = ""],
  } = setting;
  if (pattern === "features.*") return [headingOf(t, row), true];
  const label = own?.labels?.[pattern.slice(own.id.length + 1)];
  if (label) {
    const text = typeof label === "string" ? label : (label[t.locale] ?? label.en);
    return [text.replace(/\{(\w+)\}/g, (_all, kind: string) => t.name(kind, row)), true];
  }
  if (t.has(`setting.${pattern}`)) {
    const kinds = [...content.names.keys()].map((name) => [name.replace(/\..*/, ""), row] as const);
    return [t.say(`setting.${pattern}`, Object.fromEntries(kinds)), true];
  }
  return [
    key
      .split(".")
      .slice(own?.group ? 0 : 1)
      .map(spell)
      .join(" › "),
    false,
  ];
}

/** `base` is the same content without what staff have set. */
export function viewSetting(
  { t, content, base }: { t: Translator; content: Content; base: Content },
  setting: Setting,
): SettingView {
  const { key, pattern, ids } = setting;
  const [section = ""] = key.split(".");
  const own = content.features.find(({ settings }) => settings?.id === section)?.settings;
  const [label, main] = labelOf(t, content, setting, own);
  const [value, fallback] = [valueOf(content, key), valueOf(base, key)];
  const feature = content.features.find(({ id }) => pattern === "features.*" && id === ids[0]);
  const holder = feature?.needs?.find((id) => content.closed.has(id));
  return {
    ...setting,
    group: own?.group ?? section,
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
