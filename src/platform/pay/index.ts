import { amounts, chatCommand, defineFeature, defineStrings, layout, param } from "guildhall/sdk";
import { Refusal, type Content } from "guildhall/sdk";
import { currenciesInUse, type Currency } from "../../engine/index.ts";
import { give } from "../wallet/index.ts";

const givableIn = (content: Content): Currency[] =>
  currenciesInUse(content).filter(({ transferable }) => transferable);

const payCommand = chatCommand({
  name: "pay",
  aliases: ["پرداخت"],
  params: { player: param.player(), amount: param.amount() },
  async run(chat, { player, amount: share }) {
    const { t, content } = chat;
    const currency = givableIn(content)[0]?.id;
    if (currency === undefined) throw new Refusal("not_transferable", { of: "any" });
    const giving = amounts.takingShare(give, currency, "nothing_to_pay");
    const { result, balances } = await chat.call(giving, {
      share,
      rest: { to: player.id, currency },
    });
    const money = layout.sayBalance(chat, result.amount, currency);
    return {
      title: t.say("reason.gift"),
      icon: "present",
      text: t.say("pay.paid", { player: player.name, money }),
      footer: t.say("pay.left", { money: t.money(balances[currency] ?? 0, currency) }),
    };
  },
});

/** Gives the realm's first transferable currency. */
export const pay = defineFeature({
  id: "pay",
  needs: ["wallet"],
  isUsed: (content) => givableIn(content).length > 0,
  strings: defineStrings({
    en: {
      "feature.pay": "Paying others",
      "command.pay": "Give some of your money to another player",
      "pay.paid": "You paid {player} {money}.",
      "pay.left": "You have {money} left.",
      "refusal.nothing_to_pay": "You have nothing to pay with yet.",
      "refusal.not_transferable.any": "No currency here can be given to another player.",
    },
    fa: {
      "feature.pay": "پرداخت به دیگران",
      "command.pay": "دادن بخشی از پولتان به بازیکنی دیگر",
      "pay.paid": "{money} به {player} پرداختید.",
      "pay.left": "{money} برایتان مانده است.",
      "refusal.nothing_to_pay": "هنوز چیزی برای پرداخت ندارید.",
      "refusal.not_transferable.any": "اینجا هیچ ارزی را نمی‌شود به بازیکن دیگری داد.",
    },
  }),
  chat: [payCommand],
});
