import type { IncomingHttpHeaders } from "node:http";
import type { FastifyInstance } from "fastify";

const PREFLIGHT = {
  "access-control-allow-methods": "GET, POST, PUT, DELETE",
  "access-control-allow-headers": "authorization, content-type, idempotency-key, accept-language",
  "access-control-max-age": "7200",
};

/** An origin as a browser sends it, or `*`. Undefined for anything else, such as a page's address. */
export function originOf(text: string): string | undefined {
  if (text === "*") return text;
  const isBare = /^[a-z][a-z\d+.-]*:\/\/[^/?#@*]+\/?$/i.test(text) && URL.canParse(text);
  if (!isBare) return undefined;
  // Not `origin`, which is "null" for an app's own scheme, such as capacitor://localhost.
  const { protocol, host } = new URL(text);
  return `${protocol}//${host}`;
}

/** The other sites whose pages may use the API. Credentials are never cookies, so `*` is safe. */
export class Origins {
  readonly #listed: ReadonlySet<string>;
  readonly #own: string | undefined;

  constructor(listed: readonly string[] = [], publicUrl?: string) {
    this.#own = publicUrl && new URL(publicUrl).origin;
    this.#listed = new Set(
      listed.map((text) => {
        const origin = originOf(text);
        if (!origin) throw new Error(`"${text}" is not an origin such as https://game.example`);
        return origin;
      }),
    );
  }

  #allows(origin: string): boolean {
    return this.#listed.has("*") || this.#listed.has(origin);
  }

  /** Browsers apply no CORS to a socket, so the server does. Other programs send no origin. */
  mayOpenSocket({ origin, host, "x-forwarded-host": forwarded }: IncomingHttpHeaders): boolean {
    if (origin === undefined || origin === this.#own || this.#allows(origin)) return true;
    if (!URL.canParse(origin)) return false;
    const page = new URL(origin);
    // A proxy may pass the host on without its port.
    return [host, forwarded].some((own) => own === page.host || own === page.hostname);
  }

  /** Answers preflights, and marks replies. With no origin listed, it costs a request nothing. */
  register(app: FastifyInstance): void {
    if (this.#listed.size === 0) return;
    app.addHook("onRequest", ({ method, headers }, reply, done) => {
      const { origin } = headers;
      void reply.header("vary", "origin");
      if (origin === undefined || !this.#allows(origin)) return done();
      void reply
        .header("access-control-allow-origin", origin)
        .header("access-control-expose-headers", "retry-after");
      if (method === "OPTIONS") void reply.code(204).headers(PREFLIGHT).send();
      else done();
    });
  }
}
