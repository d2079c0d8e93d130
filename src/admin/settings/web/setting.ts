import { LANGUAGE_NAMES, toast, useStrings, type Locale, type RowOf } from "guildhall/web";
import { sayFigure, type Value } from "../rules/values.ts";
import { strings } from "./strings.ts";

export const SETTINGS = "GET /v1/staff/settings";
export const GROUPS = "GET /v1/staff/setting-groups";
export const STALE = [SETTINGS, GROUPS, "GET /v1/staff/setup"] as const;

export type Setting = RowOf<typeof SETTINGS>;

/** Puts a setting's values in words, which `readValue` reads back. */
export function useSayValue({ key, unit }: Setting): (value: Value) => string {
  const t = useStrings(strings);
  return (value) => {
    if (typeof value === "string")
      return (key === "realm.locale" && LANGUAGE_NAMES[value as Locale]) || value;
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
