import { expect, onTestFinished, test } from "vitest";
import { createKey } from "../../src/adapters/http/index.ts";
import { addEndpoint, startWebhooks } from "../../src/adapters/webhooks/index.ts";
import { API_KEY, openServer } from "../support/hall.ts";
import { openSocket } from "../support/sockets.ts";
import { openStandIn } from "../support/stand-in.ts";

const METRICS_KEY = "a-metrics-key-of-24-or-more-characters";

/** The sum of a metric's series that have all the labels. */
function valueOf(text, name, labels = {}) {
  const wanted = Object.entries(labels).map(([label, value]) => `${label}="${value}"`);
  return text
    .split("\n")
    .filter((line) => line.split(/[{ ]/)[0] === `guildhall_${name}`)
    .filter((line) => wanted.every((label) => line.includes(label)))
    .reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
}

test("metrics count what happens, and a realm's key sees only its realm", async () => {
  const server = await openServer({ server: { metricsKey: METRICS_KEY } });
  const { engine, send } = server;
  const { install } = engine.store;
  await engine.openRealm("club");
  const keyOf = async (realm, scopes) =>
    (await createKey(install, { realm, scopes, name: "test", createdAt: 0 })).secret;
  const clubKey = await keyOf("club");
  const scrape = async (token) => (await send("GET /metrics", { token })).body;

  const receiver = await openStandIn(() => [200, {}]);
  await addEndpoint(engine, { realm: "club", url: receiver.url, types: ["joined"] });
  const webhooks = startWebhooks(engine, { poll: 10 });
  onTestFinished(() => webhooks.stop());

  await send("PUT /v1/players/cyd", { body: { name: "Cyd" }, token: clubKey });
  const { token } = await server.guest("Ann");
  await server.join("bob");
  for (const amount of [5, 5, -99_999]) {
    await send("POST /v1/players/bob/grants", { body: { currency: "coins", amount } });
  }
  await send("GET /v1/realm?realm=made-up", { token: null });
  await send("GET /v1/no/such/route");
  const socket = await openSocket(server.url, { token });
  const read = async (...args) => valueOf(await scrape(METRICS_KEY), ...args);
  await expect.poll(() => read("sockets", { realm: "default" })).toBe(1);
  await expect.poll(() => read("deliveries_total", { realm: "club", outcome: "ok" })).toBe(1);

  const own = await scrape(API_KEY);
  const route = "POST /v1/players/:id/grants";
  expect({
    answered: valueOf(own, "requests_total", { route, status: 200 }),
    turnedDown: valueOf(own, "requests_total", { route, status: 409 }),
    done: valueOf(own, "commands_total", { command: "grant", outcome: "ok" }),
    refused: valueOf(own, "refusals_total", { code: "insufficient_funds" }),
  }).toEqual({ answered: 2, turnedDown: 1, done: 2, refused: 1 });
  expect(valueOf(own, "batch_size_sum")).toBe(valueOf(own, "commands_total"));
  expect(valueOf(own, "request_duration_seconds_count")).toBe(valueOf(own, "requests_total"));
  expect(valueOf(own, "event_loop_busy_seconds_total")).toBeGreaterThan(0);
  expect(own).toContain('guildhall_queue_depth{realm="default"} 0');

  const realmsIn = (text) => [...new Set(text.match(/(?<=realm=")[^"]*/g))].sort();
  const all = await scrape(METRICS_KEY);
  expect([own, await scrape(clubKey), all].map(realmsIn)).toEqual([
    ["default"],
    ["club"],
    ["", "club", "default"],
  ]);
  expect([own, all].map((text) => text.includes("process_resident_memory"))).toEqual([false, true]);
  expect(all).not.toMatch(/made-up|no\/such|bob/);
  expect(all.match(/# TYPE guildhall_requests_total /g)).toHaveLength(1);

  const statusOf = async (path, token) => (await send(`GET ${path}`, { token })).status;
  const others = [null, "wrong", token, await keyOf("default", ["read"])];
  expect(await Promise.all(others.map((each) => statusOf("/metrics", each)))).toEqual([
    401, 401, 403, 403,
  ]);
  expect(await statusOf("/v1/audit", METRICS_KEY)).toBe(401);

  const grants = Array.from({ length: 5 }, () => server.as("bob").grant(1));
  await Promise.resolve();
  expect(engine.waiting("default")).toBe(5);
  await Promise.all(grants);
  socket.close();
  await expect.poll(() => read("sockets")).toBe(0);
});
