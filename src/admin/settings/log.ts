import { z, type Content, type Translator } from "guildhall/sdk";
import { catalogOf } from "./catalog.ts";
import { sayFigure, type Value as SettingValue } from "./rules/values.ts";
import { headingOf, Value, viewSetting } from "./views.ts";

/** A line of the first release has no `was`. */
const Change = z.object({ key: z.string(), value: Value.optional(), was: Value.optional() });

/** A line of the staff log in words. Undefined if it is about no setting that the realm has. */
export function sayChange(
  t: Translator,
  content: Content,
  { command, input }: { command: string; input: unknown },
): string | undefined {
  if (command !== "set_setting" && command !== "reset_setting") return undefined;
  const { key, value, was } = Change.safeParse(input).data ?? {};
  const setting = catalogOf(content).find((each) => each.key === key);
  if (!setting) return undefined;

  const say = (given: SettingValue): string => {
    if (typeof given === "string") return `“${t.isolate(given)}”`;
    if (typeof given === "number") return sayFigure(setting, given, t.locale);
    return t.say(given ? "setting_log.on" : "setting_log.off");
  };
  const { group, label } = viewSetting({ t, content, base: content }, setting);
  const what = `${headingOf(t, group)} › ${label}`;
  const done =
    value === undefined
      ? t.say("setting_log.reset", { what })
      : t.say("setting_log.set", { what, now: say(value) });
  return was === undefined ? done : t.say("setting_log.was", { done, was: say(was) });
}
