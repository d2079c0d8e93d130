import { setMaxListeners } from "node:events";
import { pause, repeat, SECOND, withLease, type Engine } from "../../engine/index.ts";
import { listEndpoints, type Endpoint } from "./endpoints.ts";
import { runRound } from "./round.ts";

export { addEndpoint, listEndpoints, openQueue } from "./endpoints.ts";
export { removeEndpoint, retryEndpoint, type Endpoint } from "./endpoints.ts";
export { WAITING_LIMIT } from "./queue.ts";
export { readHealth, errorOf, type Health } from "./health.ts";
export type { WebhookPayload } from "./send.ts";

export interface WebhookPace {
  /** Milliseconds between looks for new events. */
  poll?: number;
  /** How long, in milliseconds, deliveries wait for a process that died. */
  lease?: number;
}

/** Each address has its own turn of work, so a slow one holds up no other. */
async function deliver(engine: Engine, poll: number, signal: AbortSignal): Promise<void> {
  // Every request under way listens to it.
  setMaxListeners(0, signal);
  const busy = new Map<string, Promise<unknown>>();
  const catchUp = async (endpoint: Endpoint): Promise<void> => {
    while (!signal.aborted && (await runRound(engine, endpoint, signal))) await pause(0, signal);
  };
  try {
    while (!signal.aborted) {
      const endpoints = await listEndpoints(engine.store.install);
      if (endpoints.length === 0) return;
      for (const endpoint of endpoints.filter(({ id }) => !busy.has(id))) {
        const work = catchUp(endpoint).catch(engine.onError);
        busy.set(
          endpoint.id,
          work.finally(() => busy.delete(endpoint.id)),
        );
      }
      await pause(poll, signal);
    }
  } finally {
    await Promise.all(busy.values());
  }
}

/**
 * Delivers webhooks until it is stopped, in whichever process holds the lease. An install with no
 * address takes no lease, and so writes nothing.
 */
export function startWebhooks(
  engine: Engine,
  { poll = SECOND / 2, lease }: WebhookPace = {},
): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function takeTurn(): Promise<void> {
    if ((await listEndpoints(engine.store.install)).length === 0) return;
    await withLease(engine, "webhooks", { signal, term: lease }, (held) =>
      deliver(engine, poll, held),
    );
  }
  const running = repeat({ rest: 2 * poll, signal, onError: engine.onError }, takeTurn);
  return {
    stop() {
      stopping.abort();
      return running;
    },
  };
}
