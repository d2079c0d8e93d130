import { randomBytes } from "node:crypto";
import { z } from "zod";
import { raiseCounter, type Engine, type InstallRecords, type Listed } from "../../engine/index.ts";
import { hurry, Queue } from "./queue.ts";

const ENDPOINT = "webhook:";
const QUEUE = "webhook_queue:";
const REVISION = "webhook_revision";

const Endpoint = z.object({
  id: z.string(),
  realm: z.string(),
  url: z.string(),
  secret: z.string(),
  /** Left out for every type. */
  types: z.array(z.string()).optional(),
  createdAt: z.number(),
});
export type Endpoint = z.output<typeof Endpoint>;

/** The address gets the events that happen from now on. */
export async function addEndpoint(
  { store, now }: Engine,
  details: Pick<Endpoint, "realm" | "url" | "types">,
): Promise<Endpoint> {
  const id = randomBytes(6).toString("hex");
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  const endpoint = { id, ...details, secret, createdAt: now() };
  const queue = Queue.parse({ after: await store.reader(details.realm).sequence() });
  await store.install.swap(QUEUE + id, undefined, JSON.stringify(queue));
  await store.install.swap(ENDPOINT + id, undefined, JSON.stringify(endpoint));
  await raiseCounter(store.install, REVISION);
  return endpoint;
}

export async function listEndpoints(records: InstallRecords): Promise<Endpoint[]> {
  return (await records.withPrefix(ENDPOINT))

    .map(({ value }) => Endpoint.parse(JSON.parse(value)))
    .sort((a, b) => a.createdAt - b.createdAt);
}

export const listedEndpoints = (records: InstallRecords): Listed<Endpoint> => ({
  revision: REVISION,
  read: async () => new Map((await listEndpoints(records)).map((each) => [each.id, each])),
});

/** Changes a record, or where `change` gives nothing removes it, whoever else is writing. */
async function rewrite(
  records: InstallRecords,
  key: string,
  change: (value: string) => string | undefined,
): Promise<void> {
  for (;;) {
    const value = await records.get(key);
    if (!value) return;
    const next = change(value);
    if (await (next === undefined ? records.remove(key, value) : records.swap(key, value, next)))
      return;
  }
}

export async function removeEndpoint(records: InstallRecords, id: string): Promise<void> {
  for (const prefix of [QUEUE, ENDPOINT]) await rewrite(records, prefix + id, () => undefined);
  await raiseCounter(records, REVISION);
}

const decodeQueue = (value: string): Queue => Queue.parse(JSON.parse(value));

/** Ends every back-off, and the stop that a 410 brought. */
export async function retryEndpoint(records: InstallRecords, id: string): Promise<void> {
  await rewrite(records, QUEUE + id, (value) =>
    JSON.stringify({ ...hurry(decodeQueue(value)), stopped: false }),
  );
  await raiseCounter(records, REVISION);
}

export interface OpenQueue {
  queue: Queue;
  /** Does nothing if someone else has written meanwhile, and the round is then repeated. */
  save: (next: Queue) => Promise<boolean>;
}

/** Undefined once the endpoint is removed. */
export async function openQueue(
  records: InstallRecords,
  id: string,
): Promise<OpenQueue | undefined> {
  const value = await records.get(QUEUE + id);
  if (!value) return undefined;
  return {
    queue: decodeQueue(value),
    save: (next) => records.swap(QUEUE + id, value, JSON.stringify(next)),
  };
}
