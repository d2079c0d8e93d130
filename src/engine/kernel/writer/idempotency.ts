import { hash } from "node:crypto";
import { actorOf, type Call, type Envelope } from "../operations.ts";
import type { StoredReply } from "../../ledger/storage/port.ts";
import { isRuling, Refusal, type Params } from "../../../common/refusal.ts";

/** How a command ended. */
export type Outcome = { reply: Envelope } | { error: unknown };

/** A key, scoped to its caller, and a digest of the request that it stands for. */
export type Claim = Pick<StoredReply, "key" | "digest">;

const sortKeys = (_key: string, value: unknown): unknown =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export function claimOf(command: string, input: unknown, call: Call): Claim | undefined {
  if (call.key === undefined) return undefined;
  const request = JSON.stringify([command, call.player, call.request ?? input], sortKeys);
  return {
    key: `${actorOf(call.caller)} ${call.key}`,
    digest: hash("sha256", request, "base64url").slice(0, 22),
  };
}

/**
 * The reply to store under the key, for a success or a refusal by the game's rules. After an error,
 * bad input, a lack of rights or a rate limit nothing is stored, so a retry runs again.
 */
export function remember(
  { key, digest }: Claim,
  outcome: Outcome,
  at: number,
): StoredReply | undefined {
  if ("reply" in outcome) return { key, digest, at, outcome: JSON.stringify(outcome.reply) };
  const { error } = outcome;
  if (
    !(error instanceof Refusal && isRuling(error)) ||
    ["forbidden", "rate_limited"].includes(error.code)
  )
    return undefined;
  return { key, digest, at, outcome: JSON.stringify({ code: error.code, params: error.params }) };
}

export function replay(claim: Claim, first: StoredReply): Outcome {
  if (claim.digest !== first.digest) return { error: new Refusal("idempotency_mismatch") };
  const stored = JSON.parse(first.outcome) as Envelope | { code: string; params: Params };
  return "code" in stored ? { error: new Refusal(stored.code, stored.params) } : { reply: stored };
}
