import { setFlagsFromString } from "node:v8";
import { DEFAULT_REALM, type Engine } from "../../engine/index.ts";
import { startGuildhall } from "../../guildhall.ts";
import { createKey, type Server } from "../http/index.ts";
import { serve, type ServeOptions } from "../../serve.ts";
import { restoreAdvice, StoreDamaged } from "../store/index.ts";
import { startDailyBackups } from "./backups.ts";
import { contentOptionsOf } from "./content-options.ts";
import { gameFolderOf } from "./game-folder.ts";
import { openLog, type Log } from "./log/index.ts";
import { VERSION } from "./package.ts";
import { describePayments, paymentOptionsOf } from "./payments.ts";
import { describeHeldBack } from "./plans.ts";
import { secretsIn, UsageError, type Settings } from "./settings.ts";
import { checkedProviders } from "./sign-in.ts";
import { inviteOwner } from "./staff.ts";

export const SERVER_SETTINGS = [
  "port",
  "host",
  "publicUrl",
  "apiKey",
  "metricsKey",
  "logFormat",
  "playerRate",
  "signInRate",
  "publicRate",
  "trustedProxies",
  "corsOrigins",
] as const;
export type ServerSettings = Pick<Settings, (typeof SERVER_SETTINGS)[number]>;

/** The log of a process that serves. An error that nothing caught is its last line. */
export function startLog(settings: ServerSettings): Log {
  const log = openLog({ format: settings.logFormat, secrets: secretsIn(settings) });
  process.on("exit", log.flush);
  process.on("uncaughtException", (error) => {
    log.fatal(error);
    process.exit(1);
  });
  return log;
}

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: "another program is using that port. Set PORT to a free one",
  EACCES: "that port needs more rights. Set PORT to 1024 or above",
  EADDRNOTAVAIL: "this machine has no such address. Check HOST",
  ENOTFOUND: "that name is unknown. Check HOST",
  EAI_AGAIN: "that name could not be looked up. Check HOST",
};

async function listen(engine: Engine, settings: ServeOptions): Promise<Server> {
  try {
    return await serve({ engine }, settings);
  } catch (error) {
    const fault = LISTEN_FAULTS[(error as NodeJS.ErrnoException).code ?? ""];
    throw fault
      ? new UsageError(`Cannot listen on ${settings.host}:${settings.port}: ${fault}.`)
      : error;
  }
}

/** Serves until SIGINT or SIGTERM, then answers what it has accepted and returns. */
export async function serveUntilStopped(
  engine: Engine,
  settings: ServeOptions,
  greet: (url: string) => Promise<void> | void,
): Promise<void> {
  const server = await listen(engine, settings);
  // The listeners stay, since npm and the terminal each pass on the same Ctrl+C.
  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  try {
    if (!settings.apiKey) await showFirstKey(engine);
    await greet(server.url);
    await stopped;
  } finally {
    await server.close();
  }
}

/** Of several processes that start together on a new database, only one makes the key. */
async function showFirstKey({ store, now }: Engine): Promise<void> {
  if (!(await store.install.swap("first_key", undefined, "shown"))) return;
  const details = { realm: DEFAULT_REALM, name: "first", createdAt: now() };
  const { secret } = await createKey(store.install, details);
  console.log(`Your API key, shown only this once: ${secret}`);
}

export async function runServe(settings: Settings): Promise<void> {
  // On a large machine V8 lets the heap grow fourfold between collections, mostly with garbage.
  setFlagsFromString("--heap-growing-percent=50");
  // After a burst of slow requests, V8 would take every request's objects for long-lived and put
  // them in the old heap, where collecting them costs a read a fifth of its time.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const { data, databaseUrl } = settings;
  const log = startLog(settings);
  const payments = paymentOptionsOf(settings);
  checkedProviders(settings);
  const game = gameFolderOf(settings);
  let isExplained = false;
  async function explainDamage(): Promise<void> {
    if (isExplained) return;
    isExplained = true;
    const advice = (await restoreAdvice(data)) ?? "Its folder has no backup";
    log.warn(`The database is corrupt, so /healthz now fails. Stop the server. ${advice}.`);
  }
  const guildhall = await startGuildhall({
    ...(await contentOptionsOf(settings.content, log.warn)),
    onHeldBack: (plan) => log.warn(describeHeldBack(plan)),
    payments,
    data,
    databaseUrl,
    onError(error) {
      log.error(error);
      if (error instanceof StoreDamaged) void explainDamage();
    },
  });
  const stopBackups = startDailyBackups(settings, guildhall.engine.onError);
  try {
    await serveUntilStopped(
      guildhall.engine,
      { ...settings, static: game, log: log.info },
      async (url) => {
        log.info(`Guildhall ${VERSION} started on ${databaseUrl ? "PostgreSQL" : "SQLite"}.`);
        console.log(`Guildhall is open at ${url}`);
        if (game) console.log(`Your game, from ${game}, is at ${url}/game/`);
        for (const line of describePayments(settings, url)) console.log(`Payments: ${line}`);
        await inviteOwner(guildhall.engine, settings.publicUrl ?? url);
      },
    );
  } finally {
    await stopBackups();
    await guildhall.close();
  }
  log.flush();
  log.info("Guildhall stopped.");
}
