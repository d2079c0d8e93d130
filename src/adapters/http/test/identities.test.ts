import { expect, test } from "vitest";
import { DAY } from "../../../index.ts";
import { createKey, setSignUp } from "../index.ts";
import { onBothDatabases, rawSql } from "../../../../test/support/databases.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { openSteam } from "../../../../test/support/sign-in-providers.ts";
import { codeOf, tally, times } from "../../../../test/support/workshop.ts";

const [PHONE, TABLET] = ["the secret of a phone", "the secret of a tablet"];
const [LINK, LIST, UNLINK] = ["POST", "GET", "DELETE"].map(
  (m) => `${m} /v1/players/{id}/identities`,
);
const SAVE = "PUT /v1/players/{id}/account";
const STEAM_ID = "76561197960287930";
const password = "correct horse";

async function open(options = {}) {
  const steam = await openSteam();
  const server = await openServer({ ...options, server: { ...steam.options, ...options.server } });
  const enter = async (kind, input) => {
    const { token, player } = await server.client(null).call(`POST /v1/auth/${kind}`, input);
    return { ...player, token, call: server.client(token).call };
  };
  const ticket = () => ({ ticket: steam.ticketOf(STEAM_ID) });
  return {
    server,
    steam,
    enter,
    ticket,
    device: (device, name) => enter("device", { device, name }),
  };
}

const providersOf = async (player) => (await player.call(LIST, {})).data.map((it) => it.provider);

onBothDatabases("device sign-in", (kind) => {
  test("first sign-ins at once make one player, and the secret is stored nowhere", async () => {
    const { server, device } = await open({ kind });
    const all = await times(8, () => device(PHONE, "Ann"));
    expect(new Set(all.map(({ id }) => id)).size).toBe(1);
    expect(await device(PHONE, "Another")).toMatchObject({ id: all[0].id, name: "Ann" });
    expect(
      (await server.call("GET /v1/leaderboards/{board}", { board: "coins" })).data,
    ).toHaveLength(1);
    await all[0].call(LINK, { device: TABLET });

    const tables = ["documents", "lists", "replies", "events", "notices", "install"];
    const rows = await Promise.all(
      tables.map((it) => rawSql(server.database, `select * from ${it}`)),
    );
    expect(JSON.stringify(rows)).not.toContain("the secret of");
    await server.expectCleanAudit();
  });
});

test("a short secret, and one sign-in too many from an address, are refused", async () => {
  const { server } = await open({ server: { signInRate: 2 } });
  const send = (device) => server.send("POST /v1/auth/device", { body: { device }, token: null });
  expect(await send("x".repeat(15))).toMatchObject({ status: 400, body: { field: "device" } });
  expect((await send("x".repeat(16))).status).toBe(200);
  expect((await send("y".repeat(16))).status).toBe(429);
});

test("closed sign-up lets known devices in, and providers only if staff say so", async () => {
  const { server, device, enter, ticket } = await open();
  const ann = await device(PHONE);
  await server.call(setSignUp, { open: false });
  expect((await device(PHONE)).id).toBe(ann.id);
  expect(await codeOf(enter("steam", ticket()))).toBe("sign_up_closed");
  await server.call("PUT /v1/staff/settings/{key}", { key: "sign_up.providers", value: true });
  await expect.poll(() => codeOf(enter("steam", ticket()))).toBe("ok");
  expect(await codeOf(device(TABLET))).toBe("sign_up_closed");
});

test("device and Steam players meet the guards on new guests", async () => {
  const { server, device, enter, ticket } = await open();
  await server.join("bob");
  for (const { id, call } of [await device(PHONE), await enter("steam", ticket())]) {
    const cookies = { currency: "cookies", amount: 100 };
    await server.call("POST /v1/players/{id}/grants", cookies, { player: id });
    const gift = call("POST /v1/players/{id}/transfers", { ...cookies, to: "bob" });
    expect(await codeOf(gift)).toBe("too_new");
  }
});

