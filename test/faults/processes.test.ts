import { once } from "node:events";
import { expect, inject, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { seatPlayer } from "../../bench/support/hokm-player.ts";
import { command, Nothing, SYSTEM } from "../../src/engine/index.ts";
import { API_KEY, openServer, runningClock } from "../support/hall.ts";

const onPostgres = test.skipIf(!inject("services").postgresUrl);

onPostgres("a Hokm table plays through two processes, and on when one has gone", async () => {
  const pace = { botMs: 0, trickMs: 0, trumpMs: 0, roundMs: 0 };
  const options = { clock: runningClock(), content: { settings: { hokm: { pace } } } };
  const one = await openServer({ ...options, kind: "PostgreSQL" });
  const other = await openServer({ ...options, database: one.database });

  // Each player hears through one process, and moves through the other.
  const seats = [];
  for (const [hears, moves] of [
    [one, other],
    [other, one],
    [one, other],
    [other, one],
  ]) {
    const { token } = await hears.guest();
    const seat = await seatPlayer({ url: hears.url, token }, 0, moves.url);
    onTestFinished(seat.leave);
    seats.push(seat);
    await seat.queue();
  }
  await expect.poll(() => Math.min(...seats.map(({ waits }) => waits.length))).toBeGreaterThan(1);
  expect(new Set(seats.map(({ table }) => table.id)).size).toBe(1);
  expect(seats.flatMap(({ failures }) => failures)).toEqual([]);
  for (const seat of seats) seat.leave();

  // The bots of a table that one process opened are played by the other.
  const { token } = await one.guest();
  const alone = await seatPlayer({ url: other.url, token }, 0);
  onTestFinished(alone.leave);
  await one.client(token).call("POST /v1/players/{id}/hokm/tables", { mode: "computer" });
  await one.stop();
  await one.close();
  await expect.poll(() => alone.waits.length).toBeGreaterThan(2);
  await other.expectCleanAudit();
});

test("a socket that stops reading is dropped, and one that reads is not", async () => {
  const server = await openServer();
  async function connect() {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}/v1/realtime`);
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
    socket.send(JSON.stringify({ token: API_KEY }));
    await once(socket, "message");
    const heard = { socket, count: 0 };
    socket.on("message", () => heard.count++);
    return heard;
  }
  const [stalled, reading] = [await connect(), await connect()];
  stalled.socket.pause();

  const shout = command({
    ...{ name: "shout", access: "system", input: Nothing, result: Nothing },
    run: (ctx) => (ctx.notify(null, "noise", { text: "x".repeat(250_000) }), {}),
  });
  for (let sent = 0; sent < 80; sent++) {
    const heard = once(reading.socket, "message");
    await server.call(shout, {}, { caller: SYSTEM });
    await heard;
  }
  stalled.socket.resume();
  await once(stalled.socket, "close");
  expect(stalled.count).toBeLessThan(80);
  expect([reading.count, reading.socket.readyState]).toEqual([80, WebSocket.OPEN]);
});
