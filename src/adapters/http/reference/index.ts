import { hash } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { FastifyInstance } from "fastify";
import { SCRIPT } from "./assets.ts";
import type { ApiDocument } from "./document.ts";
import { renderReference } from "./page.ts";

const POLICY = [
  "default-src 'none'",
  "img-src 'self'",
  "style-src 'unsafe-inline'",
  `script-src 'sha256-${hash("sha256", SCRIPT, "base64")}'`,
].join("; ");

/** Serves the OpenAPI document and the page that is made from it. Each is made once, when asked for. */
export function registerReference(
  app: FastifyInstance,
  offered: () => { name: string; describe: () => object },
): void {
  function serveText(path: string, type: string, make: (document: object) => string): void {
    let made: { name: string; text: string } | undefined;
    let packed: Promise<Buffer> | undefined;
    app.get(path, async ({ headers }, reply) => {
      // A change of content can add or remove features while the server runs.
      const { name, describe } = offered();
      if (made?.name !== name) {
        made = { name, text: make(describe()) };
        packed = undefined;
      }
      const { text } = made;
      void reply
        .type(`${type}; charset=utf-8`)
        .header("content-security-policy", POLICY)
        .header("vary", "accept-encoding, origin");
      if (!/\bgzip\b/.test(headers["accept-encoding"] ?? "")) return reply.send(text);
      packed ??= promisify(gzip)(text);
      return reply.header("content-encoding", "gzip").send(await packed);
    });
  }
  serveText("/openapi.json", "application/json", (document) => JSON.stringify(document));
  serveText("/reference", "text/html", (document) => renderReference(document as ApiDocument));
}
