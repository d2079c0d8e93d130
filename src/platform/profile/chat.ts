import { chatCommand, layout, param, type Field } from "guildhall/sdk";
import { readCard } from "./card.ts";
import { cardImagePath } from "./png/index.ts";
import { outfitOf } from "./rules/outfit.ts";

const STAT_LIMIT = 9;

export const profileScreen = chatCommand({
  name: "profile",
  aliases: ["me", "نمایه", "پروفایل"],
  params: { player: param.optional(param.player()) },
  async run(chat, args) {
    const { t } = chat;
    const card = await chat.call(readCard, {}, { player: args.player?.id ?? chat.player });
    const { level, rank, medals, badges } = card;
    const { into, span } = card.levelProgress;
    const { picture, frame } = outfitOf(card.worn);
    const heading = t.say("card.of", { player: card.name });
    const lines = [
      card.title,
      [t.say("card.level", { level }), rank && t.say("card.rank", { rank })],
      card.ranks.map(({ name }) => name),
      span && `${layout.progressBar(into, span)} ${t.say("card.xp", { into, span })}`,
      [
        t.say("card.medals", { count: medals.length }),
        badges.length && t.say("card.badges", { count: badges.length }),
      ],
      card.worn
        .filter(({ slot, default: plain }) => slot === "tier" || (!plain && slot !== "title"))
        .map(({ name }) => name),
    ];
    const own = [
      { label: t.say("feature.shop"), command: "shop" },
      { label: t.say("shop.inventory"), command: "inventory" },
      { label: t.say("feature.achievements"), command: "achievements" },
    ];
    return {
      title: heading,
      text: lines
        .map((parts) => [parts].flat().filter(Boolean).join(" · "))
        .filter(Boolean)
        .join("\n"),
      icon: picture?.look.icon ?? "portrait",
      color: frame.light,
      image: { path: cardImagePath(card, chat.realm, t.locale), alt: heading },
      fields: card.stats
        .slice(0, STAT_LIMIT)
        .map(({ name, value }): Field => ({ name, value: t.number(value), inline: true })),
      buttons: card.id === chat.player ? [own] : [],
    };
  },
});
