import { STATUS_CODES } from "node:http";
import { z } from "zod";
import { Refusal, StoreUnavailable } from "../../engine/index.ts";
import type { Translator } from "../../i18n/index.ts";

export const PROBLEM_TYPE = "application/problem+json";

/** RFC 9457. The refusal's parameters, such as `retryAt`, also stand beside these fields. */
export const Problem = z.looseObject({
  type: z.literal("about:blank"),
  title: z.string(),
  status: z.int(),
  code: z.string().describe("Stable, for programs."),
  detail: z.string().describe("For people, in the language of Accept-Language."),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
});
export type Problem = z.output<typeof Problem>;

const STATUSES = new Map([
  ["unauthorized", 401],
  ["wrong_credentials", 401],
  ["wrong_recovery_code", 401],
  ["link_expired", 401],
  ["credential_rejected", 401],
  ["forbidden", 403],
  ["missing_scope", 403],
  ["origin_not_allowed", 403],
  ["sign_up_closed", 403],
  ["not_in_discord_server", 403],
  ["wrong_password", 403],
  ["body_too_large", 413],
  ["unsupported_media_type", 415],
  ["idempotency_mismatch", 422],
  ["rate_limited", 429],
  ["too_much_at_once", 429],
  ["headers_too_large", 431],
  ["internal", 500],
  ["provider_unavailable", 502],
  ["busy", 503],
  ["unavailable", 503],
  ["damaged", 503],
]);

const statusOf = (code: string): number =>
  STATUSES.get(code) ??
  (code.startsWith("invalid_") ? 400 : code.startsWith("unknown_") ? 404 : 409);

/** What a caller is told of any error. A fault's own message stays in the log. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof StoreUnavailable) return new Refusal("unavailable");

  const { statusCode = 500, message = "" } = (error ?? {}) as Error & { statusCode?: number };

  if (statusCode === 415) return new Refusal("unsupported_media_type");
  if (statusCode < 500) return new Refusal("invalid_request", { cause: message.slice(0, 200) });
  return new Refusal("internal");
}

export function problemOf(refusal: Refusal, t: Translator): Problem {
  const { code, params } = refusal;
  const status = statusOf(code);
  const title = STATUS_CODES[status] ?? "";
  return {
    ...params,
    type: "about:blank",
    title,
    status,
    code,
    detail: t.refusal(refusal),
    params,
  };
}

export function headersOf({ status, params }: Problem): Record<string, string> {
  if (status === 401) return { "www-authenticate": "Bearer" };
  return status === 429 || status === 503 ? { "retry-after": String(params.wait ?? 1) } : {};
}
