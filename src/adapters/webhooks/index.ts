import { setMaxListeners } from "node:events";
import { pause, repeat, SECOND, withLease, WorkList, type Engine } from "../../engine/index.ts";
import { listedEndpoints, listEndpoints, openQueue, type Endpoint } from "./endpoints.ts";
import { wakeOf } from "./queue.ts";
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
  const { install } = engine.store;
  const endpoints = new WorkList(engine, listedEndpoints(install), signal);

  async function catchUp(endpoint: Endpoint): Promise<void> {
    const began = engine.now();
    while (!signal.aborted && (await runRound(engine, endpoint, signal))) await pause(0, signal);
    const open = await openQueue(install, endpoint.id);
    const isDue = open && wakeOf(open.queue, began);
    if (isDue) endpoints.again(endpoint.id, () => isDue(engine.now()));
  }

  function visit(id: string, endpoint: Endpoint): void {
    const running = busy.get(id);
    if (running) return void running.then(() => endpoints.again(id));
    const work = catchUp(endpoint).catch((error: unknown) => {
      endpoints.again(id);
      engine.onError(error);
    });
    busy.set(
      id,
      work.finally(() => busy.delete(id)),
    );
  }

  try {
    while (!signal.aborted) {
      await endpoints.round(visit);
      if (endpoints.size === 0) return;
      await pause(poll, signal);
    }
  } finally {
    endpoints.close();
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
