import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { defineFeature, defineStrings, effect, find, schemas, z } from "guildhall/sdk";

/** Every icon is drawn in a square of this side, in `currentColor`. */
export const ICON_SIZE = 512;

let iconSet: Promise<ReadonlyMap<string, string>> | undefined;

/** The SVG markup inside each icon of the game-icons set, by name. It is read on first use. */
export function loadIcons(): Promise<ReadonlyMap<string, string>> {
  const path = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  return (iconSet ??= readFile(path, "utf8").then((json) => {
    const { icons } = JSON.parse(json) as { icons: Record<string, { body: string }> };
    return new Map(Object.entries(icons).map(([name, { body }]) => [name, body]));
  }));
}

/** Served one by one, so that a page loads only what it shows and content can name any of them. */
export const readIcon = effect({
  name: "read_icon",
  summary: "Draws an icon of the game-icons set (CC BY 3.0, game-icons.net).",
  route: "GET /v1/icons/{icon}.svg",
  access: "public",
  input: z.strictObject({ icon: schemas.Reference }),
  result: z.string(),
  file: { mediaType: "image/svg+xml", maxAgeSeconds: 30 * 86_400 },
  async run(_ctx, { icon }) {
    const body = find(await loadIcons(), "icon", icon);
    const box = `0 0 ${ICON_SIZE} ${ICON_SIZE}`;
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${body}</svg>`;
  },
});

export const icons = defineFeature({
  id: "icons",
  strings: defineStrings({
    en: { "refusal.unknown_icon": "There is no icon “{id}”." },
    fa: { "refusal.unknown_icon": "نمادی به نام «{id}» نداریم." },
  }),
  operations: [readIcon],
});
