import type { Call, Engine, Operation } from "../../engine/index.ts";

/** What an embed can show. */
const EXTENSIONS = new Map([
  ["image/png", "png"],
  ["image/jpeg", "jpg"],
  ["image/webp", "webp"],
  ["image/gif", "gif"],
]);

export interface Picture {
  name: string;
  bytes: Buffer;
}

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
export async function drawPicture(
  engine: Engine,
  { realm, caller }: Call,
  address: string,
): Promise<Picture | undefined> {
  const [path = "", search] = address.split("?");
  for (const operation of engine.operations.values()) {
    const file = operation.kind === "effect" ? operation.file : undefined;
    const extension = file && EXTENSIONS.get(file.mediaType);
    const parameters = extension && match(operation, path);
    if (!parameters) continue;
    const given = [...new URLSearchParams(search), ...Object.entries(parameters)];
    const input = Object.fromEntries(given.filter(([name]) => name in operation.input.shape));
    const bytes = await engine.call(operation, input, { realm, caller, player: parameters.id });
    return { name: `picture.${extension}`, bytes: Buffer.from(bytes as Uint8Array) };
  }
  return undefined;
}
