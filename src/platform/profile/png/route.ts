// What the routes that draw a player as a PNG share.
import { hash } from "node:crypto";
import { schemas, texts, z, type Locale } from "guildhall/sdk";
import { LRUCache } from "lru-cache";
import { DEFAULT_REALM } from "../../../engine/index.ts";

export const IMAGE_ROUTE = {
  access: "public",
  weight: 50,
  input: z.strictObject({
    lang: z.enum(texts.LOCALES).optional().describe("The default is the request's language."),
    v: z.string().max(64).optional().describe("Ignored. A new value gets past a cache."),
  }),
  result: schemas.Bytes,
  file: { mediaType: "image/png", maxAgeSeconds: 60 },
} as const;

const digestOf = (value: object): string => hash("sha256", JSON.stringify(value), "base64url");

const images = new LRUCache<string, Buffer, () => Promise<Uint8Array>>({
  maxSize: 32 * 2 ** 20,
  sizeCalculation: (png) => png.length,
  ignoreFetchAbort: true,
  fetchMethod: async (_digest, _stale, { context: draw }) => Buffer.from(await draw()),
});

/** `face` is all that the image shows. Requests for one that is being drawn wait for that drawing. */
export const drawOnce = (face: object, draw: () => Promise<Uint8Array>): Promise<Buffer> =>
  images.forceFetch(digestOf(face), { context: draw });

/** It changes whenever the view does, since Discord keeps an image for as long as its address. */
export function imagePath(file: string, view: { id: string }, realm: string, lang: Locale): string {
  const search = new URLSearchParams({
    ...(realm !== DEFAULT_REALM && { realm }),
    lang,
    v: digestOf(view).slice(0, 12),
  });
  return `/v1/players/${view.id}/${file}?${search.toString()}`;
}
