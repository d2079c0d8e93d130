// `/activity`, for staff. Changes of settings give the command itself as their reason in the log.
import { setSetting } from "../../../admin/settings/index.ts";
import { ArgumentError, choice, exactAmount, NOBODY, oneWord } from "../../../chat/index.ts";
import { optional, phrase, player, staffReason, wholeNumber } from "../../../chat/index.ts";
import type { Chat, Param } from "../../../chat/index.ts";
import { adjustActivity, CURVE_NAMES } from "../../../community/activity/index.ts";
import { plainText } from "../../../engine/index.ts";
import { parseAmount } from "../../../i18n/index.ts";
import { mentioned, ownCommand, type OwnCommand } from "../own-command.ts";
import { setLevelUp, setMultiplier, setSalary, settingsIn } from "./operations.ts";
import { showActivity } from "./overview.ts";

const reason = "/activity";

const option = <const Id extends string>(
  id: Id,
  en: string,
  fa: string,
): { id: Id; name: { en: string; fa: string } } => ({ id, name: { en, fa } });

/** `keys` are under `activity`. Two of them are the ends of a range. */
const SETTINGS = [
  { ...option("chat", "Chat XP: on or off", "تجربهٔ گپ: روشن یا خاموش"), keys: ["chat.on"] },
  { ...option("voice", "Voice XP: on or off", "تجربهٔ صوتی: روشن یا خاموش"), keys: ["voice.on"] },
  { ...option("work", "Work: on or off", "کار: روشن یا خاموش"), keys: ["work.on"] },
  { ...option("chat_xp", "XP for a message", "تجربهٔ هر پیام"), keys: ["chat.minXp", "chat.maxXp"] },
  {
    ...option("chat_wait", "Wait between messages", "فاصلهٔ پیام‌ها"),
    keys: ["chat.cooldownSeconds"],
  },
  { ...option("chat_money", "Money for a message", "پول هر پیام"), keys: ["chat.money"] },
  { ...option("voice_xp", "XP for a voice minute", "تجربهٔ هر دقیقهٔ صوتی"), keys: ["voice.xp"] },
  {
    ...option("voice_money", "Money for a voice minute", "پول هر دقیقهٔ صوتی"),
    keys: ["voice.money"],
  },
  {
    ...option("wage", "Wage for a shift", "دستمزد هر نوبت"),
    keys: ["work.minWage", "work.maxWage"],
  },
  {
    ...option("work_wait", "Wait between shifts", "فاصلهٔ نوبت‌ها"),
    keys: ["work.cooldownSeconds"],
  },
  { ...option("currency", "Currency that is paid", "پولی که پرداخت می‌شود"), keys: ["currency"] },
  { ...option("curve", "Level curve", "منحنی سطح"), keys: ["curve"] },
  { ...option("message", "Level-up message", "پیام سطح تازه"), keys: [] },
];

/** Such as `15-25`, `15 to 25`, or `20` for both ends. */
function readRange(text: string): [number, number] {
  const ends = plainText(text)
    .split(/ ?(?:-|–|to|تا) ?/)
    .map((end) => (end === "0" ? 0 : parseAmount(end)));
  const [least, most = least] = ends;
  const isWhole = ends.length <= 2 && ends.every((end) => typeof end === "number");
  if (!isWhole || Number(least) > Number(most)) throw new ArgumentError("invalid_range", text);
  return [Number(least), Number(most)];
}

async function setRange(chat: Chat, keys: string[], text: string, oldMost: number): Promise<void> {
  const changes = readRange(text).map((value, at) => ({ key: `activity.${keys[at]}`, value }));
  // In this order the least is never above the most, and a most that is too high changes nothing.
  if (Number(changes[1]?.value) > oldMost) changes.reverse();
  for (const change of changes) await chat.call(setSetting, { ...change, reason }, NOBODY);
}

/** Any text, which the setting itself reads. */
const value = (): Param<string> => ({
  ...phrase(),
  suggest({ content, t }, text, given) {
    const known: Record<string, readonly string[]> = {
      ...Object.fromEntries(["chat", "voice", "work"].map((id) => [id, ["on", "off"]])),
      curve: CURVE_NAMES,
      currency: [...content.currencies.keys()],
    };
    const offered = known[given?.setting ?? ""] ?? [text].filter(Boolean);
    return Promise.resolve(offered.map((id) => ({ value: id, label: t.name("currency", id) })));
  },
});

