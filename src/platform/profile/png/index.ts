import { createHash } from "node:crypto";
import { avatarOf, defineTask, effect, schemas, texts, z, type EffectContext } from "guildhall/sdk";
import type { Locale } from "guildhall/sdk";
import { LRUCache } from "lru-cache";
import { DEFAULT_REALM } from "../../../engine/index.ts";
import { ICON_SIZE, loadIcons } from "../../icons/index.ts";
import { readShownImage } from "../../portraits/index.ts";
import { readCard, type CardView } from "../card.ts";
import { faceOf, type Face } from "./face.ts";
import type { paintCard } from "./paint.ts";

const CACHE_BYTES = 32 * 2 ** 20;

const digestOf = (value: object): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url");

const painting = defineTask<typeof paintCard>(import.meta.url, "./paint.ts", "paintCard");

/** The worker is handed the few icons that it needs, which spares it the whole set. */
async function paint(ctx: EffectContext, face: Face): Promise<Buffer> {
  const all = await loadIcons();
  const named = [...face.trinkets, ...face.badges, ...face.medals].map(({ icon }) => icon);
  const markup = new Map(
    ["crown", ...named].map((name) => [name, all.get(name) ?? all.get("trophy") ?? ""]),
  );
  return Buffer.from(await ctx.offThread(painting, { face, icons: { size: ICON_SIZE, markup } }));
}

/** Requests for a face that is still being drawn wait for that one drawing. */
const images = new LRUCache<string, Buffer, () => Promise<Buffer>>({
  maxSize: CACHE_BYTES,
  sizeCalculation: (png) => png.length,
  ignoreFetchAbort: true,
  fetchMethod: (_digest, _stale, { context: draw }) => draw(),
});

async function imageOf(ctx: EffectContext): Promise<string | null> {
  const own = await ctx.call(readShownImage, {});
  const avatar = own === null ? await avatarOf(ctx) : undefined;
  return avatar ? Buffer.from(avatar).toString("base64") : own;
}

export const readCardImage = effect({
  name: "read_card_image",
  summary: "Draws a player's public card as a PNG of 1200 by 630.",
  route: "GET /v1/players/{id}/card.png",
  access: "public",
  weight: 50,
  input: z.strictObject({
    lang: z.enum(texts.LOCALES).optional().describe("The default is the request's language."),
    v: z.string().max(64).optional().describe("Ignored. A new value gets past a cache."),
  }),
  result: schemas.Bytes,
  file: { mediaType: "image/png", maxAgeSeconds: 60 },
  async run(ctx, { lang }) {
    const { engine, content, realm, caller, player } = ctx;
    const locale = lang ?? ctx.locale;
    const card = await engine.call(readCard, {}, { realm, caller, player, locale });
    const image = card.image && (await imageOf(ctx));
    const face = await faceOf({ engine, content, locale }, card, image);
    const context = (): Promise<Buffer> => paint(ctx, face);
    return images.forceFetch(digestOf(face), { context });
  },
});

/** It changes whenever the card does, since Discord keeps an image for as long as its address. */
export function cardImagePath(card: CardView, realm: string, lang: Locale): string {
  const search = new URLSearchParams({
    ...(realm !== DEFAULT_REALM && { realm }),
    lang,
    v: digestOf(card).slice(0, 12),
  });
  return `/v1/players/${card.id}/card.png?${search.toString()}`;
}
