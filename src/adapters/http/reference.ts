import { promisify } from "node:util";
import { gzip } from "node:zlib";
import fastifySwagger from "@fastify/swagger";
import fastifySwaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "frame-ancestors 'none'",
].join("; ");
const HIDE_TOP_BAR = ".swagger-ui .topbar { display: none }";

type Resolver = { resolveSubtree: (document: object, path: string[], options: object) => unknown };

/**
 * A plugin of Swagger UI, which is sent to the browser as text. Its resolver for OpenAPI 3.1 takes
 * seconds to go through the whole document at each click; that for 3.0 follows only what is shown.
 */
function quickResolver({ fn: { resolveSubtree: resolve } }: { fn: Resolver }): { fn: Resolver } {
  return {
    fn: {
      resolveSubtree(document, path, options) {
        return resolve({ ...document, openapi: "3.0.3" }, path, options);
      },
    },
  };
}

/**
 * Serves the OpenAPI document, and a page from which its routes can be tried.
 * @param offered The API's present state. A change of content can add or remove features.
 */
export async function registerReference(
  app: FastifyInstance,
  offered: () => { name: string; describe: () => Record<string, unknown> },
): Promise<void> {
  let made: { name: string; text: string; packed?: Promise<Buffer> } | undefined;
  app.get("/openapi.json", async ({ headers }, reply) => {
    const { name, describe } = offered();
    if (made?.name !== name) made = { name, text: JSON.stringify(describe()) };
    void reply.type("application/json; charset=utf-8").header("vary", "accept-encoding, origin");
    if (!/\bgzip\b/.test(headers["accept-encoding"] ?? "")) return reply.send(made.text);
    const packed = await (made.packed ??= promisify(gzip)(made.text));
    return reply.header("content-encoding", "gzip").send(packed);
  });

  // The page needs this plugin, but reads the document above.
  const blank = { openapi: "3.1.0", info: { title: "Guildhall", version: "" }, paths: {} };
  await app.register(fastifySwagger, { mode: "static", specification: { document: blank } });
  await app.register(fastifySwaggerUi, {
    routePrefix: "/reference",
    staticCSP: POLICY,
    theme: { title: "Guildhall API", css: [{ filename: "theme.css", content: HIDE_TOP_BAR }] },
    uiConfig: {
      urls: [{ name: "Guildhall", url: "/openapi.json" }],
      docExpansion: "none",
      filter: true,
      plugins: [quickResolver],
      // Each route shows its own schemas, and a list of all of them is slow to draw.
      defaultModelsExpandDepth: -1,
      tryItOutEnabled: true,
    },
  });
}
