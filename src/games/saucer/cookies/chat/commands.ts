import { amounts, chatCommand, find, layout, param, readPlayer, type Button } from "guildhall/sdk";
import type { Chat, Draft, Envelope, Option } from "guildhall/sdk";
import { top } from "../../../../platform/leaderboards/index.ts";
import { give } from "../../../../platform/wallet/index.ts";
import { chooseStealing, collect, heist, recover, steal } from "../operations.ts";
import { APPROACHES, type Approach } from "../rules/heist.ts";
import { COOKIES, readVault } from "../vault.ts";
import { readCookies } from "../views.ts";

export const COLORS = { cookie: "#e0a56b", win: "#5fd483", loss: "#ff6b6b" } as const;

export const sayBalance = ({ t }: Chat, { balances }: Pick<Envelope, "balances">): string =>
  t.say("cookies.balance", { balance: balances[COOKIES] ?? 0 });

export const sayWhen = ({ t, now }: Chat, readyAt: string | null): string =>
  readyAt === null
    ? t.say("cookies.ready")
    : t.say("cookies.ready_in", { wait: layout.secondsUntil(readyAt, now) });

/** A way back to the Saucer's hub, in a realm that has one. */
export const toSaucer = ({ t, commands }: Chat): Button[][] =>
  commands.some(({ name }) => name === "saucer")
    ? [[{ label: t.say("cookies.to_saucer"), command: "saucer" }]]
    : [];

/** The screen of something that moved cookies: what happened, then the new balance. */
const outcome = (chat: Chat, reply: Envelope, draft: Draft & { text: string }): Draft => ({
  color: COLORS.cookie,
  buttons: toSaucer(chat),
  ...draft,
  text: `${draft.text}\n${sayBalance(chat, reply)}`,
});

const collectScreen = chatCommand({
  name: "cookies collect",
  aliases: ["bakery", "collect", "نانوایی"],
  params: {},
  async run(chat) {
    const reply = await chat.call(collect, {});
    const title = chat.t.say("cookies.bakery");
    const text = chat.t.say("cookies.collected", reply.result);
    return outcome(chat, reply, { title, text, icon: "chef-toque" });
  },
});

const balanceScreen = chatCommand({
  name: "cookies balance",
  aliases: ["cookies", "cookies bal", "کلوچه"],
  params: { player: param.optional(param.player()) },
  async run(chat, args) {
    const { t } = chat;
    const id = args.player?.id ?? chat.player;
    const { name, balances } = await chat.call(readPlayer, {}, { player: id });
    const collecting = { label: t.say("cookies.bakery"), command: "cookies collect" };
    return {
      title: t.say("cookies.jar", { player: name }),
      text: layout.sayBalance(chat, balances[COOKIES] ?? 0, COOKIES),
      icon: "cookie",
      color: COLORS.cookie,
      buttons: [[collecting, ...toSaucer(chat).flat()]],
    };
  },
});

export const giveShare = amounts.takingShare(give, COOKIES, "nothing_to_give");

const giveScreen = chatCommand({
  name: "cookies give",
  params: { player: param.player(), amount: param.amount() },
  async run(chat, args) {
    const rest = { to: args.player.id, currency: COOKIES };
    const reply = await chat.call(giveShare, { share: args.amount, rest });
    const text = chat.t.say("cookies.gave", {
      amount: reply.result.amount,
      player: args.player.name,
    });
    return outcome(chat, reply, { title: chat.t.say("reason.gift"), text, icon: "present" });
  },
});

const topScreen = chatCommand({
  name: "cookies top",
  params: {},
  run: (chat) => top.run(chat, { board: find(chat.content.boards, "board", COOKIES) }),
});

