import { chatCommand, layout, NOBODY, param, type Chat, type Choice } from "guildhall/sdk";
import type { Draft, Field, Param } from "guildhall/sdk";
import { containsText, plainText } from "../../engine/index.ts";
import { findSetting, listSettings, resetSetting, setSetting } from "../settings/index.ts";
import type { SettingView } from "../settings/index.ts";

const LIMIT = 25;
/** In place of a value, it brings back the content's own. */
const RESET = "default";

const find = async (chat: Chat, search: string): Promise<SettingView[]> =>
  (await chat.call(listSettings, { search: search.slice(0, 200), limit: LIMIT })).data;

async function viewOf(chat: Chat, key: string): Promise<SettingView | undefined> {
  const { data } = await chat.call(listSettings, { search: key.slice(0, 200) });
  return data.find((each) => each.key === key);
}

const key = (): Param<string> => ({
  read: ({ content }, text) => findSetting(content, text).key,
  suggest: async (chat, text) =>
    (await find(chat, text)).map((each) => ({
      value: each.key,
      label: `${each.label}: ${each.text}`,
    })),
});

/** Any text, which the setting itself reads. What is typed is offered first, so it can be sent. */
const value = (): Param<string> => ({
  phrase: true,
  read: (_chat, text) => text,
  async suggest(chat, text, given) {
    const view = await viewOf(chat, given?.key ?? "");
    if (!view) return [];
    const known = view.type === "boolean" ? ["on", "off"] : [view.text, ...view.choices];
    const values = [text, ...known.filter((each) => containsText(each, text))];
    const reset: Choice = {
      value: RESET,
      label: chat.t.say("admin.setting.reset", { text: view.defaultText }),
    };
    const offers = [...new Set(values)]
      .filter(Boolean)
      .map((each) => ({ value: each, label: each }));
    return view.overridden ? [...offers, reset] : offers;
  },
});

const fieldOf = (
  { t }: Chat,
  { key, label, text, defaultText, overridden }: SettingView,
): Field => ({
  name: label,
  value: `${overridden ? t.say("admin.setting.changed", { text, was: defaultText }) : text || "—"}\n${key}`,
});

function show(chat: Chat, view: SettingView, title: string): Draft {
  const { t } = chat;
  const undo = {
    label: t.say("admin.setting.reset", { text: view.defaultText }),
    command: `admin setting ${view.key} ${RESET} |`,
    ask: { label: t.say("admin.reason") },
  };
  return {
    title,
    icon: "gears",
    text: t.locale === "en" ? view.description : "",
    fields: [fieldOf(chat, view)],
    buttons: view.overridden && layout.fitsButton(undo.command) ? [[undo]] : [],
  };
}

export const settingCommand = chatCommand({
  name: "admin setting",
  staff: true,
  params: {
    key: param.optional(key()),
    value: param.optional(value()),
    reason: param.optional(param.phrase()),
  },
  async run(chat, { key, value, reason }) {
    const { t } = chat;
    if (key !== undefined && value !== undefined) {
      const view = await (plainText(value) === RESET
        ? chat.call(resetSetting, { key, reason }, NOBODY)
        : chat.call(setSetting, { key, value, reason }, NOBODY));
      return show(chat, view, t.say("admin.setting.saved"));
    }
    const title = t.say("admin.setting.title");
    const view = key === undefined ? undefined : await viewOf(chat, key);
    if (view) return show(chat, view, title);
    const { data } = await chat.call(listSettings, { overridden: true, limit: LIMIT });
    const text = t.say("admin.setting.text", { count: data.length });
    return { title, icon: "gears", text, fields: data.map((each) => fieldOf(chat, each)) };
  },
});
