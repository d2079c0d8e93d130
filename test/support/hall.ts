import { expect, onTestFinished } from "vitest";
import { CLIENT_ROOT, WEB_ROOT } from "../../src/adapters/cli/package.ts";
import { createClient } from "../../src/sdk/client/index.ts";
import { testPlayers } from "../../src/sdk/test-players.ts";
import { seededRandom } from "../../src/engine/index.ts";
import { createGuildhall } from "../../src/guildhall.ts";
import { serve } from "../../src/adapters/http/index.ts";
import { emptyDatabase } from "./databases.ts";
import { takeShortcuts } from "./shortcuts.ts";

export const API_KEY = "a-test-key-of-24-or-more-characters";

const START = Date.parse("2030-03-01T12:00:00Z");

/** A clock that runs by itself, from the same noon whatever today's date is. */
export function runningClock() {
  const began = performance.now();
  return { now: () => START + Math.floor(performance.now() - began) };
}

/**
 * A real engine on a real database for one test, with a seeded generator and a clock that moves
 * only when told (`clock: Date` for the real one). Other options go to `createGuildhall`.
 */
export async function openHall({ kind, database, seed = 1, clock, ...options } = {}) {
  takeShortcuts();
  database ??= await emptyDatabase(kind);
  let now = START;
  clock ??= {
    now: () => now,
    advance: (milliseconds) => (now += milliseconds),
    set: (instant) => (now = Date.parse(instant)),
  };
  const errors = [];
  const guildhall = await createGuildhall({
    ...database,
    now: clock.now,
    random: seededRandom(seed),
    onError: (error) => errors.push(error),
    ...options,
  });
  let closing;
  const close = () => (closing ??= guildhall.close());
  onTestFinished(close);

  return {
    engine: guildhall.engine,
    call: guildhall.call,
    database,
    clock,
    errors,
    close,
    ...testPlayers(guildhall),
    async expectCleanAudit() {
      expect(await guildhall.engine.audit("default")).toMatchObject({ ok: true, problems: [] });
    },
    /** Closes it, and opens the same database again on the same clock. */
    async restart(changes = {}) {
      await close();
      return openHall({ database, seed: seed + 1, clock, ...options, ...changes });
    },
  };
}

/** The same behind a real server on loopback, with no rate limits unless `server` sets them. */
export async function openServer({ server: settings, ...options } = {}) {
  const hall = await openHall(options);
  const server = await serve(hall.engine, {
    host: "127.0.0.1",
    port: 0,
    webRoot: WEB_ROOT,
    clientRoot: CLIENT_ROOT,
    version: "test",
    apiKey: API_KEY,
    playerRate: 0,
    signInRate: 0,
    publicRate: 0,
    ...settings,
  });
  let closing;
  const stop = () => (closing ??= server.close());
  onTestFinished(stop);
  const { url } = server;
  return {
    ...hall,
    url,
    stop,
    send: (...args) => send(url, ...args),
    client: (token = API_KEY, more = {}) => createClient({ url, token, ...more }),
    guest: (name) => createClient({ url }).call("POST /v1/auth/guest", { name }),
  };
}

/** One plain HTTP request, with the API key unless `token` is another or null. */
export async function send(url, route, { body, raw, token = API_KEY, key, headers } = {}) {
  const [method, path] = route.split(" ");
  const payload = raw ?? (body === undefined ? undefined : JSON.stringify(body));
  const response = await fetch(url + path, {
    method,
    body: payload,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(key !== undefined && { "idempotency-key": key }),
      ...(payload !== undefined && { "content-type": "application/json" }),
      ...headers,
    },
  });
  const isJson = response.headers.get("content-type")?.includes("json");
  const answer = isJson ? await response.json() : await response.text();
  return { status: response.status, headers: response.headers, body: answer };
}
