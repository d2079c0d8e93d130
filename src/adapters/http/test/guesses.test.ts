import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { networkOf } from "../limits.ts";
import { verifySecret } from "../sign-in/secrets.ts";
import { codeOf, tally, times } from "../../../../test/support/workshop.ts";
import { openServer } from "../../../../test/support/hall.ts";

const behindProxy = (more) => openServer({ server: { trustedProxies: ["127.0.0.1"], ...more } });

/** The address is only written in the header that a proxy would add. */
const statusFrom = async (server, address, route, body) =>
  (await server.send(route, { body, token: null, headers: { "x-forwarded-for": address } })).status;

test("hashes wait in a bounded queue, which files do not wait behind", async () => {
  let hashed = 0;
  const cheapHash = `4096$8$4$salt$${Buffer.alloc(32).toString("base64url")}`;
  const guesses = times(60, () => codeOf(verifySecret("guess", cheapHash).then(() => hashed++)));
  await readFile(import.meta.filename);
  // Behind the hashes in libuv's own queue, a read would end after nearly all of them.
  expect(hashed).toBeLessThan(24);
  expect(tally(await guesses)).toEqual({ ok: 32, busy: 28 });
  expect(await verifySecret("guess", cheapHash)).toBe(false);
});

test("guesses at one account are limited, from many addresses too, and its owner gets in", async () => {
  const server = await behindProxy();
  const login = { username: "ann", password: "correct horse" };
  await server.client((await server.guest()).token).call("PUT /v1/players/{id}/account", login);
  const signIn = (address, input) => statusFrom(server, address, "POST /v1/auth/password", input);
  const guess = async (address, username) =>
    tally(await times(15, () => signIn(address, { username, password: "wrong" })));

  expect(await guess("192.0.2.1", "ann")).toEqual({ 401: 10, 429: 5 });
  expect(await guess("192.0.2.2", " ANN ")).toEqual({ 401: 10, 429: 5 });
  expect(await guess("192.0.2.3", "Ann")).toEqual({ 401: 2, 429: 13 });
  for (let visit = 0; visit < 3; visit++) expect(await signIn("192.0.2.4", login)).toBe(200);
  expect(await signIn("192.0.2.1", { username: "bob", password: "wrong" })).toBe(401);
});

test("sign-ins from one IPv6 /64 count together", async () => {
  const server = await behindProxy({ signInRate: 2 });
  const statuses = [];
  for (const address of ["2001:db8::1", "2001:db8::2", "2001:DB8:0:0:f::3", "2001:db8:0:1::1"]) {
    statuses.push(await statusFrom(server, address, "POST /v1/auth/guest", {}));
  }
  expect(statuses).toEqual([200, 200, 429, 200]);
});

test("an IPv4 address counts by itself, also in IPv6's notation", () => {
  expect(["::ffff:192.0.2.1", "192.0.2.2", "not:an:address"].map(networkOf)).toEqual([
    "192.0.2.1",
    "192.0.2.2",
    "not:an:address",
  ]);
});
