import { readFileSync } from "node:fs";
import { request } from "node:http";
import { expect, test } from "vitest";
import { MINUTE, STAFF_LOG, staffLog } from "../../../engine/index.ts";
import { API_KEY, openServer } from "../../../../test/support/hall.ts";

const SPREADSHEET = readFileSync("src/admin/import-export/test/samples/spreadsheet.csv");

async function logOf({ engine }) {
  const reader = engine.store.reader("default");
  const rows = await reader.list(STAFF_LOG, undefined, 10);
  const stored = await reader.load(rows.map(({ id }) => ({ kind: staffLog.kind, id })));
  return stored.map(({ data }) => JSON.parse(data)).sort((a, b) => a.id - b.id);
}

test("staff check an upload, import it, download the result and take it back", async () => {
  const server = await openServer();
  const { call } = server.client();
  const check = (file, more) => call("POST /v1/staff/import-checks", { file, ...more });
  const bring = (more) => call("POST /v1/staff/imports", { file: SPREADSHEET, ...more });
  async function settled() {
    server.clock.advance(MINUTE);
    await server.engine.fireTimers();
    return (await call("GET /v1/staff/imports", {})).data;
  }

  const odd = Buffer.from("who,gold,safe\n900000000000000001,5,7\n");
  expect(await check(odd)).toMatchObject({
    names: ["who", "gold", "safe"],
    refusal: { code: "invalid_import_column" },
  });
  expect((await check(odd, { idColumn: "who", balanceColumn: "gold+safe" })).reading.total).toBe(
    12,
  );
  expect((await check(SPREADSHEET)).reading.bad.map(({ line }) => line)).toEqual([4, 5, 6, 7]);
  await expect(bring()).rejects.toMatchObject({ status: 400, code: "invalid_import_rows" });
  expect(await settled()).toEqual([]);

  const { id } = await bring({ badRows: "skip", reason: "Moving in" });
  expect(await settled()).toMatchObject([{ id, status: "imported", done: 3, total: 1595 }]);
  expect((await bring({ badRows: "skip" })).repeated).toBe(true);

  const wanted = { what: "balances", currency: "cookies" };
  const { path } = (await call("POST /v1/staff/exports", wanted)).result;
  const saved = Buffer.from(await (await fetch(server.url + path)).arrayBuffer());
  expect(saved.toString()).toMatch(/^\ufeffid,name,cookies\n[^]*0006,شبنم,45\n/);
  expect((await check(saved)).repeated).toBe(true);

  await call("POST /v1/staff/imports/{import}/reversal", { import: id });
  expect(await settled()).toMatchObject([{ status: "reversed", unrecovered: 0 }]);
  expect((await fetch(server.url + path)).status).toBe(404);
  expect(await logOf(server)).toMatchObject([
    { command: "accept_import", reason: "Moving in", input: { id, accounts: 3 } },
    { command: "export", input: wanted },
    { command: "reverse_import", input: { id } },
  ]);
  await server.expectCleanAudit();
  expect(server.errors).toEqual([]);
});

test("a file that is too large, or a player's, is refused before it is sent", async () => {
  const server = await openServer();
  const statusOf = (token, size) =>
    new Promise((resolve, reject) => {
      const headers = { authorization: `Bearer ${token}`, "content-length": size };
      const asking = request(`${server.url}/v1/staff/imports`, { method: "POST", headers });
      asking.on("error", reject).on("response", ({ statusCode }) => {
        resolve(statusCode);
        asking.destroy();
      });
      asking.flushHeaders();
    });
  expect(await statusOf(API_KEY, 200 * 2 ** 20 + 1)).toBe(413);
  expect(await statusOf((await server.guest("Ann")).token, 1000)).toBe(403);
});

test("a download that is given up lets go of the database, and is no fault", async () => {
  const server = await openServer();
  const { path } = (await server.call("POST /v1/staff/exports", { what: "ledger" })).result;
  const { store } = server.engine;
  const { snapshot } = store;
  let holding;
  store.snapshot = (...args) => (holding = snapshot(...args));
  const [, ticket] = /(\w+)\?/.exec(path);
  const stream = await server.call("GET /v1/exports/{ticket}", { ticket });
  await stream.getReader().cancel("gone");
  await expect.poll(() => holding !== undefined).toBe(true);
  await expect(holding).rejects.toBe("gone");
  expect(server.errors).toEqual([]);
});
