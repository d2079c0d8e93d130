import type { FastifyRequest } from "fastify";
import { Refusal } from "../../engine/index.ts";

export const BODY_LIMIT_KIB = 256;
const DEPTH_LIMIT = 32;

/** Drops a byte-order mark, and refuses bytes that are not UTF-8 rather than guessing at them. */
const utf8 = new TextDecoder("utf-8", { fatal: true });

function checkShape(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > DEPTH_LIMIT) throw new Refusal("invalid_nesting", { limit: DEPTH_LIMIT });
  if (Object.hasOwn(value, "__proto__")) {
    throw new Refusal("invalid_input", { field: "__proto__", cause: "this name is reserved" });
  }
  for (const child of Object.values(value)) checkShape(child, depth + 1);
}

/** An empty body is an empty object. */
export function parseBody(bytes: Uint8Array): Record<string, unknown> {
  let body: unknown;
  try {
    body = JSON.parse(utf8.decode(bytes).trim() || "{}");
  } catch (error) {
    throw new Refusal("invalid_json", { cause: (error as Error).message.slice(0, 200) });
  }
  checkShape(body, 1);
  if (typeof body !== "object" || body === null || Array.isArray(body)) {
    throw new Refusal("invalid_body");
  }
  return body as Record<string, unknown>;
}

declare module "fastify" {
  interface FastifyContextConfig {
    isUpload?: boolean;
  }
}

/** An upload stays bytes. An empty body needs no type, since some clients always send a wrong one. */
export function readBody({ routeOptions, headers }: FastifyRequest, bytes: Uint8Array): unknown {
  if (routeOptions.config.isUpload) return bytes;
  const isJson = /^application\/json\s*(;|$)/i.test(headers["content-type"] ?? "");
  if (!isJson && bytes.length > 0) throw new Refusal("unsupported_media_type");
  return parseBody(bytes);
}
