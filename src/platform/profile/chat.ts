import { chatCommand, layout, param, type Category, type Chat, type Draft } from "guildhall/sdk";
import type { Field } from "guildhall/sdk";
import { ACTIVITY_LEVEL, readCard, type CardView } from "./card.ts";
import { cardImagePath } from "./png/index.ts";
import { outfitOf } from "./rules/outfit.ts";

const STAT_LIMIT = 9;

/** A screen has 25 fields. */
const FIGURE_LIMIT = 24;

const categoriesOf = ({ content }: Chat): Category[] => [...content.categories.values()];

const figuresIn = ({ stats }: CardView, { id }: Category): CardView["stats"] =>
  stats.filter(({ category = "general" }) => category === id);

const asField = ({ t }: Chat, { name, value }: CardView["stats"][number]): Field => ({
  name,
  value: t.number(value),
  inline: true,
});

const figuresMenu = (chat: Chat, card: CardView): Draft["selects"] =>
  layout.menu(
    chat.t.say("card.pick_figures"),
    categoriesOf(chat)
      .filter((category) => figuresIn(card, category).length > 0)
      .map(({ id, name }) => ({
        label: name[chat.t.locale],
        command: `profile stats ${id} ${card.id}`,
      })),
  );

function showFigures(chat: Chat, card: CardView, category: Category): Draft {
  const { t } = chat;
  const fields = figuresIn(card, category).map((stat) => asField(chat, stat));
  const more = fields.slice(FIGURE_LIMIT).map(({ name, value }) => `${name} · ${value}`);
  const back = `profile ${card.id}`;
  return {
    author: { player: card.id, name: card.name },
    title: category.name[t.locale],
    icon: category.icon,
    text: fields.length === 0 ? t.say("card.no_figures") : more.join("\n"),
    fields: fields.slice(0, FIGURE_LIMIT),
    buttons: layout.fitsButton(back) ? [[{ label: t.say("feature.profile"), command: back }]] : [],
    selects: figuresMenu(chat, card),
  };
}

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
    const activity = card.stats.find(({ id }) => id === ACTIVITY_LEVEL);
    const figures = card.stats.filter((stat) => stat !== activity);
    const lines = [
      card.title,
      activity && `${activity.name} ${t.number(activity.value)}`,
      [
        t.say(activity ? "card.game_level" : "card.level", { level }),
        rank && t.say("card.rank", { rank }),
      ],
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
      author: { player: card.id, name: card.name },
      title: heading,
      text: lines
        .map((parts) => [parts].flat().filter(Boolean).join(" · "))
        .filter(Boolean)
        .join("\n"),
      icon: picture?.look.icon ?? "portrait",
      color: frame.light,
      image: { path: cardImagePath(card, chat.realm, t.locale), alt: heading },
      fields: figures.slice(0, STAT_LIMIT).map((stat) => asField(chat, stat)),
      selects: figuresMenu(chat, card),
      buttons: card.id === chat.player ? [own] : [],
    };
  },
});

export const figuresScreen = chatCommand({
  name: "profile stats",
  params: {
    game: param.oneWord(param.choice(categoriesOf)),
    player: param.optional(param.player()),
  },
  async run(chat, { game, player }) {
    const card = await chat.call(readCard, {}, { player: player?.id ?? chat.player });
    return showFigures(chat, card, game);
  },
});