const view = ownCommand({
  name: "activity view",
  staff: true,
  params: {},
  run: (chat, _args, scene) => showActivity(chat, scene),
});

const set = ownCommand({
  name: "activity set",
  staff: true,
  params: { setting: oneWord(choice(() => SETTINGS)), value: value() },
  async run(chat, { setting: { id, keys }, value }, scene) {
    const { chat: messages, work } = settingsIn(chat.content);
    if (id === "message") {
      const message = plainText(value) === "default" ? "" : value;
      await chat.call(setLevelUp, { server: scene.server, message, reason }, NOBODY);
    } else if (keys.length > 1) {
      await setRange(chat, keys, value, id === "wage" ? work.maxWage : messages.maxXp);
    } else await chat.call(setSetting, { key: `activity.${keys[0]}`, value, reason }, NOBODY);
    return showActivity(chat, scene);
  },
});

/** Such as `2`, `1.5`, `x2`, `150%` or `0`. */
const times = (): Param<number> => ({
  read(_chat, text) {
    const typed = plainText(text).replace("٫", ".");
    const [, digits, unit] = /^[x×]?(\d{1,5}(?:[.,]\d{1,2})?)([x×%]?)$/.exec(typed) ?? [];
    if (digits === undefined) throw new ArgumentError("invalid_multiplier", text);
    return Number(digits.replace(",", ".")) / (unit === "%" ? 100 : 1);
  },
});

const multiplier = (kind: "role" | "channel"): OwnCommand =>
  ownCommand({
    name: `activity ${kind}-multiplier`,
    staff: true,
    params: { target: mentioned(kind), times: optional(times()) },
    async run(chat, { target, times = null }, scene) {
      const input = { server: scene.server, of: `${kind}s` as const, target, times, reason };
      await chat.call(setMultiplier, input, NOBODY);
      return showActivity(chat, scene);
    },
  });

const salary = ownCommand({
  name: "activity salary",
  staff: true,
  params: { role: mentioned("role"), amount: exactAmount(), hours: optional(wholeNumber()) },
  async run(chat, args, scene) {
    await chat.call(setSalary, { ...args, server: scene.server, reason }, NOBODY);
    return showActivity(chat, scene);
  },
});

const PLACES = [
  option("here", "Where it was earned", "همان‌جا که به دست آمد"),
  option("channel", "In one channel", "در یک کانال"),
  option("off", "Nowhere", "هیچ‌جا"),
];

const levelUp = ownCommand({
  name: "activity level-up",
  staff: true,
  params: { where: oneWord(choice(() => PLACES)), channel: optional(mentioned("channel")) },
  async run(chat, { where: { id: announce }, channel }, scene) {
    const chosen = announce === "channel" ? (channel ?? scene.parent ?? scene.channel) : undefined;
    const input = { server: scene.server, announce, channel: chosen, reason };
    await chat.call(setLevelUp, input, NOBODY);
    return showActivity(chat, scene);
  },
});

const levelReward = ownCommand({
  name: "activity level-reward",
  staff: true,
  params: {
    amount: exactAmount(),
    gift: choice(({ content }) => [...content.currencies.values(), ...content.items.values()]),
  },
  async run(chat, { amount, gift: { id } }, scene) {
    const parts = Object.entries({ ...settingsIn(chat.content).levelUp.gives, [id]: amount });
    const gives = Object.fromEntries(parts.filter(([, each]) => each !== 0));
    await chat.call(setLevelUp, { server: scene.server, gives, reason }, NOBODY);
    return showActivity(chat, scene);
  },
});

const CHANGES = [
  option("give", "Give XP", "دادن تجربه"),
  option("take", "Take XP", "گرفتن تجربه"),
  option("set", "Set XP", "تعیین تجربه"),
  option("level", "Set level", "تعیین سطح"),
];

const xp = ownCommand({
  name: "activity xp",
  staff: true,
  params: {
    member: player(),
    change: oneWord(choice(() => CHANGES)),
    amount: exactAmount(),
    reason: staffReason(),
  },
  async run(chat, { member, change, amount, reason }) {
    const input = { mode: change.id, amount, reason };
    const { result } = await chat.call(adjustActivity, input, { player: member.id });
    const text = chat.t.say("discord.activity.adjusted", { ...result, player: member.name });
    return { icon: "upgrade", text };
  },
});

export const ACTIVITY_COMMANDS = [
  ...[view, set, multiplier("role"), multiplier("channel")],
  ...[salary, levelUp, levelReward, xp],
];