test("nobody who has an identity is cleared as an idle guest", async () => {
  const { server, device, enter, ticket } = await open();
  const players = [await device(PHONE), await enter("steam", ticket()), await enter("guest", {})];
  await players[2].call(LINK, { device: TABLET });
  const idle = await server.guest();
  server.clock.advance(31 * DAY);
  await server.engine.fireTimers();
  const statusOf = async ({ id }) => (await server.send(`GET /v1/players/${id}`)).status;
  expect(await Promise.all([...players, idle.player].map(statusOf))).toEqual([200, 200, 200, 404]);
});

test("a linked identity reaches the same player, and someone else's is refused", async () => {
  const { device, enter, ticket } = await open();
  const [ann, bob] = [await device(PHONE), await device(TABLET)];
  const account = () => ann.call("GET /v1/players/{id}/account", {});
  expect((await account()).saved).toBe(false);
  await times(2, () => ann.call(LINK, ticket()));
  expect((await enter("steam", ticket())).id).toBe(ann.id);
  expect((await account()).saved).toBe(true);

  expect(await codeOf(bob.call(LINK, ticket()))).toBe("identity_taken");
  expect(await codeOf(bob.call(LINK, { device: PHONE }))).toBe("identity_taken");
  expect(await codeOf(bob.call(LINK, { device: PHONE, ...ticket() }))).toBe("invalid_identity");
  expect(await codeOf(bob.call(LIST, {}, { player: ann.id }))).toBe("forbidden");
  expect([await providersOf(ann), await providersOf(bob)]).toEqual([
    ["device", "steam"],
    ["device"],
  ]);

  await times(2, () => ann.call(UNLINK, { provider: "steam" }));
  expect((await account()).saved).toBe(false);
  const claims = await Promise.all([ann, bob].map(({ call }) => codeOf(call(LINK, ticket()))));
  expect(tally(claims)).toEqual({ ok: 1, identity_taken: 1 });
});

test("the last way to sign in stays, even when two are unlinked at once", async () => {
  const ann = await (await open()).device(PHONE);
  const { data } = await ann.call(LINK, { device: TABLET });
  expect(await codeOf(ann.call(UNLINK, { provider: "device" }))).toBe("invalid_identity_choice");
  const unlink = ({ id, provider }) => codeOf(ann.call(UNLINK, { provider, identity: id }));
  expect(tally(await Promise.all(data.map(unlink)))).toEqual({ ok: 1, last_identity: 1 });
  const links = await times(10, (n) => codeOf(ann.call(LINK, { device: `a spare device, ${n}` })));
  expect(tally(links)).toEqual({ ok: 9, too_many_identities: 1 });
});

test("the password is one of the ways, and only someone who knows it can remove it", async () => {
  const { device, enter } = await open();
  const ann = await device(PHONE);
  await ann.call(SAVE, { username: "ann", password });
  expect(await providersOf(ann)).toEqual(["password", "device"]);
  const remove = (currentPassword) => ann.call(UNLINK, { provider: "password", currentPassword });
  expect(await codeOf(remove())).toBe("wrong_password");
  await remove(password);
  expect(await codeOf(enter("password", { username: "ann", password }))).toBe("wrong_credentials");

  await ann.call(SAVE, { username: "ann", password });
  const guesses = await times(10, () => codeOf(remove("a guess")));
  expect(tally(guesses)).toEqual({ wrong_password: 9, rate_limited: 1 });
});

test("a secret that nobody has makes no player when the game says so", async () => {
  const { device, enter } = await open();
  const find = () => enter("device", { device: PHONE, create: false });
  expect(await codeOf(find())).toBe("unknown_identity");
  expect((await device(PHONE)).id).toBe((await find()).id);
});

