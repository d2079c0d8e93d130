import { expect, test } from "vitest";
import { z } from "zod";
import { defineFeature } from "../../../chat/index.ts";
import { DAY, defineDocument } from "../../../engine/index.ts";
import { rawSql } from "../../../../test/support/databases.ts";
import { openServer } from "../../../../test/support/hall.ts";

async function open(options) {
  const server = await openServer(options);
  return {
    server,
    async pass(days) {
      server.clock.advance(days * DAY);
      await server.engine.fireTimers();
    },
    statusOf: async ({ token }) => (await server.send("GET /v1/players/me", { token })).status,
  };
}

test("a guest who only looked around is deleted after 30 days, and leaves no name", async () => {
  const reward = { coins: 50 };
  const welcome = { name: "Welcome", icon: "trophy", on: "joined", reward };
  const { server, pass, statusOf } = await open({ content: { achievements: { welcome } } });
  const guest = await server.guest("Zebulon");
  expect(guest.player.balances.coins).toBe(1050);
  await server.as(guest.player.id).chat(".balance");
  await pass(29);
  expect(await statusOf(guest)).toBe(200);
  await pass(1);
  expect(await statusOf(guest)).toBe(401);
  for (const table of ["documents", "lists", "events", "notices"]) {
    const rows = await rawSql(server.database, `select * from ${table}`);
    expect(JSON.stringify(rows)).not.toMatch(/zebulon/i);
  }
  await server.expectCleanAudit();
  expect(server.errors).toEqual([]);
});

test("an idle guest is deleted where a maker has an event called guest_created", async () => {
  const content = { events: { guest_created: { table: "integer" } } };
  const { server, pass, statusOf } = await open({ content });
  const guest = await server.guest("Zebulon");
  await pass(30);
  expect(await statusOf(guest)).toBe(401);
  expect(server.errors).toEqual([]);
});

test("a guest who did anything, or to whom anything was done, stays", async () => {
  const { server, pass, statusOf } = await open();
  await server.join("bob");
  const own = (route, input) => (player) => player.call(route, input);
  const deeds = {
    hunt: own("POST /v1/players/{id}/hunts"),
    bakery: own("POST /v1/players/{id}/bakery"),
    rename: own("PUT /v1/players/{id}", { name: "Another" }),
    save: own("PUT /v1/players/{id}/account", { username: "ann", password: "a long password" }),
    signOutEverywhere: own("DELETE /v1/players/{id}/tokens"),
    limit: own("PUT /v1/players/{id}/limits/loss", { limit: 100 }),
    noPokes: own("PUT /v1/players/{id}/pokes", { enabled: false }),
    table: own("POST /v1/players/{id}/hokm/tables", { mode: "private" }),
    queue: own("PUT /v1/players/{id}/hokm/queue", { league: "starter" }),
    practice: own("POST /v1/players/{id}/strike/practice", { boss: "golem", role: "dps" }),
    gift: (player) => player.grant(5, "cookies"),
    async giftTakenBack(player) {
      server.clock.advance(1);
      await player.grant(5);
      await player.grant(-5);
    },
    appointed: ({ id }) =>
      server.call("PUT /v1/staff/members/{id}", { role: "admin" }, { player: id }),
  };
  const ids = {};
  for (const [name, act] of Object.entries(deeds)) {
    ids[name] = (await server.guest()).player.id;
    await act(server.as(ids[name]));
  }
  const idle = await server.guest();
  await pass(31);

  const gone = [];
  for (const [name, id] of Object.entries(ids)) {
    if ((await server.send(`GET /v1/players/${id}`)).status !== 200) gone.push(name);
  }
  expect([gone, await statusOf(idle)]).toEqual([[], 401]);
});

test("a longer time, or none, also holds for guests who have joined", async () => {
  const { server, pass, statusOf } = await open();
  const set = (value) =>
    server.call("PUT /v1/staff/settings/{key}", { key: "guests.idleDays", value });
  const first = await server.guest();
  await set(60);
  await pass(59);
  expect(await statusOf(first)).toBe(200);
  const second = await server.guest();
  await pass(1);
  await set(0);
  await pass(100);
  expect([await statusOf(first), await statusOf(second)]).toEqual([401, 200]);
});

test("nobody is deleted where a feature does not say what it holds about players", async () => {
  const documents = [defineDocument({ kind: "save", version: 1, schema: z.string() })];
  const { server, pass, statusOf } = await open({
    features: [defineFeature({ id: "saves", documents })],
  });
  const guest = await server.guest();
  await pass(31);
  expect(await statusOf(guest)).toBe(200);
});
