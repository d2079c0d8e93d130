import { avatarOf, defineTask, effect, type EffectContext, type Locale } from "guildhall/sdk";
import { ICON_SIZE, loadIcons } from "../../icons/index.ts";
import { readShownImage } from "../../portraits/index.ts";
import { readCard, type CardView } from "../card.ts";
import { faceOf, type Face } from "./face.ts";
import type { paintCard } from "./paint.ts";
import { drawOnce, IMAGE_ROUTE, imagePath } from "./route.ts";

const painting = defineTask<typeof paintCard>(import.meta.url, "./paint.ts", "paintCard");

/** The worker is handed the few icons that it needs, which spares it the whole set. */
async function paint(ctx: EffectContext, face: Face): Promise<Uint8Array> {
  const all = await loadIcons();
  const named = [...face.trinkets, ...face.badges, ...face.medals].map(({ icon }) => icon);
  const markup = new Map(
    ["crown", ...named].map((name) => [name, all.get(name) ?? all.get("trophy") ?? ""]),
  );
  return ctx.offThread(painting, { face, icons: { size: ICON_SIZE, markup } });
}

async function imageOf(ctx: EffectContext): Promise<string | null> {
  const own = await ctx.call(readShownImage, {});
  const avatar = own === null ? await avatarOf(ctx) : undefined;
  return avatar ? Buffer.from(avatar).toString("base64") : own;
}

export const readCardImage = effect({
  name: "read_card_image",
  summary: "Draws a player's public card as a PNG of 1200 by 630.",
  route: "GET /v1/players/{id}/card.png",
  ...IMAGE_ROUTE,
  async run(ctx, { lang }) {
    const { engine, content, realm, caller, player } = ctx;
    const locale = lang ?? ctx.locale;
    const card = await engine.call(readCard, {}, { realm, caller, player, locale });
    const image = card.image && (await imageOf(ctx));
    const face = await faceOf({ engine, content, locale }, card, image);
    return drawOnce(face, () => paint(ctx, face));
  },
});

export const cardImagePath = (card: CardView, realm: string, lang: Locale): string =>
  imagePath("card.png", card, realm, lang);
