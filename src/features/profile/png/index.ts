import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { DEFAULT_REALM, effect, LOCALES, type Locale } from "../../../engine/index.ts";
import { readCard, type CardView } from "../card.ts";
import { faceOf, type Face } from "./face.ts";

const CACHE_BYTES = 32 * 2 ** 20;

const digestOf = (value: object): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url");

/** Requests for a face that is still being drawn wait for that one drawing. */
const images = new LRUCache<string, Buffer, Face>({
  maxSize: CACHE_BYTES,
  sizeCalculation: (png) => png.length,
  ignoreFetchAbort: true,
  // The canvas is a large native module, which a server that draws no card never loads.
  fetchMethod: async (_digest, _stale, { context }) =>
    (await import("./paint.ts")).paintCard(context),
});

export const readCardImage = effect({
  name: "read_card_image",
  summary: "Draws a player's public card as a PNG of 1200 by 630.",
  route: "GET /v1/players/{id}/card.png",
  access: "public",
  input: z.strictObject({
    lang: z.enum(LOCALES).optional().describe("The default is the request's language."),
    v: z.string().max(64).optional().describe("Ignored. A new value gets past a cache."),
  }),
  result: z.instanceof(Buffer),
  file: { mediaType: "image/png", maxAgeSeconds: 60 },
  async run({ engine, content, realm, caller, player, locale: requested }, { lang }) {
    const locale = lang ?? requested;
    const card = await engine.call(readCard, {}, { realm, caller, player, locale });
    const face = await faceOf({ engine, content, locale }, card);
    return (await images.forceFetch(digestOf(face), { context: face })) as Buffer<ArrayBuffer>;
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
