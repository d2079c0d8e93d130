import { chatCommand, messenger, param, type Chat, type Draft } from "guildhall/sdk";
import { bouncePoke, choosePokes, POKE_LIFETIME, pokeTopic } from "../pokes.ts";
import { readPokes, sendPoke, type Poked } from "../pokes.ts";

const LOOK = { icon: "pointing", color: "#ffab5e" };

const SWITCH = [
  { id: "on", name: { en: "Let others poke me", fa: "دیگران بتوانند به من سقلمه بزنند" } },
  { id: "off", name: { en: "No pokes for me", fa: "سقلمه نمی‌خواهم" } },
];

/** It is live, since whether a message arrives is known only after the command has answered. */
async function pokeScreen(chat: Chat): Promise<Draft> {
  const { t } = chat;
  const { enabled, latest } = await chat.call(readPokes, {});
  const setting = t.say(enabled ? "poke.on" : "poke.off");
  const toggle = t.say(enabled ? "poke.turn_off" : "poke.turn_on");
  return {
    ...LOOK,
    title: t.say("poke.title"),
    text: latest ? t.say(`poke.${latest.outcome}`, latest) : setting,
    footer: latest ? setting : undefined,
    buttons: [[{ label: toggle, command: enabled ? "pokes off" : "pokes on" }]],
    live: latest ? { topic: pokeTopic(latest.id), command: "pokes" } : undefined,
  };
}

export const pokeCommands = [
  chatCommand({
    name: "poke",
    aliases: ["سقلمه"],
    private: true,
    params: {
      player: param.player(),
      times: param.optional(param.wholeNumber()),
      message: param.optional(param.phrase()),
    },
    async run(chat, { player: { id: target }, times, message: note }) {
      await chat.call(sendPoke, { target, times, note });
      return pokeScreen(chat);
    },
  }),
  chatCommand({
    name: "pokes",
    private: true,
    params: { setting: param.optional(param.choice(() => SWITCH)) },
    async run(chat, { setting }) {
      if (setting) await chat.call(choosePokes, { enabled: setting.id === "on" });
      return pokeScreen(chat);
    },
  }),
];

export const pokeMessenger = messenger<Poked>({
  type: "poked",
  unsolicited: true,
  screen({ t, now }, { player, note, count, times }, sentAt) {
    if (now > sentAt + POKE_LIFETIME) return undefined;
    const title = t.say("notice.poked", { player, count, times });
    return { ...LOOK, title, text: note, footer: t.say("poke.how_to_stop") };
  },
  undelivered: bouncePoke,
});
