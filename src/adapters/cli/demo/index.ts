import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SECOND } from "../../../engine/index.ts";
import { serveUntilStopped, startLog, type ServerSettings } from "../serve.ts";
import { tick, DAYS, playDemo } from "./realm.ts";

/** How often some simulated player plays while the server is up. */
const LIVE_MS = 4 * SECOND;

async function serveDemo(data: string, settings: ServerSettings): Promise<void> {
  const log = startLog(settings);
  console.log(`Simulated players are playing ${DAYS} days.`);
  const { hall, context } = await playDemo({ data, onError: log.error });
  let sitting: Promise<void> | undefined;
  const live = setInterval(() => void (sitting = tick(context).catch(log.error)), LIVE_MS);
  try {
    await serveUntilStopped(hall.engine, settings, (url) => {
      console.log(`The demo, which is thrown away when it stops, is open at ${url}`);
    });
  } finally {
    clearInterval(live);
    await sitting;
    await hall.close();
  }
}

/** It takes no database setting, so that it can never touch a real realm. */
export async function runDemo(settings: ServerSettings): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), "guildhall-demo-"));
  try {
    await serveDemo(data, settings);
  } finally {
    rmSync(data, { recursive: true, force: true });
  }
}
