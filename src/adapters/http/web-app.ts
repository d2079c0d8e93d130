import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { pathIn, PUBLIC_URL, readPlayer, Refusal, SYSTEM } from "../../engine/index.ts";
import type { Engine } from "../../engine/index.ts";
import { escapeHtml } from "./html.ts";
import { findPluginPages, type PluginPages } from "../plugins/pages.ts";
import { realmOf } from "./routes.ts";

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** The app's page, with a list of the plugins, and a policy that allows its import map by hash. */
async function readPage(
  root: string,
  plugins: PluginPages[],
): Promise<{ html: string; policy: string }> {
  const built = await readFile(join(root, "index.html"), "utf8");
  const importMap = /<script type="importmap">(.*?)<\/script>/s.exec(built)?.[1] ?? "";
  const hash = createHash("sha256").update(importMap).digest("base64");
  const list = plugins.map(({ feature, entry }) => {
    const url = `/plugins/${encodeURIComponent(feature)}/${encodeURIComponent(entry)}`;
    return `<meta name="plugin" data-feature="${escapeHtml(feature)}" content="${url}">`;
  });
  return {
    html: built.replace("</head>", () => `${list.join("")}</head>`),
    policy: `${POLICY}; script-src 'self' 'sha256-${hash}'`,
  };
}

/** A link to a player's public page unfolds into their card. */
async function linkPreview(engine: Engine, request: FastifyRequest): Promise<string> {
  const id = /^\/p\/([^/?]+)\/?(\?|$)/.exec(request.url)?.[1];
  if (id === undefined) return "";
  try {
    const [realm, player] = [realmOf(request), decodeURIComponent(id)];
    const { name } = await engine.call(readPlayer, {}, { realm, caller: SYSTEM, player });
    const card = pathIn(realm, `/v1/players/${player}/card.png`);
    return Object.entries({
      "og:title": `${name} · Guildhall`,
      "og:image": `${engine.port(PUBLIC_URL)}${card}`,
      "twitter:card": "summary_large_image",
    })
      .map(
        ([property, content]) => `<meta property="${property}" content="${escapeHtml(content)}">`,
      )
      .join("");
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}

const isPage = ({ method, url }: FastifyRequest): boolean =>
  (method === "GET" || method === "HEAD") &&
  (url.startsWith("/p/") || !/^\/v1(\/|\?|$)|^[^?]*\./.test(url));

/** Serves the built web app's files, and its one page at every address that is not the API's. */
export async function registerWebApp(
  app: FastifyInstance,
  engine: Engine,
  root: string,
): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    index: false,
    wildcard: false,
    globIgnore: ["index.html", "assets/**", "**/*.gz", "**/*.br"],
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    // Only the files under assets/ have their content's hash in their name.
    setHeaders: (reply, path) => {
      const hashed = path.startsWith(join(root, "assets"));
      void reply.header("cache-control", hashed ? "max-age=31536000, immutable" : "no-cache");
    },
  });

  // One route serves them all, since hundreds would slow the start.
  const assets = new Set(await readdir(join(root, "assets")).catch(() => []));
  app.get<{ Params: { file: string } }>("/assets/:file", ({ params: { file } }, reply) =>
    assets.has(file) ? reply.sendFile(`assets/${file}`) : reply.callNotFound(),
  );

  const plugins = findPluginPages(engine.features);
  app.get<{ Params: { feature: string; "*": string } }>("/plugins/:feature/*", (request, reply) => {
    const { feature, "*": file } = request.params;
    const plugin = plugins.find((each) => each.feature === feature);
    if (!plugin?.files.has(file)) return reply.callNotFound();
    // An SVG that is opened by itself is a document, and could run a script.
    return reply.header("content-security-policy", POLICY).sendFile(file, plugin.folder);
  });

  let page: Awaited<ReturnType<typeof readPage>> | undefined;
  app.setNotFoundHandler(async (request, reply) => {
    if (!isPage(request)) {
      const route = `${request.method} ${request.url.split("?")[0]}`.slice(0, 200);
      throw new Refusal("unknown_route", { route });
    }
    page ??= await readPage(root, plugins);
    const preview = await linkPreview(engine, request);
    return reply
      .code(200)
      .type("text/html; charset=utf-8")
      .header("cache-control", "no-cache")
      .header("content-security-policy", page.policy)
      .send(page.html.replace("</head>", () => `${preview}</head>`));
  });
}