test("a new password pauses every identity, until its owner resumes or unlinks it", async () => {
  const { server, steam, device, enter, ticket } = await open();
  const before = await device(PHONE);
  const { recoveryCode } = await before.call(SAVE, { username: "ann", password });
  await before.call(LINK, { device: TABLET });

  // This link is checked by Steam only after its token has been ended.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  steam.intercept = () => held;
  const late = codeOf(before.call(LINK, ticket()));
  await expect.poll(() => steam.requests.length).toBe(1);
  const ann = await enter("recovery", { username: "ann", recoveryCode, password });
  release();
  expect(await late).toBe("unauthorized");

  const entries = () => Promise.all([PHONE, TABLET].map((secret) => codeOf(device(secret))));
  expect(await entries()).toEqual(["credential_rejected", "credential_rejected"]);
  const [own, phone] = (await ann.call(LIST, {})).data;
  expect([own, phone]).toMatchObject([{ removable: false }, { paused: true, removable: true }]);
  expect(await codeOf(ann.call(LINK, { identity: "nobody's" }))).toBe("unknown_identity");
  await ann.call(LINK, { identity: phone.id });
  expect(await entries()).toEqual(["ok", "credential_rejected"]);

  const change = { username: "ann", password: "another horse", currentPassword: password };
  const { token } = await ann.call(SAVE, change);
  await server.client(token).call(LINK, { device: TABLET });
  expect(await entries()).toEqual(["credential_rejected", "ok"]);
});

test("saving an account replaces a guest's made-up name, and not a chosen one", async () => {
  const server = await openServer();
  const nameAfter = async ({ token }, username) =>
    (await server.client(token).call(SAVE, { username, password })).player.name;
  const persian = await server.client(null, { locale: "fa" }).call("POST /v1/auth/guest", {});
  expect(await nameAfter(await server.guest(), "Alice")).toBe("Alice");
  expect(await nameAfter(persian, "Shirin")).toBe("Shirin");
  expect(await nameAfter(await server.guest("Agent 7226"), "bob")).toBe("Agent 7226");
});

test("a device that a limited key links gets no staff rights", async () => {
  const { server, device } = await open();
  const ann = await device(PHONE);
  const details = { realm: "default", name: "game", createdAt: 0, scopes: ["players"] };
  const { secret } = await createKey(server.engine.store.install, details);
  const link = (device) => server.client(secret).call(LINK, { device }, { player: ann.id });
  await link(TABLET);
  await server.call("PUT /v1/staff/members/{id}", { role: "admin" }, { player: ann.id });
  const readLog = async (secret) => codeOf((await device(secret)).call("GET /v1/staff/log", {}));
  expect([await readLog(PHONE), await readLog(TABLET)]).toEqual(["ok", "forbidden"]);
  expect(await codeOf(link("the secret of a laptop"))).not.toBe("ok");
});

test("identities are downloaded and deleted, and deleting lifts no freeze", async () => {
  const { server, device, enter, ticket } = await open();
  const ann = await device(PHONE);
  await ann.call(LINK, ticket());
  const download = JSON.stringify(await ann.call("POST /v1/players/{id}/downloads", {}));
  expect(download).toContain(`{"provider":"steam","subject":"${STEAM_ID}"`);
  await ann.call("DELETE /v1/players/{id}", {});
  const left = "select * from documents where kind like 'built_in_sign_in_identit%'";
  expect(await rawSql(server.database, left)).toEqual([]);

  const anew = await enter("steam", ticket());
  expect(anew.id).not.toBe(ann.id);
  await anew.call(LINK, { device: PHONE });
  const freeze = { frozen: true, reason: "cheating" };
  await server.call("PUT /v1/staff/players/{id}/frozen", freeze, { player: anew.id });
  expect(await codeOf(anew.call(UNLINK, { provider: "steam" }))).toBe("frozen");
  await anew.call("DELETE /v1/players/{id}", {});
  expect(await enter("steam", ticket())).toMatchObject({ id: anew.id, frozen: true });
  expect(await providersOf(await device(PHONE))).toEqual(["steam", "device"]);
});
