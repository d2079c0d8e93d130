import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { runCli } from "../../../../test/support/cli.ts";
import { onBothDatabases, scratchFolder } from "../../../../test/support/databases.ts";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { withStaff } from "../../../../test/support/staff.ts";
import { codeOf } from "../../../../test/support/workshop.ts";
import { MINUTE } from "../../../engine/index.ts";
import { WriteThroughCache } from "../../../engine/kernel/writer/cache.ts";
import { defineFeature, query, z } from "../../../index.ts";

const SAVE = "/v1/players/{id}/saves/{slot}";
const content = { features: [] };
const put = (player, data, revision, slot = "main", how) =>
  player.call(`PUT ${SAVE}`, { slot, data, revision }, how);
const read = (player, slot = "main") => player.call(`GET ${SAVE}`, { slot });
const remove = (player, slot, revision) => player.call(`DELETE ${SAVE}`, { slot, revision });

onBothDatabases("saves", (kind) => {
  test("of devices that save at once, one wins and the others are told", async () => {
    const ann = await (await openHall({ kind, content })).join("ann");
    for (const revision of [0, 1]) {
      const devices = [0, 1, 2, 3, 4].map((device) => put(ann, { device }, revision));
      const outcomes = await Promise.allSettled(devices);
      const device = outcomes.findIndex(({ status }) => status === "fulfilled");
      expect(outcomes.filter(({ reason }) => reason?.code === "stale_revision")).toHaveLength(4);
      expect(await read(ann)).toEqual({ data: { device }, revision: revision + 1 });
    }
  });

  test("any JSON comes back as it was sent, also after a restart", async () => {
    const hall = await openHall({ kind, content });
    const ann = await hall.join("ann");
    const values = [null, 0, "", [], { text: '\0 "\\ \ud800 سلام', $set: [1.5, { a: null }] }];
    for (const [at, data] of values.entries()) await put(ann, data, 0, `s${at}`);
    const again = (await hall.restart()).as("ann");
    for (const [at, data] of values.entries()) {
      expect(await read(again, `s${at}`)).toEqual({ data, revision: 1 });
    }
  });
});

test("over HTTP a save is private, bounded, and safe to send twice", async () => {
  const server = await openServer({ content });
  const [{ token, player }, other] = [await server.guest("Ann"), await server.guest("Bob")];
  const path = `/v1/players/${player.id}/saves`;
  const send = (method, body, more) =>
    server.send(`${method} ${path}/main`, { token, body, ...more });
  expect(await send("GET")).toMatchObject({ status: 404, body: { code: "unknown_save" } });

  const first = { data: { level: 3 }, revision: 0 };
  for (let tries = 0; tries < 2; tries++) {
    const { body } = await send("PUT", first, { key: "once" });
    expect(body).toEqual({ result: { revision: 1 }, balances: expect.any(Object), unlocked: [] });
  }
  expect((await send("PUT", { data: 1, revision: 1 }, { key: "once" })).status).toBe(422);
  expect(await send("PUT", first)).toMatchObject({
    status: 409,
    body: { code: "stale_revision", revision: 1 },
  });
  expect(await send("PUT", { data: "é".repeat(33_000), revision: 1 })).toMatchObject({
    status: 413,
    body: { detail: "A save may take 64 KiB at most." },
  });
  for (const body of [{ revision: 1 }, { data: 1 }, { data: 1, revision: -1 }]) {
    expect((await send("PUT", body)).status).toBe(400);
  }
  for (const route of [`GET ${path}`, `GET ${path}/main`, `DELETE ${path}/main`]) {
    expect((await server.send(route, { token: other.token })).status).toBe(403);
  }
  expect((await send("GET")).body).toEqual({ data: { level: 3 }, revision: 1 });
  expect((await server.send(`GET ${path}`, { token })).body.data).toEqual([
    { slot: "main", revision: 1, bytes: 11, savedAt: "2030-03-01T12:00:00.000Z" },
  ]);
});

test("a revision from before a deletion never fits the slot's next save", async () => {
  const ann = await (await openHall({ content })).join("ann");
  await put(ann, "old", 0);
  expect(await codeOf(remove(ann, "main", 7))).toBe("stale_revision");
  await remove(ann, "main", 1);
  expect(await codeOf(remove(ann, "main"))).toBe("unknown_save");
  await put(ann, "new", 0);
  expect(await codeOf(put(ann, "from a device that slept", 1))).toBe("stale_revision");
  expect((await read(ann)).data).toBe("new");
});

