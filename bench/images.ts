// Times uploads and the card's PNG, and how long either holds the event loop.
// Run: npx tsx bench/images.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { Refusal } from "../src/engine/index.ts";
import { createGuildhall } from "../src/guildhall.ts";

const RUNS = 15;

const data = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
const hall = await createGuildhall({ data });
const ann = { player: "ann" };

const median = (values: number[]): string =>
  (values.sort((a, b) => a - b)[RUNS >> 1] ?? 0).toFixed(1);

/** The first run loads modules and starts threads, and is left out. */
async function measure(name: string, work: (run: number) => Promise<string>): Promise<void> {
  const outcome = await work(RUNS);
  const [times, stalls]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    await sleep(3);
    const began = performance.now();
    await work(run);
    times.push(performance.now() - began);
    await sleep(3);
    delay.disable();
    stalls.push(delay.max / 1e6);
  }
  console.log(`${name}: ${outcome} in ${median(times)} ms, longest stall ${median(stalls)} ms`);
}

const upload = (file: Buffer) => (): Promise<string> =>
  hall.call("PUT /v1/players/{id}/image", { file: file as Buffer<ArrayBuffer> }, ann).then(
    () => "stored",
    (error: unknown) => {
      if (error instanceof Refusal) return error.code;
      throw error;
    },
  );

const blank = { channels: 3, background: "#808080" } as const;
const noise = { type: "gaussian", mean: 128, sigma: 20 } as const;
const photo = await sharp({ create: { ...blank, width: 4000, height: 3000, noise } })
  .jpeg()
  .toBuffer();
const vast = await sharp({ create: { ...blank, width: 9000, height: 9000 } })
  .png()
  .toBuffer();

try {
  await hall.call("PUT /v1/players/{id}", { name: "Ann" }, ann);
  await hall.call("POST /v1/players/{id}/items", { item: "boundless_tier" }, ann);
  await measure("20 MiB that is no image", upload(Buffer.alloc(20 * 2 ** 20)));
  await measure("An 81-megapixel PNG", upload(vast));
  await measure("A 12-megapixel JPEG", upload(photo));
  await measure("A card that is not cached", async (run) => {
    await hall.call("PUT /v1/players/{id}", { name: `Ann ${run}` }, ann);
    await hall.call("GET /v1/players/{id}/card.png", {}, ann);
    return "drawn";
  });
} finally {
  await hall.close();
  rmSync(data, { recursive: true, force: true });
}
