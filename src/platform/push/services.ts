import { SECOND } from "guildhall/sdk";
import { retryMoment, type Engine, type Port } from "../../engine/index.ts";
import type { Answer } from "./rules/answers.ts";
import { isPushService } from "./rules/endpoints.ts";
import type { Sealed } from "./seal.ts";

/** Well under the time after which the engine takes an effect for lost. */
const TIMEOUT_MS = 10 * SECOND;

/** Decides which endpoints the server may call, in place of the list of browsers' services. */
export const PUSH_SERVICES: Port<(endpoint: string) => boolean> = { name: "push services" };

export const mayCall = (engine: Engine, endpoint: string): boolean =>
  (engine.port(PUSH_SERVICES) ?? isPushService)(endpoint);

/** A redirect is not followed, since it could lead anywhere. */
export async function post(engine: Engine, { endpoint, headers, body }: Sealed): Promise<Answer> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const reply = await fetch(endpoint, {
      method: "POST",
      headers,
      body,
      redirect: "manual",
      signal,
    });
    const reason = (await reply.text().catch(() => "")).replace(/\s+/g, " ").slice(0, 120);
    const retryAt = retryMoment(reply.headers.get("retry-after"), engine.now());
    return { status: reply.status, retryAt, reason };
  } catch {
    return { status: 0 };
  }
}
