import { chance, pick, type CommandContext, type Item } from "../../engine/index.ts";
import type { Strength } from "./rules/leagues.ts";
import { hokmSettings } from "./settings.ts";
import type { Sitter } from "./state.ts";

/** Every one of them is always ready, and may sit at many tables at once. */
export const BOT_NAMES =
  `Arash آرش, Bahar بهار, Babak بابک, Darya دریا, Dariush داریوش, Elham الهام,
  Farhad فرهاد, Golnar گلنار, Giv گیو, Homa هما, Hooman هومن, Iraj ایرج, Jaleh ژاله, Jamshid جمشید,
  Kaveh کاوه, Katayoun کتایون, Kian کیان, Laleh لاله, Leila لیلا, Mahtab مهتاب, Manijeh منیژه,
  Mehrdad مهرداد, Mitra میترا, Nasim نسیم, Nima نیما, Niloufar نیلوفر, Omid امید, Parisa پریسا,
  Parviz پرویز, Pouya پویا, Ramin رامین, Rostam رستم, Roya رویا, Roudabeh رودابه, Saman سامان,
  Setareh ستاره, Shirin شیرین, Siavash سیاوش, Simin سیمین, Sohrab سهراب, Tahmineh تهمینه,
  Taraneh ترانه, Touraj تورج, Vida ویدا, Yalda یلدا, Yasaman یاسمن, Zal زال, Ziba زیبا,
  Bijan بیژن, Azar آذر`
    .split(/,\s+/)
    .map((pair) => {
      const [en = "", fa = ""] = pair.split(" ");
      return { en, fa };
    });

function anyItem(ctx: CommandContext, slot: string): Item | undefined {
  const items = [...ctx.content.items.values()].filter((item) => item.slot === slot);
  return items.length > 0 ? pick(ctx.random, items) : undefined;
}

/** A bot whose name nobody at the table has. */
export function inviteBot(
  ctx: CommandContext,
  strength: Strength,
  seated: readonly (Sitter | null)[],
): Sitter {
  const free = BOT_NAMES.filter(({ en }) => !seated.some((sitter) => sitter?.name.en === en));
  return {
    player: null,
    name: pick(ctx.random, free),
    locale: ctx.content.realm.locale,
    missed: 0,
    level: null,
    rating: ctx.settings(hokmSettings).botRatings[strength],
    avatar: anyItem(ctx, "avatar")?.id ?? null,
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
