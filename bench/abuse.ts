// How the server answers honest visitors while strangers stall uploads and guess passwords.
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { enrol, scratchFolder, startServer } from "./support/server.ts";

const UPLOADS = 40;
const UPLOAD = Buffer.alloc(24 * 2 ** 20);
const GUESSERS = 60;
const SECONDS = 10;

const server = await startServer({
  GUILDHALL_DATA: scratchFolder(),
  GUILDHALL_TRUSTED_PROXIES: "127.0.0.1",
});

/** Every request claims a new address, so that no limit by address stops the strangers early. */
let addresses = 0;
const newAddress = (): string =>
  `10.${[16, 8, 0].map((bits) => (addresses >> bits) & 255).join(".")}`;

async function send(path: string, body?: object): Promise<number> {
  addresses++;
  const response = await fetch(server.url + path, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", "x-forwarded-for": newAddress() },
    body: body && JSON.stringify(body),
  });
  await response.arrayBuffer();
  return response.status;
}

const PROBES: Record<string, () => Promise<number>> = {
  "A page": () => send("/"),
  "A new token": () => send("/v1/auth/guest", {}),
};

/** Each probe's times in milliseconds, sorted. */
async function measure(): Promise<number[][]> {
  const times: number[][] = Object.keys(PROBES).map(() => []);
  for (const until = Date.now() + SECONDS * 1000; Date.now() < until; await sleep(20)) {
    for (const [index, [name, probe]] of Object.entries(PROBES).entries()) {
      const began = performance.now();
      const status = await probe();
      if (status !== 200) throw new Error(`${name} was answered with ${status}`);
      times[index]?.push(performance.now() - began);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b));
}

/** Sends all but the last byte of an image. */
async function stall(token: string): Promise<Socket> {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  socket.on("error", () => undefined);
  await once(socket, "connect");
  socket.write(`PUT /v1/players/me/image HTTP/1.1\r\nHost: hall\r\n`);
  socket.write(`Authorization: Bearer ${token}\r\nContent-Length: ${UPLOAD.length}\r\n\r\n`);
  await new Promise((sent) => socket.write(UPLOAD.subarray(1), sent));
  return socket;
}

const players = await enrol(server, GUESSERS);
for (const { id: player } of players) {
  const account = { username: player.repeat(2), password: "a long and proper password" };
  await server.client.call("PUT /v1/players/{id}/account", account, { player });
  await server.client.call("POST /v1/players/{id}/items", { item: "fabled_tier" }, { player });
}
await measure();
const usual = await measure();

const stalled = await Promise.all(players.slice(0, UPLOADS).map(({ token }) => stall(token)));
let isOver = false;
const answers = new Map<number, number>();
const guessing = players.map(async ({ id }) => {
  while (!isOver) {
    const status = await send("/v1/auth/password", { username: id.repeat(2), password: "wrong" });
    answers.set(status, (answers.get(status) ?? 0) + 1);
    if (status !== 401) await sleep(500 + 1000 * Math.random());
  }
});
const abused = await measure();
isOver = true;
await Promise.all(guessing);
const peakMiB = server.peakMiB();
for (const socket of stalled) socket.destroy();
await server.stop();

const at = (times: number[] = [], share: number): number =>
  times[Math.floor(times.length * share)] ?? NaN;
for (const [index, name] of Object.keys(PROBES).entries()) {
  for (const share of [0.5, 0.95]) {
    const [before, during] = [at(usual[index], share), at(abused[index], share)];
    const figures = `${before.toFixed(1)} ms, and ${during.toFixed(1)} ms meanwhile`;
    console.log(`${name}, p${share * 100}: ${figures} (${(during / before).toFixed(2)} times)`);
  }
}
console.log(`Peak memory: ${peakMiB.toFixed(0)} MiB. Guesses by status:`, answers);
