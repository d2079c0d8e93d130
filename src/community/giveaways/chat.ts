import { announcer, chatCommand, layout, messenger, param } from "guildhall/sdk";
import type { Button, Chat, Draft, Notices, Translator } from "guildhall/sdk";
import { iconPicture } from "../../chat/index.ts";
import { hasOwnEmoji } from "../../engine/index.ts";
import { sayCondition } from "../../platform/offers/index.ts";
import {
  enterGiveaway,
  leaveGiveaway,
  readGiveaway,
  readGiveaways,
  type OwnView,
} from "./entering.ts";
import { topicOf } from "./rules/topic.ts";
import type { GiveawayView } from "./views.ts";

export const LOOK = { icon: "party-popper", color: "#ff7ac2" };

/** Its picture is that of the first item or currency that it gives, or else a present. */
export function lookOf(
  { t, content, realm }: Pick<Chat, "t" | "content"> & { realm?: string },
  { gives }: Pick<GiveawayView, "gives">,
): Pick<Draft, "icon" | "color" | "thumbnail"> {
  const parts = Object.keys(gives);
  const item = parts.find((id) => content.items.has(id) && !content.currencies.has(id));
  if (item && realm) return { ...LOOK, thumbnail: layout.itemPicture({ t, realm }, item) };
  const [currency] = parts.flatMap((id) => content.currencies.get(id) ?? []);
  const icon = currency && (hasOwnEmoji(content, currency) ? "two-coins" : currency.icon);
  const color = currency?.color ?? LOOK.color;
  return { ...LOOK, thumbnail: iconPicture(icon ?? "present", { color }) };
}

export const sayConditions = (t: Translator, { requires }: OwnView): string[] =>
  requires.map((each) => `🔑 ${sayCondition(t, each)}`);

const titleOf = ({ name }: { name: string }): string => `🎉 ${name}`;

const enterButton = (t: Translator, id: number): Button => ({
  label: t.say("giveaways.enter"),
  command: `giveaway enter ${id}`,
  style: "primary",
});

export function sayStakes(
  t: Translator,
  { gives, places }: Pick<GiveawayView, "gives" | "places">,
): string {
  const bundle = layout.sayBundle({ t }, gives);
  return t.say(bundle ? "giveaways.stakes" : "giveaways.stakes_prize", { places, bundle });
}

export function sayWinners(t: Translator, names: string[]): string {
  if (names.length === 0) return t.say("giveaways.no_winner");
  const winners = t.list(names.map((name) => t.isolate(layout.clip(name, 40))));
  return `🏆 ${t.say("giveaways.winners", { count: names.length, winners })}`;
}

export const sayOutcome = (t: Translator, { status, winners }: GiveawayView): string =>
  status === "ended"
    ? sayWinners(
        t,
        winners.map(({ name }) => name),
      )
    : t.say("giveaways.status", { status });

/** It reads the same to everyone, so that one message can serve a whole channel. */
async function showGiveaway(chat: Chat, id: number): Promise<Draft> {
  const { t } = chat;
  const view = await chat.call(readGiveaway, { giveaway: id });
  const { status, entrants, endsAt } = view;
  const isOpen = status === "open";
  const conditions = sayConditions(t, view);
  return {
    ...lookOf(chat, view),
    title: titleOf(view),
    text: [sayStakes(t, view), ...(isOpen ? conditions : [sayOutcome(t, view)])].join("\n"),
    moment: isOpen ? { label: t.say("giveaways.ends"), at: endsAt } : undefined,
    footer: t.say("giveaways.entrants", { count: entrants }),
    buttons: isOpen ? [[enterButton(t, id)]] : [],
    live:
      isOpen || status === "drawing"
        ? { topic: topicOf(id), command: `giveaway show ${id}` }
        : undefined,
  };
}

const list = chatCommand({
  name: "giveaway",
  aliases: ["giveaways", "قرعه‌کشی"],
  params: {},
  private: true,
  async run(chat) {
    const { t, now } = chat;
    const open = (await chat.call(readGiveaways, {})).data.filter((each) => each.status === "open");
    const fields = open.map((view) => ({
      name: titleOf(view),
      value: [
        layout.clip(sayStakes(t, view), 100),
        t.say("giveaways.ends_in", { wait: layout.secondsUntil(view.endsAt, now) }),
        ...(view.entered ? [`✅ ${t.say("giveaways.entered")}`] : []),
      ].join("\n"),
      inline: true,
    }));
    const options = open
      .filter(({ entered }) => !entered)
      .map(({ id, name }) => ({ label: layout.clip(name), command: `giveaway enter ${id}` }));
    return {
      ...LOOK,
      title: t.say("feature.giveaways"),
      text: open.length === 0 ? t.say("giveaways.none") : "",
      fields,
      selects: layout.menu(t.say("giveaways.enter"), options),
    };
  },
});

const params = { giveaway: param.wholeNumber() };

const show = chatCommand({
  name: "giveaway show",
  internal: true,
  params,
  live: true,
  run: (chat, { giveaway }) => showGiveaway(chat, giveaway),
});

const enter = chatCommand({
  name: "giveaway enter",
  internal: true,
  params,
  private: true,
  async run(chat, { giveaway }) {
    const { t } = chat;
    const { result } = await chat.call(enterGiveaway, { giveaway });
    return {
      ...LOOK,
      title: titleOf(result),
      text: `✅ ${t.say("giveaways.entered")} ${t.say("giveaways.will_tell")}`,
      footer: t.say("giveaways.entrants", { count: result.entrants }),
      buttons: [[{ label: t.say("giveaways.leave"), command: `giveaway leave ${giveaway}` }]],
    };
  },
});

const leave = chatCommand({
  name: "giveaway leave",
  internal: true,
  params,
  private: true,
  async run(chat, { giveaway }) {
    const { t } = chat;
    const { result } = await chat.call(leaveGiveaway, { giveaway });
    const buttons = [[enterButton(t, giveaway)]];
    return { ...LOOK, title: titleOf(result), text: t.say("giveaways.left"), buttons };
  },
});

export const giveawayCommands = [list, show, enter, leave];

export const announcers = [
  announcer<Notices["giveaway_started"]>({
    type: "giveaway_started",
    screen({ t, content, now }, [started]) {
      if (Date.parse(started.endsAt) <= now) return undefined;
      return {
        ...lookOf({ t, content }, started),
        title: titleOf(started),
        text: sayStakes(t, started),
        moment: { label: t.say("giveaways.ends"), at: started.endsAt },
        buttons: [[enterButton(t, started.id)]],
      };
    },
  }),
  announcer<Notices["giveaway_drawn"]>({
    type: "giveaway_drawn",
    screen: ({ t }, [drawn]) => ({
      ...LOOK,
      title: titleOf(drawn),
      text: sayWinners(t, drawn.winners),
      footer: t.say("giveaways.entrants", { count: drawn.entrants }),
    }),
  }),
];

export const winnerMessenger = messenger<Notices["giveaway_won"]>({
  type: "giveaway_won",
  screen: ({ t }, { name, gained, prize }) => ({
    ...LOOK,
    title: t.say(prize ? "giveaways.won_prize" : "giveaways.won", { name: t.isolate(name) }),
    text: layout.sayBundle({ t }, gained),
  }),
});
