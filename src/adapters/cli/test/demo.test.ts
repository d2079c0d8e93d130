import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { startServer } from "../../../../test/support/cli.ts";
import { scratchFolder } from "../../../../test/support/databases.ts";
import { API_KEY, send } from "../../../../test/support/hall.ts";

test("the demo is well played, makes a guest rich, and leaves nothing behind", async () => {
  const folder = scratchFolder();
  const env = { GUILDHALL_API_KEY: API_KEY, GUILDHALL_DATA: folder, TMPDIR: folder };
  const demo = await startServer({ env }, ["demo", "--port", "0"]);
  const read = async (path, token) => (await send(demo.url, `GET /v1/${path}`, { token })).body;

  const realm = await read("realm");
  expect(realm.features).toContain("demo");
  for (const board of ["coins", "cookies", "xp", "achievements"]) {
    expect((await read(`leaderboards/${board}`)).data.length, board).toBeGreaterThan(10);
  }
  const { token } = (await send(demo.url, "POST /v1/auth/guest", { token: null })).body;
  await expect.poll(async () => (await read("players/me", token)).balances.cash).toBe(25_000);
  await expect.poll(() => read("players/me/role", token)).toEqual({ role: "owner" });
  expect((await read("sales")).sale).not.toBeNull();
  expect(await read("audit")).toMatchObject({ ok: true, problems: [] });

  expect(await demo.stop("SIGINT")).toMatchObject({ code: 0, stderr: "" });
  expect(readdirSync(folder)).toEqual([]);
}, 240_000);
