import { chance, pick, type CommandContext, type Item, type Text } from "guildhall/sdk";
import type { Strength } from "./rules/leagues.ts";
import { hokmSettings } from "./settings.ts";
import type { Sitter } from "./state.ts";

const named = (pairs: string, faces: string): { name: Text; avatars: string[] }[] =>
  pairs.split(/,\s+/).map((pair) => {
    const [en = "", fa = ""] = pair.split(" ");
    return { name: { en, fa }, avatars: faces.split(" ").map((face) => `avatar_${face}`) };
  });

/**
 * Every one of them is always ready, and may sit at many tables at once. Their faces suit their
 * names, and none wears a crown, which marks the hakem.
 */
export const BOTS = [
  ...named(
    `Arash آرش, Babak بابک, Dariush داریوش, Farhad فرهاد, Giv گیو,
    Hooman هومن, Iraj ایرج, Jamshid جمشید, Kaveh کاوه, Kian کیان,
    Mehrdad مهرداد, Nima نیما, Omid امید, Parviz پرویز, Pouya پویا,
    Ramin رامین, Rostam رستم, Saman سامان, Siavash سیاوش, Sohrab سهراب,
    Touraj تورج, Zal زال, Bijan بیژن`,
    "plain dash pahlavan grandpa captain lion wizard",
  ),
  ...named(
    `Bahar بهار, Darya دریا, Elham الهام, Golnar گلنار, Homa هما,
    Jaleh ژاله, Katayoun کتایون, Laleh لاله, Leila لیلا, Mahtab مهتاب,
    Manijeh منیژه, Mitra میترا, Nasim نسیم, Niloufar نیلوفر, Parisa پریسا,
    Roya رویا, Roudabeh رودابه, Setareh ستاره, Shirin شیرین, Simin سیمین,
    Tahmineh تهمینه, Taraneh ترانه, Vida ویدا, Yalda یلدا, Yasaman یاسمن,
    Ziba زیبا, Azar آذر`,
    "student khatoon bibi cat",
  ),
];

/** A bot whose name nobody at the table has. */
export function inviteBot(
  ctx: CommandContext,
  strength: Strength,
  seated: readonly (Sitter | null)[],
): Sitter {
  const free = BOTS.filter(({ name }) => !seated.some((sitter) => sitter?.name.en === name.en));
  const { name, avatars } = pick(ctx.random, free);
  const unworn = avatars.filter(
    (id) => ctx.content.items.has(id) && !seated.some((sitter) => sitter?.avatar === id),
  );
  return {
    player: null,
    name,
    locale: ctx.content.realm.locale,
    missed: 0,
    level: null,
    rating: ctx.settings(hokmSettings).botRatings[strength],
    avatar: unworn.length > 0 ? pick(ctx.random, unworn) : null,
    title: null,
    cardBack: null,
    image: null,
  };
}

export const holdsSticker = ({ slot, look }: Item, sticker: string): boolean =>
  slot === "stickers" && look.effects.includes(sticker);

/** Now and then, a sticker for a bot to cheer a trick with. */
export function botSticker(ctx: CommandContext): { pack: string; sticker: string } | undefined {
  const { percent, stickers } = ctx.settings(hokmSettings).botCheers;
  if (stickers.length === 0 || !chance(ctx.random, percent / 100)) return undefined;
  const sticker = pick(ctx.random, stickers);
  const pack = [...ctx.content.items.values()].find((item) => holdsSticker(item, sticker));
  return pack && { pack: pack.id, sticker };
}
