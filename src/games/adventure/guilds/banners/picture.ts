import { effect, find, pathIn, Refusal, schemas, z, type Item } from "guildhall/sdk";
import { drawItemAsPng } from "../../../../platform/shop/index.ts";
import { BANNER_SLOT } from "./items.ts";

const SIDE = 256;

const pictures = new WeakMap<Item, Promise<Uint8Array>>();

export const readBannerPicture = effect({
  name: "read_banner_picture",
  summary: "Draws a guild banner as a PNG, for surfaces that show no SVG.",
  route: "GET /v1/banners/{item}/art.png",
  access: "public",
  weight: 50,
  input: z.strictObject({ item: schemas.Reference }),
  result: schemas.Bytes,
  file: { mediaType: "image/png", maxAgeSeconds: 3600 },
  async run(ctx, { item: id }) {
    const item = find(ctx.content.items, "item", id);
    if (item.slot !== BANNER_SLOT) throw new Refusal("unknown_item", { id });
    const picture = pictures.get(item) ?? drawItemAsPng(ctx, item, SIDE);
    pictures.set(item, picture);
    return picture;
  },
});

export const bannerPath = (item: string, realm: string): string =>
  pathIn(realm, `/v1/banners/${item}/art.png`);
