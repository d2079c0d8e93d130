import { effect, find, schemas, z } from "guildhall/sdk";
import { loadIcons } from "../../icons/index.ts";
import { BACKDROPS } from "./backdrops.ts";
import { emboss, fade, ink, NIGHT, wash } from "./layers.ts";

const SQUARE = { width: 160, height: 160, top: 0, tall: 512, corner: 96, scale: 1 };
const WIDE = { width: 640, height: 320, top: 128, tall: 256, corner: 16, scale: 0.5 };

const ring = (color: string, radius: number, width: number, opacity: number): string =>
  `<circle cx="256" cy="256" r="${radius}" fill="none" stroke="${color}" stroke-width="${width}" opacity="${opacity}"/>`;

export const readEmblem = effect({
  name: "read_emblem",
  summary: "Draws an icon in a colour, and inside an aura if one is named.",
  route: "GET /v1/emblems/{icon}.svg",
  access: "public",
  input: z.strictObject({
    icon: schemas.Reference,
    color: z
      .string()
      .regex(/^#[\da-f]{6}$/i)
      .default("#ffc845"),
    aura: schemas.Reference.optional().describe("An item, whose colours and effects surround it."),
    shape: z.enum(["square", "wide"]).default("square"),
  }),
  result: z.string(),
  file: { mediaType: "image/svg+xml", maxAgeSeconds: 3600 },
  async run({ content }, { icon, color, aura, shape }) {
    const markup = find(await loadIcons(), "icon", icon);
    const look = aura === undefined ? undefined : find(content.items, "item", aura).look;
    const [light = color, deep = light] = look?.colors ?? [];
    const { width, height, top, tall, corner, scale } = shape === "wide" ? WIDE : SQUARE;
    const backdrops = (look?.effects ?? ["rays"]).map((name) => BACKDROPS.get(name)?.(light) ?? "");
    const halo = `<circle cx="256" cy="256" r="226" fill="${NIGHT}" opacity=".6"/>${ring(deep, 226, 56, 0.3)}${ring(light, 226, 10, 1)}`;
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 ${top} 512 ${tall}">`,
      `<defs>${ink("#ffffff", color)}${fade("shade", NIGHT, [0, 0.6])}${fade("glow", deep, [0.35, 0])}`,
      `<clipPath id="edge"><rect y="${top}" width="512" height="${tall}" rx="${corner}"/></clipPath></defs>`,
      `<g clip-path="url(#edge)">${wash(NIGHT)}${wash(deep, 0.24)}`,
      // Flames rise from the lower edge, which a wide picture would cut off.
      `<g transform="translate(0 ${look?.effects.includes("flames") ? -top : 0})">${backdrops.join("")}</g>`,
      `${wash("url(#shade)")}${wash("url(#glow)")}</g>`,
      `<g transform="translate(256 256) scale(${scale}) translate(-256 -256)">`,
      look
        ? `${halo}<g transform="translate(38 38) scale(.85)">${emboss(markup)}</g>`
        : emboss(markup),
      "</g></svg>",
    ].join("");
  },
});
