import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";

/** Serves the built client as it is, so that any page can import `/client/index.js`. */
export function registerClientFiles(app: FastifyInstance, root: string): void {
  app.get<{ Params: { name: string } }>("/client/:name(^[a-z-]+).js", async (request, reply) => {
    const path = join(root, `${request.params.name}.js`);
    const source = await readFile(path).catch(() => undefined);
    if (!source) return reply.callNotFound();
    return reply
      .type("text/javascript; charset=utf-8")
      .header("access-control-allow-origin", "*")
      .header("cache-control", "max-age=300")
      .send(source);
  });
}
