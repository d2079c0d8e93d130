import { readFile } from "node:fs/promises";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { pathIn, PUBLIC_URL, readPlayer, Refusal, SYSTEM } from "../../engine/index.ts";
import type { Engine } from "../../engine/index.ts";
import { escapeHtml } from "./html.ts";
import { realmOf } from "./routes.ts";

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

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
    globIgnore: ["index.html", "**/*.gz", "**/*.br"],
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    // Only the files under assets/ have their content's hash in their name.
    setHeaders: (reply, path) => {
      const hashed = path.startsWith(join(root, "assets"));
      void reply.header("cache-control", hashed ? "max-age=31536000, immutable" : "no-cache");
    },
  });

  let page: string | undefined;
  app.setNotFoundHandler(async (request, reply) => {
    if (!isPage(request)) {
      const route = `${request.method} ${request.url.split("?")[0]}`.slice(0, 200);
      throw new Refusal("unknown_route", { route });
    }
    page ??= await readFile(join(root, "index.html"), "utf8");
    const preview = await linkPreview(engine, request);
    return reply
      .code(200)
      .type("text/html; charset=utf-8")
      .header("cache-control", "no-cache")
      .header("content-security-policy", POLICY)
      .send(page.replace("</head>", () => `${preview}</head>`));
  });
}
