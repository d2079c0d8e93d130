import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { jwtVerify } from "jose";
import { onTestFinished } from "vitest";
import { PUSH_SERVICES } from "../../src/platform/push/index.ts";
import { KEPT_ALIVE } from "./stand-in.ts";

const derive = (secret, salt, info, size) =>
  Buffer.from(hkdfSync("sha256", secret, salt, info, size));

/** What a browser does with a push (RFC 8291), with none of the sending library's code. */
function decrypt(message, { pair, auth }) {
  const salt = message.subarray(0, 16);
  const sender = message.subarray(21, 21 + message[20]);
  const record = message.subarray(21 + sender.length);
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), pair.getPublicKey(), sender]);
  const secret = derive(pair.computeSecret(sender), auth, info, 32);
  const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
  const nonce = derive(secret, salt, "Content-Encoding: nonce\0", 12);
  const cipher = createDecipheriv("aes-128-gcm", key, nonce).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
}

/** The sender's public key, once its signature holds (RFC 8292). */
async function verifySender(authorization, audience) {
  const [, token, publicKey] = /^vapid t=(\S+), k=(\S+)$/.exec(authorization);
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [1, 33].map((at) => point.toString("base64url", at, at + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  await jwtVerify(token, key, { audience, requiredClaims: ["sub", "exp"] });
  return publicKey;
}

/** A push service on loopback. An engine that is told to `trust` it calls nothing else. */
export async function openPushService() {
  const devices = [];
  const tokens = new Set();
  const server = createServer(KEPT_ALIVE, async (request, response) => {
    const { headers } = request;
    const device = devices[Number(request.url.slice(1))];
    const message = decrypt(await buffer(request), device);
    const sender = await verifySender(headers.authorization, url);
    tokens.add(headers.authorization);
    const [status, extra, reason] = device.answers.shift() ?? [201];
    device.attempts++;
    if (status === 201) device.received.push({ ...message, sender, ttl: Number(headers.ttl) });
    if (status === "hang up") response.destroy();
    else response.writeHead(status, extra).end(reason);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => (server.closeAllConnections(), void server.close()));

  return {
    tokens,
    trust: ({ engine }) => engine.provide(PUSH_SERVICES, (to) => to.startsWith(`${url}/`)),
    /** A browser. The service first gives `answers`, each a status, headers and a body, and then accepts. */
    device(...answers) {
      const pair = createECDH("prime256v1");
      const auth = randomBytes(16);
      const keys = { p256dh: pair.generateKeys("base64url"), auth: auth.toString("base64url") };
      const subscription = { endpoint: `${url}/${devices.length}`, keys };
      devices.push({ subscription, pair, auth, answers, attempts: 0, received: [] });
      return devices.at(-1);
    },
  };
}
