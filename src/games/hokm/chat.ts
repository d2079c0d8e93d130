import { chatCommand, param } from "guildhall/sdk";
import { readLobby, readRecord } from "./operations/lobby.ts";
import { rankIn } from "./views.ts";

export const recordScreen = chatCommand({
  name: "hokm",
  aliases: ["حکم"],
  params: { player: param.optional(param.player()) },
  async run(chat, args) {
    const { t } = chat;
    const record = await chat.call(readRecord, {}, { player: args.player?.id ?? chat.player });
    const { online } = await chat.call(readLobby, {});
    const { name, level, rating, games, wins, abandoned, kots, shutouts } = record;
    const losses = record.losses - abandoned;
    const rank = rankIn(chat, rating);
    const stats = {
      games,
      wins,
      losses,
      kots,
      shutouts,
      best_streak: record.bestStreak,
      ...(abandoned > 0 && { abandoned }),
    };
    return {
      title: t.say("hokm.record_of", { player: name }),
      text: `${t.say("hokm.standing", { level, rank: rank.name[t.locale], rating })}\n${t.say("hokm.invitation")}`,
      icon: "card-ace-spades",
      color: rank.color,
      link: chat.linkTo("/hokm"),
      fields: Object.entries(stats).map(([id, value]) => ({
        name:
          id === "losses" || id === "abandoned"
            ? t.say(`hokm.${id}`)
            : t.name("stat", `hokm_${id}`),
        value: t.number(value),
        inline: true,
      })),
      footer: t.say("hokm.online", online),
      buttons: [[{ label: t.say("hokm.top"), command: "top hokm_rating" }]],
    };
  },
});
