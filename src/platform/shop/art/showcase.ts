import { hash } from "node:crypto";
import { defineTask, effect, find, schemas, texts, z, type Chat, type Draft } from "guildhall/sdk";
import { LRUCache } from "lru-cache";
import { drawItem } from "./index.ts";
import type { paintShowcase } from "./paint-showcase.ts";

/** A page of the shop. */
const ITEM_LIMIT = 12;

const painting = defineTask<typeof paintShowcase>(
  import.meta.url,
  "./paint-showcase.ts",
  "paintShowcase",
);

const images = new LRUCache<string, Uint8Array, () => Promise<Uint8Array>>({
  maxSize: 16 * 2 ** 20,
  sizeCalculation: (png) => png.length,
  ignoreFetchAbort: true,
  fetchMethod: (_digest, _stale, { context: draw }) => draw(),
});

export const readShowcase = effect({
  name: "read_showcase",
  summary: "Draws up to 12 items side by side as a PNG, each over its name.",
  route: "GET /v1/showcase.png",
  access: "public",
  weight: 50,
  input: z.strictObject({
    items: z
      .string()
      .max(1000)
      .refine((ids) => ids.split(",").length <= ITEM_LIMIT, `at most ${ITEM_LIMIT} items`)
      .describe("Their ids, with commas between."),
    lang: z.enum(texts.LOCALES).optional().describe("The default is the request's language."),
  }),
  result: schemas.Bytes,
  file: { mediaType: "image/png", maxAgeSeconds: 60 },
  async run(ctx, { items, lang = ctx.locale }) {
    const { content } = ctx;
    const found = items.split(",").map((id) => find(content.items, "item", id));
    const tiles = await Promise.all(
      found.map(async (item) => ({
        name: item.name[lang],
        color: find(content.rarities, "rarity", item.rarity).color,
        art: await drawItem(ctx, item),
      })),
    );
    const showcase = { tiles, rightToLeft: lang === "fa" };
    const context = (): Promise<Uint8Array> => ctx.offThread(painting, showcase);
    return images.forceFetch(hash("sha256", JSON.stringify(showcase)), { context });
  },
});

/** A screen's image of the first of some items. */
export function showcaseOf({ t }: Pick<Chat, "t">, all: readonly { id: string }[]): Draft["image"] {
  const ids = all.slice(0, ITEM_LIMIT).map(({ id }) => id);
  if (ids.length === 0) return undefined;
  const search = new URLSearchParams({ items: ids.join(), lang: t.locale });
  const alt = t.list(ids.map((id) => t.name("item", id)));
  return { path: `/v1/showcase.png?${search.toString()}`, alt };
}
