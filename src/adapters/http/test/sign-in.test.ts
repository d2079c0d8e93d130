import { expect, test } from "vitest";
import { DAY } from "../../../index.ts";
import { createKey, revokeKey } from "../index.ts";
import { codeOf, tally, times } from "../../../../test/support/workshop.ts";
import { rawSql } from "../../../../test/support/databases.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { openSocket } from "../../../../test/support/sockets.ts";

const password = "correct horse";
const SAVE = "PUT /v1/players/{id}/account";
const works = async (server, token) =>
  (await server.send("GET /v1/players/me", { token })).status === 200;
const signIn = (server, input) => server.client(null).call("POST /v1/auth/password", input);

async function withAccount() {
  const server = await openServer();
  const guest = await server.guest("Ann");
  const saved = await server.client(guest.token).call(SAVE, { username: "Ann کی", password });
  return { server, guest, saved };
}

test("a guest saves an account and signs in elsewhere, however the name is typed", async () => {
  const { server, guest, saved } = await withAccount();
  const elsewhere = await signIn(server, { username: " ANN  كي ", password });
  expect(elsewhere.player.id).toBe(guest.player.id);
  expect(await works(server, guest.token)).toBe(true);
  expect(await codeOf(signIn(server, { username: "Ann کی", password: "wrong" }))).toBe(
    "wrong_credentials",
  );
  expect(await codeOf(signIn(server, { username: "nobody", password }))).toBe("wrong_credentials");

  const stored = JSON.stringify(
    await Promise.all(
      ["documents", "replies"].map((table) => rawSql(server.database, `select * from ${table}`)),
    ),
  );
  for (const secret of [password, saved.recoveryCode, saved.token])
    expect(stored).not.toContain(secret);
});

test("of two who save one username together, one gets it", async () => {
  const server = await openServer();
  const codes = await times(2, async () =>
    codeOf(server.client((await server.guest()).token).call(SAVE, { username: "ann", password })),
  );
  expect(tally(codes)).toEqual({ ok: 1, username_taken: 1 });
});

test("changing a password needs the old one, and ends other tokens", async () => {
  const { server, saved } = await withAccount();
  const change = (currentPassword) =>
    server
      .client(saved.token)
      .call(SAVE, { username: "anna", password: "a new password", currentPassword });
  expect(await codeOf(change(undefined))).toBe("wrong_password");
  const changed = await change(password);
  expect([await works(server, saved.token), await works(server, changed.token)]).toEqual([
    false,
    true,
  ]);
  expect(await codeOf(signIn(server, { username: "Ann کی", password: "a new password" }))).toBe(
    "wrong_credentials",
  );
});

test("a recovery code works once, as it is copied from paper", async () => {
  const { server, saved } = await withAccount();
  const recoveryCode = saved.recoveryCode.toLowerCase().replaceAll("-", " ").replaceAll("0", "O");
  const recover = () =>
    server.client(null).call("POST /v1/auth/recovery", {
      username: "ann کی",
      recoveryCode,
      password: "a new password",
    });
  const recovered = await recover();
  expect([await works(server, saved.token), await works(server, recovered.token)]).toEqual([
    false,
    true,
  ]);
  expect(await codeOf(recover())).toBe("wrong_recovery_code");
});

test("signing out everywhere ends old tokens and closes their sockets", async () => {
  const server = await openServer();
  const { token } = await server.guest();
  const socket = await openSocket(server.url, { token });
  const fresh = await server.client(token).call("DELETE /v1/players/{id}/tokens", {});
  expect([
    await socket.closed,
    await works(server, token),
    await works(server, fresh.token),
  ]).toEqual([4401, false, true]);
});

test("signing out everywhere gives a lasting token only to a guest", async () => {
  const server = await openServer();
  await server.join("bob");
  const issued = await server.send("POST /v1/players/bob/tokens");
  const renew = ({ token }) => server.client(token).call("DELETE /v1/players/{id}/tokens", {});
  const [guest, bob] = [await renew(await server.guest()), await renew(issued.body)];
  expect(await works(server, bob.token)).toBe(true);
  server.clock.advance(91 * DAY);
  expect([await works(server, guest.token), await works(server, bob.token)]).toEqual([true, false]);
});

test("a guest's token lasts and a saved account's expires, and neither opens another install", async () => {
  const { server, guest, saved } = await withAccount();
  expect(await works(server, saved.token)).toBe(true);
  server.clock.advance(91 * DAY);
  expect([await works(server, guest.token), await works(server, saved.token)]).toEqual([
    true,
    false,
  ]);
  expect(await works(await openServer(), guest.token)).toBe(false);
});

test("a stored key reaches only its realm, is kept as a hash, and ends when revoked", async () => {
  const server = await openServer();
  const { install } = server.engine.store;
  await server.engine.openRealm("other");
  await server.join("ann");
  const { id, secret: token } = await createKey(install, {
    realm: "other",
    name: "test",
    createdAt: 0,
  });
  const status = async () =>
    (await server.send("GET /v1/players/ann?realm=default", { token })).status;

  expect(await status()).toBe(404);
  expect(JSON.stringify(await rawSql(server.database, "select * from install"))).not.toContain(
    token,
  );
  await revokeKey(install, id, 1);
  expect(await status()).toBe(401);
});
