import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { doctor } from "../cli/doctor/index.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../engine/index.ts";
import { prune } from "../../engine/scheduler/pruning.ts";
import { addEndpoint, openQueue, startWebhooks } from "./index.ts";
import { runRound } from "./round.ts";
import { envOf, runCli } from "../../../test/support/cli.ts";
import { onBothDatabases } from "../../../test/support/databases.ts";
import { openHall } from "../../../test/support/hall.ts";
import { KEPT_ALIVE } from "../../../test/support/stand-in.ts";

const content = { events: { lap: { number: "integer" } } };

/** A receiver that verifies each delivery. While it is down, it drops every connection. */
async function openReceiver() {
  const receiver = { secret: "", isDown: false, status: () => 204, headers: {}, heard: [] };
  const server = createServer(KEPT_ALIVE, async (request, response) => {
    if (receiver.isDown) return request.socket.destroy();
    const payload = new Webhook(receiver.secret).verify(await text(request), request.headers);
    const status = receiver.status(payload);
    receiver.heard.push({ id: request.headers["webhook-id"], ...payload });
    response.writeHead(status, { location: "/elsewhere", ...receiver.headers }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(receiver, {
    url: `http://127.0.0.1:${server.address().port}/hook`,
    laps: () => receiver.heard.map(({ data }) => data.number),
  });
}

const report = (hall, numbers, player = "ann") =>
  hall.call("POST /v1/events", {
    events: numbers.map((number) => ({ player, type: "lap", data: { number } })),
  });

async function setUp({ types = ["lap"], ...options } = {}) {
  const hall = await openHall({ content, ...options });
  await hall.join("ann");
  const receiver = await openReceiver();
  const details = { realm: "default", url: receiver.url, types: types ?? undefined };
  const endpoint = await addEndpoint(hall.engine, details);
  receiver.secret = endpoint.secret;
  const queue = async ({ engine } = hall) =>
    (await openQueue(engine.store.install, endpoint.id)).queue;
  const catchUp = async ({ engine } = hall) => {
    while (await runRound(engine, endpoint, new AbortController().signal));
  };
  return { hall, receiver, queue, catchUp };
}

/** A sender that cannot renew its lease in real time stops, and repeats what was under way. */
function deliverFrom(engine, lease = HOUR) {
  const sender = startWebhooks(engine, { poll: 10, lease });
  onTestFinished(() => sender.stop());
  return sender;
}

onBothDatabases("webhooks", (kind) => {
  test("a receiver that was down for two days, over a restart, gets every event", async () => {
    const { hall, receiver, queue, catchUp } = await setUp({ kind });
    const numbers = Array.from({ length: 210 }, (_, i) => i);
    receiver.isDown = true;
    await report(hall, numbers);
    await catchUp();
    expect(await queue()).toMatchObject({ delivered: 0, waiting: { length: 200 } });

    hall.clock.advance(2 * DAY);
    await prune(hall.engine);
    const later = await hall.restart();
    receiver.isDown = false;
    const sender = deliverFrom(later.engine);
    await expect.poll(async () => (await queue(later)).delivered).toBe(210);
    await sender.stop();

    expect(receiver.laps()).toEqual(numbers);
    expect(new Set(receiver.heard.map(({ id }) => id)).size).toBe(210);
    expect(receiver.heard[0]).toMatchObject({
      type: "lap",
      timestamp: "2030-03-01T12:00:00.000Z",
      realm: "default",
      subject: { kind: "player", id: "ann" },
    });
    expect(later.errors).toEqual([]);
  });
});

test("a refused event backs off under one id, holds up no other, and ends after three days", async () => {
  const { hall, receiver, queue, catchUp } = await setUp();
  const began = hall.clock.now();
  receiver.status = ({ data }) => (data.number === 1 ? 302 : 200);
  await report(hall, [1, 2]);
  await catchUp();
  await report(hall, [3]);
  await catchUp();
  expect(receiver.laps()).toEqual([1, 2, 3]);

  const waits = [];
  for (let next; (next = (await queue()).waiting[0]); await catchUp()) {
    waits.push(next.dueAt - hall.clock.now());
    hall.clock.advance(waits.at(-1));
  }
  const shares = waits.map((wait, index) => wait / Math.min(2 * SECOND * 2 ** index, HOUR));
  expect(shares.filter((share) => share < 0.8 || share > 1)).toEqual([]);
  expect(new Set(shares).size).toBeGreaterThan(waits.length / 2);
  expect(Math.ceil((hall.clock.now() - began) / HOUR)).toBe(72);
  expect(new Set(receiver.heard.map(({ id }) => id)).size).toBe(3);
  const { log, ...totals } = await queue();
  expect(totals).toMatchObject({ delivered: 2, givenUp: 1 });
  expect(log.at(-1)).toMatchObject({ answer: 302, outcome: "given_up", attempt: waits.length + 1 });
});

test.each([
  [429, { "retry-after": "600" }, 10 * MINUTE],
  [503, { "retry-after": "9".repeat(400) }, DAY],
  [504, {}, 2 * SECOND],
])("a receiver that answers %i is left alone for a while", async (status, headers, rest) => {
  const { hall, receiver, queue, catchUp } = await setUp();
  Object.assign(receiver, { status: () => status, headers });
  await report(hall, [1, 2, 3]);
  await catchUp();
  hall.clock.advance(rest * 0.75);
  await catchUp();
  expect(receiver.laps()).toEqual([1]);

  Object.assign(receiver, { status: () => 200, headers: {} });
  hall.clock.advance(rest * 0.25);
  await catchUp();
  expect(await queue()).toMatchObject({ delivered: 3, waiting: [] });
});

test("one process delivers, and another takes over when that one loses the database", async () => {
  const { hall, receiver, queue } = await setUp();
  const other = await openHall({ content, database: hall.database, clock: hall.clock });
  const first = deliverFrom(hall.engine);
  await report(hall, [1]);
  await expect.poll(async () => (await queue()).delivered).toBe(1);
  const second = deliverFrom(other.engine, 2500);
  await report(other, [2, 3]);
  await expect.poll(async () => (await queue()).delivered).toBe(3);

  // Closed under it, the first cannot hand its lease back.
  await hall.close();
  await first.stop();
  await report(other, [4]);
  hall.clock.advance(2 * HOUR);
  await expect.poll(() => receiver.laps().slice(0, 4)).toEqual([1, 2, 3, 4]);
  await second.stop();
});

test("no card of an open hand, and nothing of another realm, is sent", async () => {
  const { hall, receiver, catchUp } = await setUp({ types: null });
  await hall.engine.openRealm("other");
  await hall.join("bob", "Bob", "other");
  const ann = hall.as("ann");
  await ann.grant(1000, "cookies");
  while (
    (await ann.call("POST /v1/players/{id}/blackjack", { wager: 10 })).result.status !== "open"
  );
  await catchUp();

  expect(receiver.heard.map(({ type }) => type)).toContain("round_opened");
  expect(JSON.stringify(receiver.heard)).not.toMatch(/\b[2-9TJQKA][SHDC]\b|"bob"/);
});

test("an operator adds an address, reads its log, resumes it after a 410 and removes it", async () => {
  const hall = await openHall();
  const receiver = await openReceiver();
  const run = (...args) => runCli(["webhooks", ...args], { env: envOf(hall.database) });
  const json = async (...args) => JSON.parse((await run(...args, "--json")).stdout);
  expect(await run("add", receiver.url, "--events", "joind")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "joined"?'),
  });

  const { id, secret } = await json("add", receiver.url, "--events", "joined");
  Object.assign(receiver, { secret, status: () => 410 });
  const sender = deliverFrom(hall.engine);
  const queue = async () => (await openQueue(hall.engine.store.install, id))?.queue;
  await hall.join("ann");
  await expect.poll(queue).toMatchObject({ stopped: true });

  receiver.status = () => 200;
  await hall.join("bob");
  await run("retry", id);
  await expect.poll(queue).toMatchObject({ stopped: false, delivered: 2 });
  expect((await json("log", id)).data.map(({ answer }) => answer)).toEqual([410, 200, 200]);
  await run("remove", id);
  expect(await queue()).toBeUndefined();
  await sender.stop();
});

test("an address that keeps failing is shown as such, until one delivery works", async () => {
  const { hall, receiver, catchUp } = await setUp();
  const tryAfter = async (wait) => {
    hall.clock.advance(wait);
    await report(hall, [1]);
    await catchUp();
    const { json } = await doctor({ host: "127.0.0.1", ...hall.database }, hall.clock.now());
    const { status, detail } = json.findings.find(({ subject }) => subject === "Webhooks");
    return `${status} ${detail}`;
  };
  receiver.status = () => 500;
  expect(await tryAfter(0)).toMatch(/^warning .* failing for under a minute/);
  expect(await tryAfter(4 * DAY)).toMatch(/^problem .* for 4 days \(last answer: 500\).* up: 1/);
  const { stdout } = await runCli(["webhooks", "list"], { env: envOf(hall.database) });
  expect(stdout).toContain("Warning: it is failing for");
  receiver.status = () => 200;
  expect(await tryAfter(HOUR)).toMatch(/^ok /);
});
