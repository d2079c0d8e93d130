import { chatCommand, layout, param, readPlayer } from "guildhall/sdk";
import { sayEmoji } from "../../chat/index.ts";
import { currenciesInUse, type Currency } from "../../engine/index.ts";

export const balance = chatCommand({
  name: "balance",
  aliases: ["bal", "wallet", "موجودی"],
  params: { player: param.optional(param.player()) },
  async run(chat, args) {
    const { t, content, now } = chat;
    const { name, balances, refills } = await chat.call(
      readPlayer,
      {},
      { player: args.player?.id ?? chat.player },
    );
    function sayRefill({ id, refill }: Currency): string {
      if (!refill) return "";
      const cap = ` / ${t.number(refill.upTo)}`;
      const running = refills[id];
      if (!running) return cap;
      const wait = layout.secondsUntil(running.nextAt, now);
      const full = t.duration(layout.secondsUntil(running.fullAt, now));
      return `${cap}\n${t.say("wallet.refill", { amount: refill.amount, wait, full })}`;
    }
    const inUse = currenciesInUse(content);
    // What a player earned or bought of a currency that has gone out of use is still theirs.
    const shown = [...content.currencies.values()].filter(
      (currency) => inUse.includes(currency) || (balances[currency.id] ?? 0) > currency.start,
    );
    function sayUse(currency: Currency): string {
      const use = inUse.includes(currency)
        ? currency.description?.[t.locale]
        : t.say("wallet.idle");
      return use ? `\n${use}` : "";
    }
    return {
      title: t.say("wallet.title", { player: name }),
      icon: "wallet",
      fields: shown.map((currency) => ({
        name: t.name("currency", currency.id),
        value: `${sayEmoji(currency.emoji)} ${t.number(balances[currency.id] ?? 0)}${sayRefill(currency)}${sayUse(currency)}`,
        inline: true,
        icon: currency.icon,
        color: currency.color,
      })),
    };
  },
});
