import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import type { Task, Threads } from "../../engine/index.ts";
import { hasResolveHook } from "./plugin-imports.ts";

const IDLE_MS = 60_000;
const FROM_SOURCE = new URL("./from-source.js", import.meta.url).href;
const FOR_PLUGINS = new URL("./plugin-imports.js", import.meta.url).href;
const OWN_CODE = new URL("../..", import.meta.url).href;

/** Worker threads that start with the first task and end when idle. One core is left free. */
export class ThreadPool implements Threads {
  readonly #isFrugal: boolean;
  #pool: Promise<Piscina> | undefined;

  /** Frugal threads collect their garbage often, which saves some 40 MiB and costs a little speed. */
  constructor({ isFrugal = false } = {}) {
    this.#isFrugal = isFrugal;
  }

  async run<I, O>({ module, name }: Task<I, O>, input: I): Promise<O> {
    const pool = await (this.#pool ??= startPool(this.#isFrugal));
    if (hasResolveHook() && !module.startsWith(OWN_CODE)) {
      const options = { filename: FOR_PLUGINS, name: "runTask" };
      return (await pool.run({ module, name, input }, options)) as O;
    }
    return (await (module.endsWith(".ts")
      ? pool.run({ module, name, input }, { filename: FROM_SOURCE })
      : pool.run(input, { filename: module, name }))) as O;
  }

  async close(): Promise<void> {
    await (await this.#pool)?.destroy();
  }
}

async function startPool(isFrugal: boolean): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const maxThreads = Math.min(4, Math.max(1, availableParallelism() - 1));
  const resourceLimits = isFrugal ? { maxYoungGenerationSizeMb: 3 } : {};
  return new Piscina({
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    execArgv: [],
    resourceLimits,
  });
}
