import { DAY, HOUR, MINUTE, type InstallRecords } from "../../engine/index.ts";
import { listEndpoints, openQueue, type Endpoint } from "./endpoints.ts";
import type { Queue } from "./queue.ts";

/** An address, and how its deliveries are going. */
export interface Health {
  endpoint: Endpoint;
  queue: Queue;
}

export async function readHealth(records: InstallRecords): Promise<Health[]> {
  const all: Health[] = [];
  for (const endpoint of await listEndpoints(records)) {
    const open = await openQueue(records, endpoint.id);
    if (open) all.push({ endpoint, queue: open.queue });
  }
  return all;
}

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
] as const;

function saySpan(span: number): string {
  const [unit, length] = UNITS.find(([, each]) => span >= each) ?? [];
  if (!unit) return "under a minute";
  return Math.floor(span / length).toLocaleString("en", {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

/** What is wrong, in words for the operator. Undefined while deliveries work. */
export function errorOf({ failingSince, stopped, log }: Queue, now: number): string | undefined {
  if (failingSince === undefined && !stopped) return undefined;
  const span = saySpan(now - (failingSince ?? now));
  if (stopped) return `stopped by a 410, and has taken nothing for ${span}`;
  return `failing for ${span} (last answer: ${log.at(-1)?.answer})`;
}
