import type { IncomingHttpHeaders } from "node:http";
import fastifyCors from "@fastify/cors";
import type { FastifyInstance } from "fastify";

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
  async register(app: FastifyInstance): Promise<void> {
    if (this.#listed.size === 0) return;
    await app.register(fastifyCors, {
      origin: this.#listed.has("*") || [...this.#listed],
      methods: ["GET", "POST", "PUT", "DELETE"],
      allowedHeaders: ["authorization", "content-type", "idempotency-key", "accept-language"],
      exposedHeaders: ["retry-after"],
      maxAge: 7200,
      strictPreflight: false,
    });
  }
}
