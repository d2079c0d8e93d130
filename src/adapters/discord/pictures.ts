import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { documentsOf, userOfPlayer } from "../../chat/index.ts";
import { findAvatar, iconPicture, type Screen } from "../../chat/index.ts";
import { Refusal, SYSTEM, type Call, type Engine, type Operation } from "../../engine/index.ts";
import { defaultAvatarOf, nameOf, reportOf, type Member } from "./members.ts";

const SVG = "image/svg+xml";

/** What an embed can show. An SVG becomes a PNG first. */
const EXTENSIONS = new Map([
  [SVG, "png"],
  ["image/png", "png"],
  ["image/jpeg", "jpg"],
  ["image/webp", "webp"],
  ["image/gif", "gif"],
]);

export interface Picture {
  name: string;
  bytes: Buffer;
}

export interface Pictures {
  picture?: Picture;
  thumbnail?: Picture;
  author?: { name: string; avatarUrl?: string };
}

/** The widest of each, in pixels: twice what Discord shows. */
const WIDTHS = { picture: 800, thumbnail: 160 };
type Kind = keyof typeof WIDTHS;

const rasters = new LRUCache<string, Buffer, { svg: string; width: number }>({
  maxSize: 16 * 2 ** 20,
  sizeCalculation: (png) => png.length,
  ignoreFetchAbort: true,
  async fetchMethod(_digest, _stale, { context: { svg, width } }) {
    const { default: sharp } = await import("sharp");
    const image = sharp(Buffer.from(svg)).resize({ width, withoutEnlargement: true });
    return image.timeout({ seconds: 5 }).png().toBuffer();
  },
});

const rasterise = (svg: string, width: number): Promise<Buffer> =>
  rasters.forceFetch(`${width} ${hash("sha256", svg)}`, { context: { svg, width } });

/** The values of a route's `{parameters}` in a path, or undefined when it is another route's. */
function match({ route = "GET /" }: Operation, path: string): Record<string, string> | undefined {
  const pattern = route.replaceAll(".", "\\.").replace(/\{(\w+)\}/g, "(?<$1>[^/]+)");
  const found = new RegExp(`^${pattern}$`).exec(`GET ${path}`);
  if (!found) return undefined;
  const parameters = Object.entries(found.groups ?? {});
  return Object.fromEntries(parameters.map(([name, text]) => [name, decodeURIComponent(text)]));
}

/**
 * Draws a screen's image with the operation that serves its path, so that it needs no public
 * address. Undefined when no operation serves it in a format that Discord shows.
 */
async function drawPicture(
  engine: Engine,
  { realm, caller }: Call,
  address: string,
  kind: Kind,
): Promise<Picture | undefined> {
  const [path = "", search] = address.split("?");
  for (const operation of engine.operations.values()) {
    const file = operation.kind === "effect" ? operation.file : undefined;
    const extension = file && EXTENSIONS.get(file.mediaType);
    const parameters = extension && match(operation, path);
    if (!parameters) continue;
    const given = [...new URLSearchParams(search), ...Object.entries(parameters)];
    const input = Object.fromEntries(given.filter(([name]) => name in operation.input.shape));
    const drawn = await engine.call(operation, input, { realm, caller, player: parameters.id });
    const bytes = Buffer.from(drawn as Uint8Array);
    return {
      name: `${kind}.${extension}`,
      bytes: file.mediaType === SVG ? await rasterise(bytes.toString(), WIDTHS[kind]) : bytes,
    };
  }
  return undefined;
}

async function authorOf(
  engine: Engine,
  realm: string,
  { author }: Screen,
  asker: Member | undefined,
): Promise<Pictures["author"]> {
  if (author) {
    const { player, name } = author;
    const user = await userOfPlayer(documentsOf(engine, realm), player);
    const own = await engine.call(findAvatar, { player }, { realm, caller: SYSTEM });
    return { name, avatarUrl: own ?? (user && defaultAvatarOf(user)) };
  }
  if (!asker) return undefined;
  const report = reportOf(asker);
  const own = report?.place?.avatarUrl ?? report?.avatarUrl;
  return { name: nameOf(asker), avatarUrl: own ?? defaultAvatarOf(asker.id) };
}

/**
 * All that a message shows besides text. The command has happened by now, so whatever cannot be
 * drawn is left out. `asker` is the member whom the screen answers.
 */
export async function picturesOf(
  engine: Engine,
  call: Call,
  screen: Screen,
  asker?: Member,
): Promise<Pictures> {
  const { image, icon, color, live, refusal } = screen;
  const leaveOut = (error: unknown): undefined => {
    if (!(error instanceof Refusal)) engine.onError(error);
  };
  // A live screen is drawn again with nobody asking, and must look the same then.
  const answered = live || refusal ? undefined : asker;
  const emblem = answered && icon && !image ? iconPicture(icon, { color }) : undefined;
  const small = screen.thumbnail ?? emblem;
  const [picture, thumbnail, author] = await Promise.all([
    image && drawPicture(engine, call, image.path, "picture").catch(leaveOut),
    small && drawPicture(engine, call, small.path, "thumbnail").catch(leaveOut),
    authorOf(engine, call.realm, screen, answered).catch(leaveOut),
  ]);
  return { picture, thumbnail, author };
}
