import { announcer, chatCommand, messenger, param } from "guildhall/sdk";
import type { Button, Chat, Draft, Field, Notices, Translator } from "guildhall/sdk";
import { sayCondition } from "../../platform/offers/index.ts";
import { buyTickets, readLottery, type LotteryView } from "./playing.ts";

const LOOK = { icon: "ticket", color: "#ffc845" };
const COUNTS = [1, 5, 10];
const WINS_SHOWN = 3;

const openButton = (t: Translator): Button => ({
  label: t.say("lottery.get_tickets"),
  command: "lottery",
  style: "primary",
});

function latestWins(t: Translator, { wins }: LotteryView): Field[] {
  const lines = wins
    .slice(0, WINS_SHOWN)
    .map(({ player, ...win }) => t.say("lottery.win", { ...win, player: player.name }));
  return lines.length > 0 ? [{ name: t.say("lottery.wins"), value: lines.join("\n") }] : [];
}

/** What members and staff both see. */
export function describeLottery(t: Translator, view: LotteryView, more: Field[] = []): Draft {
  const { round } = view;
  const fields = [...more, ...latestWins(t, view)];
  if (!round)
    return { ...LOOK, title: t.say("feature.lottery"), text: t.say("refusal.no_lottery"), fields };
  const { currency, prize, ticketPrice, maxTickets, feePercent, tickets, players } = round;
  return {
    ...LOOK,
    title: `🎟️ ${prize > 0 ? t.say("lottery.title", { amount: prize, currency }) : t.say("lottery.empty")}`,
    text: t.say("lottery.terms", { amount: ticketPrice, currency, maxTickets, feePercent }),
    moment: { label: t.say("lottery.draw"), at: round.drawAt },
    fields,
    footer: t.say("lottery.sold", { tickets, players }),
  };
}

async function showLottery(chat: Chat): Promise<Draft> {
  const { t } = chat;
  const view = await chat.call(readLottery, {});
  const { round, held, requires } = view;
  if (!round) return describeLottery(t, view);
  const lines = [
    t.say("lottery.held", { held, chance: held / Math.max(1, round.tickets) }),
    ...requires.filter(({ met }) => !met).map((each) => `🔒 ${sayCondition(t, each)}`),
  ];
  const buttons = COUNTS.filter((count) => count <= round.maxTickets).map((count): Button => ({
    label: t.say("lottery.buy", { count }),
    command: `lottery tickets ${round.ticketPrice} ${count}`,
    style: count === 1 ? "primary" : "secondary",
    disabled: held + count > round.maxTickets,
  }));
  const other = {
    label: t.say("lottery.other"),
    command: `lottery tickets ${round.ticketPrice}`,
    ask: { label: t.say("lottery.how_many") },
    disabled: held >= round.maxTickets,
  };
  const own = { name: t.say("lottery.yours"), value: lines.join("\n") };
  return { ...describeLottery(t, view, [own]), buttons: [[...buttons, other]] };
}

export const lotteryCommands = [
  chatCommand({ name: "lottery", aliases: ["بخت‌آزمایی"], params: {}, run: showLottery }),
  chatCommand({
    name: "lottery tickets",
    internal: true,
    params: { maxPrice: param.wholeNumber(), count: param.wholeNumber() },
    async run(chat, terms) {
      await chat.call(buyTickets, terms);
      return showLottery(chat);
    },
  }),
];

export const announcers = [
  announcer<Notices["lottery_started"]>({
    type: "lottery_started",
    screen: ({ t }, [{ currency, ticketPrice, drawAt }]) => ({
      ...LOOK,
      title: `🎟️ ${t.say("lottery.started")}`,
      text: t.say("lottery.price", { amount: ticketPrice, currency }),
      moment: { label: t.say("lottery.draw"), at: drawAt },
      buttons: [[openButton(t)]],
    }),
  }),
  announcer<Notices["lottery_drawn"]>({
    type: "lottery_drawn",
    screen: ({ t }, [win]) => ({
      ...LOOK,
      title: `🎟️ ${t.say("lottery.drawn")}`,
      text: t.say("lottery.win", win),
      buttons: [[openButton(t)]],
    }),
  }),
];

export const winnerMessenger = messenger<Notices["lottery_won"]>({
  type: "lottery_won",
  screen: ({ t }, { currency, amount }) => ({
    ...LOOK,
    title: t.say("lottery.won"),
    text: t.money(amount, currency),
  }),
});
