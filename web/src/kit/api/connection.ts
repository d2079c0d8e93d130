import { createClient, type Client } from "../../../../src/sdk/client/index.ts";
import { currentLocale } from "../i18n/locale.ts";
import { realm } from "./token.ts";

const TIMEOUT_MS = 15_000;
const SLOW_TIMEOUT_MS = 300_000;
/** The routes that move a file, or go through a whole realm. */
const SLOW = /^PUT .*\/image$|\/(audit|downloads|exports|import-checks|imports)\b/;

/** A client for one call of a route. It gives up on a server that does not answer. */
export const clientWith = (credential: string | null, route = ""): Client =>
  createClient({
    url: location.origin,
    realm,
    token: credential ?? undefined,
    locale: currentLocale(),
    retries: 2,
    timeoutMs: SLOW.test(route) ? SLOW_TIMEOUT_MS : TIMEOUT_MS,
  });
