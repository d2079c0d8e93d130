// The work that goes through the logs with a cursor. What it has yet to read is not archived.
import { readLastEntry, rollUp } from "../../../admin/economy/index.ts";
import { firstUnswept } from "../../../admin/safety/index.ts";
import { SYSTEM, type Engine, type QueryContext } from "../../../engine/index.ts";
import { readHealth } from "../../webhooks/health.ts";

export interface Hold {
  /** The first id that must stay. */
  id: number;
  why: string;
}

/** Has the economy count the entries up to an id, and tells of the first that it has not. */
export async function countEconomy(
  engine: Engine,
  { realm, content }: QueryContext,
  until: number,
): Promise<Hold[]> {
  if (!content.features.some(({ followUp }) => followUp === rollUp)) return [];
  const call = { realm, caller: SYSTEM };
  for (let stuckAt: number | undefined; ;) {
    const counted = await engine.call(readLastEntry, {}, call);
    const [next] = await engine.store.reader(realm).entries(counted, 1);
    if (!next || next.id > until) return [];
    if (counted === stuckAt) return [{ id: next.id, why: "the economy has not counted them" }];
    stuckAt = counted;
    await engine.call(rollUp, {}, call);
  }
}

async function webhookHolds({ store }: Engine, realm: string): Promise<Hold[]> {
  const holds: Hold[] = [];
  for (const { endpoint, queue } of await readHealth(store.install)) {
    if (endpoint.realm !== realm) continue;
    const unseen = await store.reader(realm).events(queue.after, 1);
    const ids = [...unseen.map(({ id }) => id), ...queue.waiting.map(({ event }) => event)];
    const why = `the webhook ${endpoint.id} has yet to get them; see "guildhall webhooks"`;
    if (ids.length > 0) holds.push({ id: Math.min(...ids), why });
  }
  return holds;
}

export async function findHolds(engine: Engine, ctx: QueryContext): Promise<Hold[]> {
  const id = await firstUnswept(ctx);
  const why = "a running server has yet to take a deleted player out of them";
  return [...(await webhookHolds(engine, ctx.realm)), ...(id === undefined ? [] : [{ id, why }])];
}
