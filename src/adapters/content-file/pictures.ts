import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { branchOf, isTree, hintFor, type ContentProblem, type Tree } from "../../engine/index.ts";
import { loadIcons } from "../../platform/icons/index.ts";

const IMAGE_LIMIT = 25 * 2 ** 20;
const PIXEL_LIMIT = 64_000_000;
const SIDE = 384;

async function embed(path: string): Promise<string> {
  const facts = await stat(path);
  if (!facts.isFile() || facts.size > IMAGE_LIMIT) throw new Error("not a small file");
  const { default: sharp } = await import("sharp");
  const png = await sharp(await readFile(path), { limitInputPixels: PIXEL_LIMIT })
    .autoOrient()
    .resize(SIDE, SIDE, { fit: "inside" })
    .png({ palette: true, effort: 1 })
    .toBuffer();
  return `data:image/png;base64,${png.toString("base64")}`;
}

/**
 * Puts each item's image in place of its path. The image is then stored with the content, so every
 * process has it without the file.
 */
export async function embedImages(
  content: Tree,
  folder: string,
): Promise<{ content: Tree; problems: ContentProblem[] }> {
  const problems: ContentProblem[] = [];
  const items = { ...branchOf(content, "items") };
  for (const [id, item] of Object.entries(items)) {
    if (!isTree(item) || typeof item.image !== "string" || item.image.startsWith("data:")) continue;
    const { image, ...rest } = item;
    try {
      items[id] = { ...rest, image: await embed(resolve(folder, image.replaceAll("\\", "/"))) };
    } catch (error) {
      const message =
        (error as NodeJS.ErrnoException).code === "ENOENT"
          ? `there is no file "${image}"; give a path from the content file's folder`
          : `"${image}" is not a PNG, JPEG, WebP, GIF or SVG image of up to 25 MiB`;
      problems.push({ path: ["items", id, "image"], message });
      items[id] = rest;
    }
  }
  return { content: isTree(content.items) ? { ...content, items } : content, problems };
}

/** An icon lies at most this deep, as in `items.red_car.look.icon`. */
const ICON_DEPTH = 4;

/** Finding the nearest of four thousand names is slow. */
const REPORTED_ICONS = 100;

function iconsIn(tree: unknown, path: string[]): { path: string[]; icon: string }[] {
  if (!isTree(tree) || path.length === ICON_DEPTH || path[0] === "events") return [];
  return Object.entries(tree).flatMap(([key, value]) =>
    key === "icon" && typeof value === "string" && !path.includes("where")
      ? [{ path: [...path, key], icon: value }]
      : iconsIn(value, [...path, key]),
  );
}

const SUGGESTED_ICONS = 5;

/** Most who miss have guessed a word, such as "shell", that several names contain. */
function iconHint(icon: string, names: string[]): string {
  const word = icon.toLowerCase().replace(/[ _]/g, "-");
  if (!/[a-z]/.test(word)) return "; give a name from that site, such as two-coins";
  const having = names.filter((name) => `-${name}-`.includes(`-${word}-`));
  return having.length > 0
    ? `; try ${having.slice(0, SUGGESTED_ICONS).join(", ")}`
    : hintFor(icon, names);
}

export async function checkIcons(content: Tree): Promise<ContentProblem[]> {
  const used = iconsIn(content, []);
  if (used.length === 0) return [];
  const icons = await loadIcons();
  const names = [...icons.keys()];
  return used
    .filter(({ icon }) => !icons.has(icon))
    .slice(0, REPORTED_ICONS)
    .map(({ path, icon }) => ({
      path,
      message: `game-icons.net has no icon "${icon}"${iconHint(icon, names)}`,
    }));
}
