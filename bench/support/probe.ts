import { setTimeout as sleep } from "node:timers/promises";

/** How many milliseconds each of a run of calls took, made 10 ms apart. */
export async function probe(seconds: number, call: () => Promise<unknown>): Promise<number[]> {
  const latencies: number[] = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await sleep(10)) {
    const start = performance.now();
    await call();
    latencies.push(performance.now() - start);
  }
  return latencies;
}

export function reportLatency(name: string, latencies: readonly number[]): void {
  const sorted = latencies.toSorted((a, b) => a - b);
  const at = (share: number): string => (sorted[Math.floor(share * sorted.length)] ?? 0).toFixed(1);
  console.log(
    `${name}: median ${at(0.5)} ms, p95 ${at(0.95)}, p99 ${at(0.99)} (n = ${sorted.length})`,
  );
}
