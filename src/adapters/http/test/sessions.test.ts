import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { SignJWT } from "jose";
import { expect, test } from "vitest";
import { createKey } from "../index.ts";
import { isInForce, withSignedOut } from "../sign-in/revocation.ts";
import { codeOf, tally, times } from "../../../../test/support/workshop.ts";
import { rawSql } from "../../../../test/support/databases.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { openSocket } from "../../../../test/support/sockets.ts";

const SAVE = "PUT /v1/players/{id}/account";
const EVERYWHERE = "DELETE /v1/players/{id}/tokens";
const login = { username: "ann", password: "correct horse" };

async function open(options) {
  const server = await openServer(options);
  const statusOf = async (route, token) => (await server.send(route, { token })).status;
  return {
    ...server,
    ask: (token, route, input = {}, key = undefined) =>
      server.client(token, { retries: 0 }).call(route, input, { key }),
    statuses: (...tokens) =>
      Promise.all(tokens.map((each) => statusOf("GET /v1/players/me", each))),
    asStaff: (token) => statusOf("GET /v1/staff/members", token),
    issue: async (player) => (await server.send(`POST /v1/players/${player}/tokens`)).body.token,
    signOut: (token) => server.client(null).call("POST /v1/auth/sign-out", { token }),
  };
}

test("signing out ends that token and its socket, and no other", async () => {
  const server = await open();
  const ann = await server.join("ann");
  const [here, there] = [await server.issue("ann"), await server.issue("ann")];
  const [ending, staying] = await Promise.all(
    [here, there].map((token) => openSocket(server.url, { token })),
  );
  await server.signOut(here);
  expect(await ending.closed).toBe(4401);
  expect(await server.statuses(here, there)).toEqual([401, 200]);
  await ann.grant(1);
  await expect.poll(() => staying.heard.map(({ type }) => type)).toContain("balances");
  expect([await server.signOut(here), await server.signOut("no token")]).toEqual([{}, {}]);
});

test("a token with no id of its own is signed out, however its signature is spelt", async () => {
  const server = await open();
  const { player } = await server.guest();
  const secret = Buffer.from(await server.engine.store.install.get("secret:tokens"), "base64url");
  const token = await new SignJWT({ sub: player.id, realm: "default", epoch: 0 })
    .setProtectedHeader({ alg: "HS256" })
    .sign(secret);
  const respelt = token.slice(0, -1) + String.fromCharCode(token.charCodeAt(token.length - 1) + 1);
  expect(await server.statuses(token)).toEqual([200]);
  await server.signOut(token);
  expect(await server.statuses(token, respelt)).toEqual([401, 401]);
});