test("slots and the amount saved in a minute are limited", async () => {
  const settings = { cloud_saves: { slots: 2, kibPerMinute: 250 } };
  const hall = await openHall({ content: { ...content, settings } });
  const ann = await hall.join("ann");
  for (const slot of ["constructor", "b"]) await put(ann, 1, 0, slot);
  expect(await codeOf(put(ann, 1, 0, "c"))).toBe("too_many_saves");
  await remove(ann, "constructor");

  const large = "x".repeat(60_000);
  for (const revision of [1, 2, 3, 4]) await put(ann, large, revision, "b");
  expect(await codeOf(put(ann, large, 5, "b", { key: "fifth" }))).toBe("rate_limited");
  hall.clock.advance(MINUTE);
  await put(ann, large, 5, "b", { key: "fifth" });
  await put(ann, 1, 0, "c");
});

test("a full realm takes no new slot until one is deleted, and its saves go on", async () => {
  const settings = { cloud_saves: { totalSlots: 2 } };
  const hall = await openHall({ content: { ...content, settings } });
  const [ann, bob] = [await hall.join("ann"), await hall.join("bob")];
  const add = (slots) => Promise.all(slots.map((slot) => codeOf(put(bob, 1, 0, slot))));
  await put(ann, 1, 0);
  expect(await add(["a", "b"])).toEqual(["ok", "too_many_saves"]);
  await put(ann, "a longer one", 1);
  await remove(bob, "a");
  await ann.call("DELETE /v1/players/{id}");
  expect(await add(["b", "c", "d"])).toEqual(["ok", "ok", "too_many_saves"]);
});

test("a save's data is in no reply, event or cache", async () => {
  const views = vi.spyOn(WriteThroughCache.prototype, "viewAt");
  const hall = await openHall({ content });
  const ann = await hall.join("ann");
  await put(ann, "marker", 0, "main", { key: "a" });
  await put(ann, "marker", 1, "main", { key: "b" });
  await read(ann);

  const cache = views.mock.contexts.at(-1);
  views.mockRestore();
  const cached = cache.committedAt("default", cache.sequenceOf("default"));
  expect(cached.get("built_in_cloud_save_slots", "ann")).toBeDefined();
  expect(cached.get("built_in_cloud_save_data", "ann main")).toBeUndefined();
  const [reply] = await hall.engine.store.reader("default").replies(["player:ann a"]);
  expect(JSON.stringify(reply)).not.toContain("marker");
  const download = await new Response(await ann.call("POST /v1/players/{id}/downloads")).json();
  expect(download.events.map(({ type }) => type)).toEqual(["joined"]);
  expect(download.cloud_saves).toEqual([{ slot: "main", revision: 2, data: "marker" }]);
});

test("staff cannot read a save, a backup has it, and a deletion takes it", async () => {
  const [data, restored] = [scratchFolder(), scratchFolder()];
  const { hall, ann, admin } = await withStaff(await openHall({ database: { data }, content }));
  await put(ann, { level: 3 }, 0);
  expect(await codeOf(admin.call(`GET ${SAVE}`, { slot: "main" }, { player: "ann" }))).toBe(
    "forbidden",
  );
  const file = join(scratchFolder(), "backup");
  expect((await runCli(["backup", file, "--data", data])).code).toBe(0);
  expect((await runCli(["restore", file, "--data", restored])).code).toBe(0);
  const copy = await openHall({ database: { data: restored }, content });
  expect((await read(copy.as("ann"))).data).toEqual({ level: 3 });

  await hall.call("DELETE /v1/players/{id}", {}, { player: "ann" });
  for (const kind of ["built_in_cloud_save_data", "built_in_cloud_save_slots"]) {
    expect(await hall.engine.store.reader("default").scan(kind, "", 10)).toEqual([]);
  }
});

test("a program keeps a route of its own for saves", async () => {
  const own = query({
    ...{ name: "read_save", summary: "Mine.", access: "self" },
    route: "GET /v1/players/{id}/saves/{name}",
    input: z.strictObject({ name: z.string() }),
    result: z.object({ name: z.string() }),
    run: (_ctx, input) => input,
  });
  const features = [defineFeature({ id: "saves", operations: [own] })];
  const server = await openServer({ content, features });
  await server.join("ann");
  expect((await server.send("GET /v1/players/ann/saves/a")).body).toEqual({ name: "a" });
});
