import {
  chatCommand,
  layout,
  Refusal,
  type Chat,
  type ChatCommand,
  type Draft,
} from "guildhall/sdk";
import { openFeatures } from "../../engine/index.ts";
import { claimCalendar } from "../calendars/index.ts";
import { DAILY_CALENDAR, ONE_CURRENCY } from "./rewriting.ts";

async function orRefusal<T>(attempt: () => Promise<T> | T): Promise<T | Refusal> {
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof Refusal && error.code !== "busy") return error;
    throw error;
  }
}

async function claim(chat: Chat): Promise<Draft> {
  const { t } = chat;
  const { result, balances } = await chat.call(claimCalendar, { calendar: DAILY_CALENDAR });
  const { day, gained } = result;
  const money = layout.sayBalance(chat, gained[ONE_CURRENCY] ?? 0, ONE_CURRENCY);
  const week = chat.content.calendars.get(DAILY_CALENDAR)?.days.length ?? day;
  return {
    title: t.name("calendar", DAILY_CALENDAR),
    icon: "calendar",
    text: `${t.say("one_currency.claimed", { money })}\n${layout.progressBar(day, week, week)} ${t.say("one_currency.day", { day, week })}`,
    footer: t.say("one_currency.held", {
      money: t.money(balances[ONE_CURRENCY] ?? 0, ONE_CURRENCY),
    }),
  };
}

const isReplaced = ({ name, replaces }: ChatCommand): boolean => name === "daily" && !replaces;

/** It also claims the reward of the game's command that it replaces. */
export const daily = chatCommand({
  name: "daily",
  aliases: ["روزانه"],
  replaces: true,
  description: "one_currency.daily",
  params: {},
  async run(chat): Promise<Draft> {
    const game = openFeatures(chat.content, chat.features).find((feature) =>
      feature.chat?.some(isReplaced),
    );
    const command = game?.chat?.find(isReplaced);
    const own = await orRefusal(() => claim(chat));
    const drawn = command && (await orRefusal(() => command.run(chat, {})));
    const extra = drawn instanceof Refusal ? undefined : drawn;
    if (own instanceof Refusal) {
      if (!extra) throw own;
      return extra;
    }
    if (!game || !extra?.text) return own;
    return { ...own, fields: [{ name: chat.t.say(`feature.${game.id}`), value: extra.text }] };
  },
});
