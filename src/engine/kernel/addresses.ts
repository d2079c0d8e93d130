import { DEFAULT_REALM } from "./operations.ts";
import type { Port } from "./effects.ts";

/** The base of every link that leaves the server. */
export const PUBLIC_URL: Port<string> = { name: "public URL" };

/** A path of this server, with the query that selects a realm. */
export const pathIn = (realm: string, path: string): string =>
  realm === DEFAULT_REALM ? path : `${path}?realm=${encodeURIComponent(realm)}`;

/** Whether a link would lead everyone who follows it to their own machine. */
export const isLoopback = (url: string): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);
