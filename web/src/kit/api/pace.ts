// Keeps a page within a player's rate, so that a busy one waits a moment and is never refused.
import type { Route } from "../../../../src/sdk/client/index.ts";
import { DEFAULTS } from "../../../../src/adapters/http/defaults.ts";

/** Public reads, which the server counts by address, and far more generously. */
const UNCOUNTED: readonly string[] = [
  "GET /v1/realm",
  "GET /v1/phrasebooks/{locale}",
  "GET /v1/auth/sign-up",
  "GET /v1/players/{id}/card",
] satisfies Route[];

/** One is left for the socket. */
let free = DEFAULTS.playerRate - 1;
const waiting: (() => void)[] = [];

function release(): void {
  const next = waiting.shift();
  if (next) next();
  else free++;
}

/** A request keeps its place until a second after its reply, as the server counted it before that. */
export async function paced<T>(route: string, send: () => Promise<T>): Promise<T> {
  if (UNCOUNTED.includes(route)) return send();
  if (free > 0) free--;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await send();
  } finally {
    setTimeout(release, 1000);
  }
}
