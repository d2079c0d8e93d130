import { LANGUAGE_NAMES, toast, useStrings, useTranslator } from "guildhall/web";
import type { Locale, RowOf } from "guildhall/web";
import { sayFigure, type Value } from "../rules/values.ts";
import { strings } from "./strings.ts";

export const SETTINGS = "GET /v1/staff/settings";
export const GROUPS = "GET /v1/staff/setting-groups";
export const STALE = [SETTINGS, GROUPS, "GET /v1/staff/setup"] as const;

export type Setting = RowOf<typeof SETTINGS>;

export const isCurrency = ({ key, type }: Setting): boolean =>
  type === "text" && key.endsWith(".currency");

/** Puts a setting's values in words. `readValue` reads a figure's back. */
export function useSayValue(setting: Setting): (value: Value) => string {
  const { key, type, unit } = setting;
  const [t, words] = [useStrings(strings), useTranslator()];
  function sayText(text: string): string {
    if (isCurrency(setting)) return words.name("currency", text);
    // A Discord server's own emoji goes by its name, without its long id.
    if (key.endsWith(".emoji")) return text.replace(/^<a?(:\w+:)\d+>$/, "$1");
    return (key === "realm.locale" && LANGUAGE_NAMES[text as Locale]) || text;
  }
  return (value) => {
    if (typeof value === "string") return sayText(value);
    if (type === "text") return "—";
    if (typeof value !== "number") return t.say(value ? "on" : "off");
    return sayFigure({ unit }, value, t.locale);
  };
}

export function useTellSaved(setting: Setting): (saved: Setting) => void {
  const t = useStrings(strings);
  const say = useSayValue(setting);
  return ({ label, value }) =>
    toast({ tone: "good", icon: "gears", title: t.say("saved"), text: `${label}: ${say(value)}` });
}
