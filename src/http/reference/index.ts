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
export function registerReference(app: FastifyInstance, describe: () => object): void {
  let api: object | undefined;
  const document = (): object => (api ??= describe());

  function serveText(path: string, type: string, make: () => string): void {
    let text: string | undefined;
    let packed: Promise<Buffer> | undefined;
    app.get(path, async ({ headers }, reply) => {
      text ??= make();
      void reply
        .type(`${type}; charset=utf-8`)
        .header("content-security-policy", POLICY)
        .header("vary", "accept-encoding, origin");
      if (!/\bgzip\b/.test(headers["accept-encoding"] ?? "")) return reply.send(text);
      packed ??= promisify(gzip)(text);
      return reply.header("content-encoding", "gzip").send(await packed);
    });
  }
  serveText("/openapi.json", "application/json", () => JSON.stringify(document()));
  serveText("/reference", "text/html", () => renderReference(document() as ApiDocument));
}
