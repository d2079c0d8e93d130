import { find, type EffectContext } from "guildhall/sdk";
import { translatorOf } from "../../../i18n/index.ts";
import { drawItem } from "../../shop/index.ts";
import { ACTIVITY_LEVEL, type CardView, type Medal } from "../card.ts";
import { outfitOf, type Frame } from "../rules/outfit.ts";

const STAT_LIMIT = 4;

export interface Chip {
  text: string;
  icon: string;
  color: string;
}

/** Exactly what the PNG shows, in words. Two equal faces give the same image. */
export interface Face {
  rightToLeft: boolean;
  name: string;
  /** Shown when no font can draw any of the name. */
  id: string;
  title: string;
  frame: Frame;
  /** SVG. */
  picture: string | undefined;
  /** WebP or PNG in base64, which takes the place of the picture. */
  image: string | null;
  level: string;
  rank: string;
  xp: string;
  progress: number;
  trinkets: Chip[];
  badges: Chip[];
  stats: { name: string; value: string }[];
  medalHeading: string;
  medals: Pick<Medal, "icon" | "color">[];
}

const chipOf = ({ name, icon, color }: Omit<Medal, "rarity">): Chip => ({
  text: name,
  icon,
  color,
});

export async function faceOf(
  ctx: Pick<EffectContext, "engine" | "content" | "locale">,
  card: CardView,
  image: string | null,
): Promise<Face> {
  const { content } = ctx;
  const t = translatorOf(ctx);
  const { picture, frame, trinkets } = outfitOf(card.worn);
  const { into, span } = card.levelProgress;
  const hasTwoLevels = card.stats.some(({ id }) => id === ACTIVITY_LEVEL);
  return {
    rightToLeft: ctx.locale === "fa",
    name: card.name,
    id: card.id,
    title: card.title ?? "",
    frame,
    picture: picture && (await drawItem(ctx, find(content.items, "item", picture.id))),
    image,
    level: t.say(hasTwoLevels ? "card.game_level" : "card.level", { level: card.level }),
    rank: card.rank === null ? "" : t.say("card.rank", { rank: card.rank }),
    xp: span === null ? t.say("card.top_level") : t.say("card.xp", { into, span }),
    progress: span === null ? 1 : into / span,
    trinkets: [
      ...card.ranks.map(chipOf),
      ...trinkets.map(({ name, slot, rarity, look }) => ({
        text: name,
        icon: look.icon ?? find(content.slots, "slot", slot).icon,
        color: look.colors[0] ?? find(content.rarities, "rarity", rarity).color,
      })),
    ],
    badges: card.badges.map(chipOf),
    stats: card.stats
      .slice(0, STAT_LIMIT)
      .map(({ name, value }) => ({ name, value: t.number(value) })),
    medalHeading: t.say("card.medals", { count: card.medals.length }),
    medals: card.medals.map(({ icon, color }) => ({ icon, color })),
  };
}
