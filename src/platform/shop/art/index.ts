import { effect, find, schemas, z, type EffectContext, type Feature } from "guildhall/sdk";
import type { Item } from "guildhall/sdk";
import { ICON_SIZE, loadIcons } from "../../icons/index.ts";
import { BACKDROPS } from "./backdrops.ts";
import { emboss, fade, ink, NIGHT, wash } from "./layers.ts";

/** A feature with hand-drawn art: SVG markup, by the effect that shows it in place of an icon. */
export interface Painter extends Feature {
  readonly paintings?: Readonly<Record<string, string>>;
  /** By slot: draws the whole square for its items, given the markup of the item's icon. */
  readonly canvases?: Readonly<Record<string, (look: Item["look"], icon: string) => string>>;
}

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="${ICON_SIZE}" height="${ICON_SIZE}" viewBox="0 0 512 512">`;
const PLAIN_BACKDROPS = ["rays", "rings", "stripes", "diamonds", "waves", "stars", "bubbles"];
const PLAIN_SKIES = ["#274b8f", "#5a2d8f", "#8f2d56", "#8f5a22", "#1f7050", "#1c6478"];

/** Tells apart the items that were given no look of their own. */
function pickFor({ id }: Item, choices: readonly string[]): string {
  const sum = [...id].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 9973, 0);
  return choices[sum % choices.length] as string;
}

const photo = (url: string): string => `<image width="512" height="512" href="${url}"/>`;

/**
 * An item's art as SVG. The look's colours are the icon's top, its bottom and the sky behind it.
 * Only checked colours and images, and known markup, go in, never a name.
 */
export async function drawItem(
  { engine, content }: Pick<EffectContext, "engine" | "content">,
  item: Item,
): Promise<string> {
  const { colors, effects, icon = "" } = item.look;
  const icons = await loadIcons();
  const slotIcon = find(content.slots, "slot", item.slot).icon;
  const rarity = find(content.rarities, "rarity", item.rarity).color;
  const [light = "#ffffff", accent = colors[0] ?? rarity] = colors;
  const sky = colors[2] ?? (colors.length === 0 ? pickFor(item, PLAIN_SKIES) : undefined);

  if (item.image) return `${SVG}${wash(NIGHT)}${wash(accent, 0.24)}${photo(item.image)}</svg>`;

  const painters: readonly Painter[] = engine.features;
  const emblem = icons.get(icon) ?? icons.get(slotIcon) ?? icons.get("swap-bag") ?? "";
  const canvas = painters.map(({ canvases }) => canvases?.[item.slot]).find(Boolean);
  if (canvas) return `${SVG}${canvas(item.look, emblem)}</svg>`;

  const painting = painters
    .flatMap(({ paintings }) => effects.map((name) => paintings?.[name]))
    .find(Boolean);
  const backdrops = effects.length > 0 ? effects : [pickFor(item, PLAIN_BACKDROPS)];

  return [
    `${SVG}<defs>`,
    ink(light, accent),
    fade("shade", NIGHT, [0, 0.6]),
    fade("glow", accent, [0.35, 0]),
    "</defs>",
    sky ? wash(sky) : wash(NIGHT) + wash(accent, 0.24),
    ...backdrops.map((name) => BACKDROPS.get(name)?.(accent) ?? ""),
    wash("url(#shade)"),
    effects.includes("glow") ? wash("url(#glow)") : "",
    painting ?? emboss(emblem),
    "</svg>",
  ].join("");
}

export const readArt = effect({
  name: "read_art",
  summary: "Draws an item's art from its look.",
  route: "GET /v1/items/{item}/art.svg",
  access: "public",
  input: z.strictObject({ item: schemas.Reference }),
  result: z.string(),
  file: { mediaType: "image/svg+xml", maxAgeSeconds: 3600 },
  run: (ctx, { item }) => drawItem(ctx, find(ctx.content.items, "item", item)),
});

export async function drawItemAsPng(
  ctx: EffectContext,
  item: Item,
  side: number,
): Promise<Uint8Array> {
  // It is a large native module, which a server that shows no such picture never loads.
  const { default: sharp } = await import("sharp");
  const svg = Buffer.from(await drawItem(ctx, item));
  return sharp(svg).resize(side).png().toBuffer();
}
