import { chatCommand, param, readPlayer } from "guildhall/sdk";

export const balance = chatCommand({
  name: "balance",
  aliases: ["bal", "wallet", "موجودی"],
  params: { player: param.optional(param.player()) },
  async run(chat, args) {
    const { t, content } = chat;
    const { name, balances } = await chat.call(
      readPlayer,
      {},
      { player: args.player?.id ?? chat.player },
    );
    return {
      title: t.say("wallet.title", { player: name }),
      icon: "wallet",
      fields: [...content.currencies.values()].map(({ id, emoji, icon, color }) => ({
        name: t.name("currency", id),
        value: `${emoji} ${t.number(balances[id] ?? 0)}`,
        inline: true,
        icon,
        color,
      })),
    };
  },
});
