// What `/activity` shows: every setting, with buttons for the usual changes.
import { clip, sayBundle, sayEmoji, sayRole, type Button, type Chat } from "../../../chat/index.ts";
import type { Draft, Field } from "../../../chat/index.ts";
import type { ActivitySettings } from "../../../community/activity/index.ts";
import type { OwnCommandContext } from "../own-command.ts";
import { settingsIn } from "./operations.ts";

const FIELD_LIMIT = 900;

function earningFields({ t }: Chat, { chat, voice, work, currency }: ActivitySettings): Field[] {
  const money = (amount: number): string | false =>
    amount > 0 && t.say("discord.activity.and_money", { money: t.money(amount, currency) });
  const lines = {
    chat: [
      t.say("discord.activity.chat_rate", {
        ...{ min: chat.minXp, max: chat.maxXp, wait: chat.cooldownSeconds },
      }),
      money(chat.money),
    ],
    voice: [t.say("discord.activity.voice_rate", { xp: voice.xp }), money(voice.money)],
    work: [
      t.say("discord.activity.wage", {
        ...{ min: work.minWage, max: work.maxWage, currency, wait: work.cooldownSeconds },
      }),
    ],
  };
  return Object.entries({ chat, voice, work }).map(([id, { on }]) => ({
    name: `${on ? "✅" : "⏸️"} ${t.say(`discord.activity.${id}`)}`,
    value: lines[id as keyof typeof lines].filter(Boolean).join("\n"),
    inline: true,
  }));
}

function buttonsOf({ t }: Chat, settings: ActivitySettings): Button[][] {
  const switches = (["chat", "voice", "work"] as const).map((id): Button => {
    const { on } = settings[id];
    const name = t.say(`discord.activity.${id}`);
    return {
      label: t.say(on ? "discord.activity.turn_off" : "discord.activity.turn_on", { name }),
      command: `activity set ${id} ${on ? "off" : "on"}`,
      style: on ? "secondary" : "primary",
    };
  });
  const asking = (id: string, command: string, placeholder: string): Button => {
    const label = t.say(`discord.activity.ask.${id}`);
    return { label, command, ask: { label, placeholder } };
  };
  const { chat, voice, work } = settings;
  return [
    switches,
    [
      asking("chat_xp", "activity set chat_xp", `${chat.minXp}-${chat.maxXp}`),
      asking("voice_xp", "activity set voice_xp", String(voice.xp)),
      asking("wage", "activity set wage", `${work.minWage}-${work.maxWage}`),
      asking("message", "activity set message", "GG {player}, level {level}!"),
    ],
  ];
}

export async function showActivity(
  chat: Chat,
  { engine, api, server }: OwnCommandContext,
): Promise<Draft> {
  const { t } = chat;
  const settings = settingsIn(await engine.content(chat.realm));
  const { multipliers, salaries, levelUp, currency, curve } = settings;
  const needsNames = multipliers.channels.length > 0 || levelUp.announce === "channel";
  const survey = needsNames ? await api.survey(server).catch(() => undefined) : undefined;
  const named = [...(survey?.channels ?? []), ...(survey?.groups ?? [])];
  const channel = (id: string): string =>
    t.isolate(`#${named.find((each) => each.id === id)?.name ?? id}`);
  const field = (id: string, lines: string[]): Field => ({
    name: t.say(`discord.activity.${id}`),
    value: clip(lines.join("\n"), FIELD_LIMIT) || t.say(`discord.activity.no_${id}`),
  });
  const gift = sayBundle(chat, levelUp.gives);
  return {
    title: t.say("discord.activity.title"),
    icon: "chat-bubble",
    fields: [
      ...earningFields(chat, settings),
      field("level_ups", [
        t.say(`discord.activity.announce.${levelUp.announce}`, { name: channel(levelUp.channel) }),
        ...(levelUp.message ? [`“${sayEmoji(levelUp.message)}”`] : []),
        ...(gift ? [t.say("discord.activity.each_gives", { gift })] : []),
      ]),
      field("multipliers", [
        ...multipliers.roles.map(({ id, times }) => `${sayRole(id)} ×${t.number(times)}`),
        ...multipliers.channels.map(({ id, times }) => `${channel(id)} ×${t.number(times)}`),
      ]),
      field(
        "salaries",
        salaries.map(({ role, amount, hours }) =>
          t.say("discord.activity.salary", {
            ...{ mention: sayRole(role), money: t.money(amount, currency), wait: hours * 3600 },
          }),
        ),
      ),
    ],
    footer: t.say("discord.activity.footer", { curve }),
    buttons: buttonsOf(chat, settings),
  };
}
