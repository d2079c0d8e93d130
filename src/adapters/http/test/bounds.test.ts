import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { defineFeature, effect, Nothing } from "../../../index.ts";
import { times } from "../../../../test/support/workshop.ts";
import { API_KEY, openServer } from "../../../../test/support/hall.ts";
import { plain } from "../../../../test/support/images.ts";
import { openSocket } from "../../../../test/support/sockets.ts";

const MIB = 2 ** 20;
const IMAGE = "PUT /v1/players/me/image";

/** Sends a request's head and `sent` bytes of its body. `status` is that of the reply, if one comes. */
async function begin(server, route, { token, size, sent = 0, type = "application/json" }) {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  onTestFinished(() => socket.destroy());
  socket.on("error", () => undefined);
  const status = new Promise((answered) =>
    socket.once("data", (reply) => answered(Number(String(reply).split(" ")[1]))),
  );
  await once(socket, "connect");
  const credential = token ? `Authorization: Bearer ${token}\r\n` : "";
  socket.write(`${route} HTTP/1.1\r\nHost: hall\r\n${credential}`);
  socket.write(`Content-Type: ${type}\r\nContent-Length: ${size}\r\n\r\n`);
  await new Promise((written) => socket.write(Buffer.alloc(sent, " "), written));
  return { socket, status };
}

async function uploader(server, name) {
  const { token, player } = await server.guest(name);
  await server.call("POST /v1/players/{id}/items", { item: "fabled_tier" }, { player: player.id });
  return token;
}

/** Refused at once if it does not fit, and otherwise read whole and found to be no image. */
const tryUpload = async (server, token, size = 24 * MIB) =>
  (await begin(server, IMAGE, { token, size, sent: size })).status;

test("a guest who may not upload is refused before sending any of the body", async () => {
  const server = await openServer();
  const { token } = await server.guest("Ann");
  expect(await (await begin(server, IMAGE, { token, size: 24 * MIB })).status).toBe(409);
});

test("stalled uploads use up their own player's quota, until their connections end", async () => {
  const server = await openServer();
  const [token, other] = [await uploader(server, "Ann"), await uploader(server, "Bob")];
  const stalled = await times(2, () =>
    begin(server, IMAGE, { token, size: 24 * MIB, sent: 24 * MIB - 1 }),
  );
  await expect.poll(() => tryUpload(server, token, 8 * MIB)).toBe(429);

  const raw = await plain(8, 8).png().toBuffer();
  expect((await server.send(IMAGE, { raw, token: other })).status).toBe(200);
  for (const { socket } of stalled) socket.destroy();
  await expect.poll(() => tryUpload(server, token)).toBe(400);
  expect(server.errors).toEqual([]);
});

test("the uploads of all players together have a cap, which leaves imports their own room", async () => {
  const server = await openServer();
  for (let count = 0; count < 10; count++) {
    const token = await uploader(server, "Ann");
    await begin(server, IMAGE, { token, size: 25 * MIB, sent: 25 * MIB - 1 });
  }
  const token = await uploader(server, "Bob");
  await expect.poll(() => tryUpload(server, token)).toBe(503);
  const { body } = await server.send("POST /v1/staff/import-checks", {
    raw: `id,balance\n900000000000000001,5\n${`${" ".repeat(1023)}\n`.repeat(7 * 1024)}`,
  });
  expect(body.reading).toMatchObject({ accounts: 1, total: 5 });
});

const GUEST = "POST /v1/auth/guest";
const LARGE = 256 * 1024;

/** Its type is refused unread, so asking takes nothing from the bodies that are still arriving. */
const isFull = async (server, size = LARGE) =>
  (await (await begin(server, GUEST, { size, type: ";" })).status) === 429;

/** Sends text as it is, which may hold several requests. */
function sendRaw(server, text) {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  onTestFinished(() => socket.destroy());
  socket.on("error", () => undefined).write(text);
  return socket;
}

test("a stranger's unfinished JSON bodies have a cap, and small requests pass it", async () => {
  const server = await openServer();
  const stalled = await times(32, () => begin(server, GUEST, { size: LARGE, sent: LARGE - 1 }));
  await expect.poll(() => isFull(server, 5000)).toBe(true);
  expect((await server.send(GUEST, { token: null, body: {} })).status).toBe(200);

  const head = `${GUEST} HTTP/1.1\r\nHost: hall\r\nContent-Type: ;\r\nTransfer-Encoding: chunked`;
  const unread = sendRaw(server, `${head}\r\n\r\n2000\r\n${" ".repeat(0x2000)}\r\n`);
  expect(String(await once(unread, "data"))).toContain("HTTP/1.1 415");

  for (const { socket } of stalled) socket.destroy();
  await expect.poll(() => isFull(server)).toBe(false);
  expect(await (await begin(server, GUEST, { size: LARGE, sent: LARGE })).status).toBe(200);
  expect(server.errors).toEqual([]);
});

test("pipelined requests give their quota back, though their connection has ended", async () => {
  const waiting = [];
  const wait = effect({
    name: "wait",
    summary: "Answers when the test lets it.",
    route: "POST /v1/waits",
    access: "public",
    input: Nothing,
    result: Nothing,
    run: () => new Promise((answer) => waiting.push(answer)),
  });
  const features = [defineFeature({ id: "waits", operations: [wait] })];
  const server = await openServer({ features });
  const head = `${wait.route} HTTP/1.1\r\nHost: hall\r\nContent-Type: application/json`;
  const request = `${head}\r\nContent-Length: ${LARGE}\r\n\r\n${" ".repeat(LARGE)}`;

  for (const round of [1, 2]) {
    const socket = sendRaw(server, request.repeat(32));
    await expect.poll(() => waiting.length, { message: `round ${round}` }).toBe(32);
    socket.resetAndDestroy();
    await server.send("GET /healthz");
    for (const answer of waiting.splice(0)) answer({});
  }
});

test("a request that is held open does not outlast its credential", async () => {
  const server = await openServer();
  const { token, player } = await server.guest("Ann");
  const { socket, status } = await begin(server, "POST /v1/players/me/bakery", { token, size: 2 });
  await server.send("GET /v1/players/me", { token });
  await server.call("DELETE /v1/players/{id}/tokens", {}, { player: player.id });
  // Only a body that takes over a second has its credential checked again.
  await new Promise((waited) => setTimeout(waited, 1100));
  socket.write("{}");
  expect(await status).toBe(401);
});

test("a player has sixteen sockets at most, and a closed one makes room", async () => {
  const server = await openServer();
  const { token } = await server.guest("Ann");
  const sockets = await times(16, () => openSocket(server.url, { token }));
  expect(sockets.map(({ heard }) => heard[0].type)).toEqual(Array(16).fill("ready"));
  const extra = await openSocket(server.url, { token });
  expect([extra.ofType("error")[0].code, await extra.closed]).toEqual(["too_much_at_once", 4429]);

  await sockets[0].close();
  await expect
    .poll(async () => (await openSocket(server.url, { token })).heard[0].type)
    .toBe("ready");
  const byKey = await times(17, () => openSocket(server.url, { token: API_KEY }));
  expect(byKey.at(-1).heard[0].type).toBe("ready");
});