const stealScreen = chatCommand({
  name: "cookies steal",
  aliases: ["steal", "rob"],
  params: { player: param.player() },
  async run(chat, { player: target }) {
    const reply = await chat.call(steal, { target: target.id });
    const { success, amount } = reply.result;
    const key = success ? "cookies.stole" : "cookies.caught";
    return outcome(chat, reply, {
      title: chat.t.say("reason.theft"),
      text: chat.t.say(key, { amount, player: target.name }),
      icon: success ? "robber-hand" : "handcuffs",
      color: success ? COLORS.win : COLORS.loss,
    });
  },
});

const SWITCH: Option[] = [
  { id: "on", name: { en: "On", fa: "روشن" }, aliases: ["in", "yes"] },
  { id: "off", name: { en: "Off", fa: "خاموش" }, aliases: ["out", "no"] },
];

const stealingScreen = chatCommand({
  name: "cookies stealing",
  private: true,
  params: { setting: param.optional(param.choice(() => SWITCH)) },
  async run(chat, { setting }) {
    const { t } = chat;
    if (setting) await chat.call(chooseStealing, { enabled: setting.id === "on" });
    const { enabled, changeAt } = (await chat.call(readCookies, {})).steal;
    const [state, other] = enabled ? ["on", "off"] : ["off", "on"];
    const label = t.say(`cookies.turn_${other}`);
    return {
      text: t.say(`cookies.stealing_${state}`),
      icon: enabled ? "robber-mask" : "padlock",
      buttons: [[{ label, command: `cookies stealing ${other}`, disabled: changeAt !== null }]],
      footer: !setting && changeAt ? sayWhen(chat, changeAt) : undefined,
    };
  },
});

const recoverScreen = chatCommand({
  name: "cookies recover",
  params: {},
  async run(chat) {
    const reply = await chat.call(recover, {});
    const text = chat.t.say("cookies.recovered", reply.result);
    return outcome(chat, reply, { title: chat.t.say("reason.recovery"), text, icon: "life-buoy" });
  },
});

const approachesOf = ({ content }: Chat): (Option & { id: Approach })[] =>
  APPROACHES.map((id) => ({ id, name: find(content.names, "choice", `approach.${id}`) }));

async function heistMenu(chat: Chat): Promise<Draft> {
  const { t } = chat;
  const { newcomerUntil, heist: offer } = await chat.call(readCookies, {});
  const { free } = await chat.call(readVault, {});
  const choices = offer.plans.map(({ approach, fine }) => ({
    label: t.name("approach", approach),
    command: `heist ${approach} ${fine}`,
    style: "danger" as const,
  }));
  return {
    title: t.name("category", "heists"),
    text: t.say("cookies.heist_intro", { free, needs: offer.needs }),
    icon: "bank",
    color: COLORS.cookie,
    fields: offer.plans.map((plan) => ({
      name: t.name("approach", plan.approach),
      value: t.say("cookies.heist_plan", plan),
      inline: true,
    })),
    buttons: [choices, ...toSaucer(chat)],
    footer: sayWhen(chat, newcomerUntil ?? offer.readyAt),
  };
}

const heistScreen = chatCommand({
  name: "heist",
  aliases: ["cookies heist", "saucer heist", "سرقت"],
  params: {
    approach: param.optional(param.choice(approachesOf)),
    maxFine: param.internal(param.wholeNumber()),
  },
  async run(chat, { approach, maxFine }) {
    if (!approach) return heistMenu(chat);
    const { t } = chat;
    const reply = await chat.call(heist, { approach: approach.id, maxPrice: maxFine });
    const { success, amount } = reply.result;
    return outcome(chat, reply, {
      title: t.name("category", "heists"),
      frames: [t.say(`cookies.heist_${approach.id}`)],
      text: t.say(success ? "cookies.heist_won" : "cookies.heist_lost", { amount }),
      icon: success ? "open-treasure-chest" : "siren",
      color: success ? COLORS.win : COLORS.loss,
    });
  },
});

export const screens = [
  collectScreen,
  balanceScreen,
  giveScreen,
  topScreen,
  stealScreen,
  stealingScreen,
  recoverScreen,
  heistScreen,
];