test("any number of sign-outs stay in force in a short list, and spare a guest's token", () => {
  const expiries = fc.array(fc.integer({ min: 1, max: 300 }), { maxLength: 150, size: "max" });
  const property = fc.property(expiries, (all) => {
    const tokens = all.map((exp, place) => ({ id: String(place), epoch: 0, exp }));
    const after = tokens.reduce(
      (state, token) => (isInForce(token, state) ? withSignedOut(state, token, 0) : state),
      { epoch: 0 },
    );
    expect(tokens.filter((token) => isInForce(token, after))).toEqual([]);
    expect(after.ended?.length ?? 0).toBeLessThanOrEqual(50);
    expect(isInForce({ id: "guest", epoch: 0 }, after)).toBe(true);
    expect(isInForce({ id: "newer", epoch: 0, exp: 301 }, after)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test("signing out everywhere is repeated only with both its token and its key", async () => {
  const server = await open();
  const { token, player } = await server.guest();
  const other = await server.issue(player.id);
  const key = randomUUID();
  const replies = await times(2, () => server.ask(token, EVERYWHERE, {}, key));
  replies.push(await server.ask(token, EVERYWHERE, {}, key));
  expect(await server.statuses(token, ...replies.map((each) => each.token))).toEqual([
    401, 200, 200, 200,
  ]);

  const strangers = [
    server.ask(token, EVERYWHERE),
    server.ask(other, EVERYWHERE, {}, key),
    server.ask(token, "POST /v1/players/{id}/hunts", {}, key),
  ];
  expect(tally(await Promise.all(strangers.map(codeOf)))).toEqual({ unauthorized: 3 });

  const { token: last } = replies[0];
  await server.ask(last, EVERYWHERE, {}, "short");
  expect(await codeOf(server.ask(last, EVERYWHERE, {}, "short"))).toBe("unauthorized");
  expect(await codeOf(server.ask(token, EVERYWHERE, {}, key))).toBe("unauthorized");
});

test("of many who sign out everywhere at once, whoever is answered has a token that works", async () => {
  const server = await open();
  const { token } = await server.guest();
  const replies = await times(8, () => server.ask(token, EVERYWHERE).catch(() => undefined));
  expect(await server.statuses(...replies.flatMap((reply) => reply?.token ?? []))).toEqual([200]);
});

test("a repeat of saving, changing or recovering a password gets the same code", async () => {
  const server = await open();
  const keys = [];
  async function thrice(token, route, input) {
    const key = randomUUID();
    keys.push(key);
    const replies = await times(2, () => server.ask(token, route, input, key));
    replies.push(await server.ask(token, route, input, key));
    expect(new Set(replies.map(({ recoveryCode }) => recoveryCode)).size).toBe(1);
    expect(await server.statuses(...replies.map((each) => each.token))).toEqual([200, 200, 200]);
    return replies[2];
  }
  const saved = await thrice((await server.guest()).token, SAVE, login);
  const change = { ...login, currentPassword: login.password, password: "second password" };
  const { recoveryCode } = await thrice(saved.token, SAVE, change);
  const recovery = { ...login, recoveryCode };
  await thrice(null, "POST /v1/auth/recovery", recovery);

  const guess = { ...recovery, password: "not the one" };
  expect(await codeOf(server.ask(null, "POST /v1/auth/recovery", guess, keys[2]))).toBe(
    "wrong_recovery_code",
  );
  const stored = JSON.stringify(await rawSql(server.database, "select * from documents"));
  for (const key of keys) expect(stored).not.toContain(key);
});

test("two guests who send one idempotency key are two players", async () => {
  const server = await open();
  const key = randomUUID();
  const [one, two] = await times(2, () => server.ask(null, "POST /v1/auth/guest", {}, key));
  expect(one.player.id).not.toBe(two.player.id);
});

test("a used link answers only a repeat, and not after signing out everywhere", async () => {
  const server = await open();
  await server.join("ann");
  const code = new URL((await server.send("POST /v1/players/ann/links")).body.url).hash.slice(1);
  const use = (key) => server.ask(null, "POST /v1/auth/link", { code }, key);
  const key = randomUUID();
  await use(key);
  const { token } = await use(key);
  expect(await codeOf(use(undefined))).toBe("link_expired");
  await server.ask(token, EVERYWHERE);
  expect(await codeOf(use(key))).toBe("link_expired");
});

test("a deleted player's token is refused with the cause", async () => {
  const server = await open();
  const { token } = await server.guest();
  await server.ask(token, "DELETE /v1/players/{id}");
  expect(await server.send("GET /v1/players/me", { token })).toMatchObject({
    status: 401,
    body: { code: "unauthorized", cause: "deleted" },
  });
});

test("nothing that a scoped key obtained has staff rights when its player is appointed", async () => {
  const server = await open();
  await server.join("ann");
  const details = { realm: "default", name: "game", scopes: ["players"], createdAt: 0 };
  const { secret } = await createKey(server.engine.store.install, details);
  const byKey = (route, input = {}) => server.client(secret).call(route, input, { player: "ann" });
  const saved = await byKey(SAVE, login);
  const issued = await byKey("POST /v1/players/{id}/tokens");
  const code = new URL((await byKey("POST /v1/players/{id}/links")).url).hash.slice(1);
  await server.call("PUT /v1/staff/members/{id}", { role: "owner" }, { player: "ann" });

  const signIn = () => server.ask(null, "POST /v1/auth/password", login);
  async function expectNoRights({ token }) {
    expect([await server.statuses(token), await server.asStaff(token)]).toEqual([[200], 403]);
    return token;
  }
  await expectNoRights(saved);
  await expectNoRights(issued);
  await expectNoRights(await server.ask(null, "POST /v1/auth/link", { code }));
  await expectNoRights(await signIn());
  const recovery = { ...login, recoveryCode: saved.recoveryCode };
  let token = await expectNoRights(await server.ask(null, "POST /v1/auth/recovery", recovery));
  token = await expectNoRights(await server.ask(token, EVERYWHERE));
  await expectNoRights(await server.ask(token, SAVE, login));
  await expectNoRights(await signIn());

  await server.ask(await server.issue("ann"), SAVE, login);
  expect(await server.asStaff((await signIn()).token)).toBe(200);
});
