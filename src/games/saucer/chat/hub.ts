import { chatCommand, param, type Chat, type Param } from "guildhall/sdk";
import { COLORS, COOKIES, readCookies, readVault, sayBalance } from "../cookies/index.ts";
import { sayWhen, toSaucer } from "../cookies/index.ts";
import { asTyped, betParam } from "./command.ts";
import { inRows, showRound, wagerOn, type Lobby } from "./menu.ts";
import { readSaucer } from "../rounds.ts";

const gamesOf = ({ features }: Chat): Lobby[] =>
  features.flatMap((feature) => ("lobby" in feature ? (feature.lobby as Lobby) : []));

const game = (): Param<Lobby> => ({ ...param.choice(gamesOf), phrase: false });

const hub = chatCommand({
  name: "saucer",
  aliases: ["casino", "نعلبکی"],
  params: {},
  async run(chat) {
    const { t } = chat;
    const { free, jackpot } = await chat.call(readVault, {});
    const { balance, bakery, heist, newcomerUntil } = await chat.call(readCookies, {});
    const doors = [
      {
        label: `🍪 ${t.say("cookies.bakery")}`,
        command: "cookies collect",
        about: sayWhen(chat, bakery.readyAt),
      },
      ...gamesOf(chat)
        .filter(({ id }) => !chat.content.closed.has(id))
        .map(({ id, name, emoji }) => ({
          label: `${emoji} ${name[t.locale]}`,
          command: id,
          about: t.say(`${id}.pitch`),
        })),
      {
        label: `🏦 ${t.name("category", "heists")}`,
        command: "heist",
        about: sayWhen(chat, newcomerUntil ?? heist.readyAt),
      },
    ];
    const held = sayBalance(chat, { balances: { [COOKIES]: balance } });
    return {
      title: t.say("feature.saucer"),
      text: `${t.say("saucer.welcome", { free, jackpot })}\n${held}`,
      icon: "ufo",
      color: COLORS.cookie,
      fields: doors.map(({ label, about }) => ({ name: label, value: about, inline: true })),
      buttons: inRows([
        ...doors.map(({ label, command }) => ({ label, command, style: "primary" as const })),
        { label: t.say("limits.title"), command: "limits" },
      ]),
      footer: t.say("saucer.play_money"),
    };
  },
});

const bet = chatCommand({
  name: "saucer bet",
  internal: true,
  params: {
    game: game(),
    after: param.wholeNumber(),
    bet: param.optional({ ...asTyped, phrase: true }),
    wager: param.amount(),
  },
  async run(chat, { game, bet, ...order }) {
    const chosen = bet === undefined ? undefined : await betParam(game).read(chat, bet);
    return wagerOn(chat, game, { ...order, bet: chosen });
  },
});

const again = chatCommand({
  name: "saucer again",
  aliases: ["again", "نعلبکی دوباره"],
  params: { game: param.optional(game()), round: param.internal(param.wholeNumber()) },
  async run(chat, args) {
    const { last } = await chat.call(readSaucer, {});
    const roundOf = ({ id }: Lobby): number => last[id]?.round ?? 0;
    const latest = gamesOf(chat).reduce((a, b) => (roundOf(b) > roundOf(a) ? b : a));
    const { game = latest, round = roundOf(game) } = args;
    return showRound(chat, game, await chat.call(game.replay, { round }));
  },
});

const odds = chatCommand({
  name: "saucer odds",
  aliases: ["odds", "نعلبکی شانس"],
  params: { game: game() },
  async run(chat, { game }) {
    const { t } = chat;
    const name = game.name[t.locale];
    return {
      title: `${name} · ${t.say("saucer.odds")}`,
      icon: game.icon,
      color: COLORS.cookie,
      ...(await game.odds(chat)),
      buttons: [[{ label: name, command: game.id, style: "primary" }, ...toSaucer(chat).flat()]],
      footer: t.say("saucer.play_money"),
    };
  },
});

export const hubScreens = [hub, bet, again, odds];
