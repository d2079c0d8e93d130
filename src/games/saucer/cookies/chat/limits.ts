import { chatCommand, layout, param, Refusal, texts, type Chat, type Draft } from "guildhall/sdk";
import type { Param } from "guildhall/sdk";
import { excludeSelf, readLimits, setLossLimit, type LimitsView } from "../limits.ts";
import { LONGEST_EXCLUSION_DAYS } from "../rules/limits.ts";
import { COLORS } from "./commands.ts";

const OFF = ["off", "none", "خاموش", "هیچ"];
const CONFIRM = "confirm";

const lossLimit = (): Param<number | null> => ({
  async read(chat, text) {
    if (OFF.some((word) => texts.isSame(word, text))) return null;
    const typed = await param.amount().read(chat, text);
    if (typeof typed !== "number") throw new Refusal("invalid_loss_limit");
    return typed;
  },
});

function showLimits({ t, now }: Chat, view: LimitsView): Draft {
  const { lossLimit: limit, next, lostToday: lost, left, excludedUntil } = view;
  const wait = (at: string): number => layout.secondsUntil(at, now);
  const lines = [
    limit === null
      ? t.say("limits.none", { lost })
      : t.say("limits.standing", { limit, lost, left: left ?? 0 }),
    next && t.say("limits.next", { limit: next.lossLimit ?? 0, wait: wait(next.at) }),
    excludedUntil && t.say("limits.excluded", { wait: wait(excludedUntil) }),
  ];
  const ask = (key: string): { label: string; placeholder: string } => ({
    label: t.say(`limits.${key}`),
    placeholder: t.say(`limits.${key}_hint`),
  });
  return {
    title: t.say("limits.title"),
    text: lines.filter(Boolean).join("\n"),
    icon: "checked-shield",
    color: COLORS.cookie,
    buttons: [
      [
        { label: t.say("limits.set"), command: "limits loss", ask: ask("loss") },
        { label: t.say("limits.exclude"), command: "limits exclude", ask: ask("days") },
      ],
    ],
    footer: t.say("limits.rule"),
  };
}

const limitsScreen = chatCommand({
  name: "limits",
  aliases: ["limit", "محدودیت"],
  private: true,
  params: {},
  run: async (chat) => showLimits(chat, await chat.call(readLimits, {})),
});

const lossScreen = chatCommand({
  name: "limits loss",
  private: true,
  params: { limit: lossLimit() },
  run: async (chat, { limit }) =>
    showLimits(chat, (await chat.call(setLossLimit, { limit })).result),
});

const excludeScreen = chatCommand({
  name: "limits exclude",
  private: true,
  params: { days: param.wholeNumber(), confirm: param.optional(param.phrase()) },
  async run(chat, { days, confirm = "" }) {
    const { t } = chat;
    const most = LONGEST_EXCLUSION_DAYS;
    if (days < 1 || days > most) throw new Refusal("invalid_exclusion", { most });
    if (texts.isSame(confirm, CONFIRM)) {
      return showLimits(chat, (await chat.call(excludeSelf, { days })).result);
    }
    const command = `limits exclude ${days} ${CONFIRM}`;
    return {
      title: t.say("limits.exclude"),
      text: t.say("limits.warning", { days }),
      icon: "padlock",
      color: COLORS.loss,
      buttons: [
        [
          { label: t.say("limits.confirm", { days }), command, style: "danger" },
          { label: t.say("limits.back"), command: "limits" },
        ],
      ],
    };
  },
});

export const limitScreens = [limitsScreen, lossScreen, excludeScreen];
