// The example plugin, packed and installed beside a packed Guildhall in an empty folder.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createClient } from "../../src/sdk/client/index.ts";
import { browserTest, expectAccessible, expectText, openPage } from "../support/browser.ts";
import { rawSql } from "../support/databases.ts";
import { ANN, shown, until } from "../support/discord-bot.ts";
import { channelOf, EVERYDAY_RIGHTS, openDiscord, SERVER, TOKEN } from "../support/discord.ts";
import { API_KEY, send } from "../support/hall.ts";
import { installPacked, unpack } from "../support/packed.ts";
import { startProgram } from "../support/programs.ts";

const cwd = mkdtempSync(join(tmpdir(), "guildhall-dunk-"));
const guide = readFileSync("docs/makers/adding-a-saucer-game.md", "utf8");
const blockOf = (language) => new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms").exec(guide)[1];

const start = (line, env) =>
  startProgram([join(cwd, "node_modules/.bin/guildhall"), ...line.split(" ")], { cwd, env });

async function run(line) {
  const { code, output } = await start(line).ended;
  expect(code, output).toBe(0);
  return output;
}

beforeAll(() => {
  unpack(join(installPacked(cwd), "examples/saucer-game"), cwd);
  writeFileSync(join(cwd, "guildhall.yaml"), blockOf("yaml"));
}, 180_000);
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

function slash(discord, name, options) {
  return discord.interact({
    type: 2,
    guild_id: SERVER,
    channel: { id: channelOf(SERVER), type: 0 },
    member: { ...discord.servers.get(SERVER).admit(ANN), user: ANN, permissions: "0" },
    app_permissions: String(EVERYDAY_RIGHTS),
    data: { id: "1", name, type: 1, options },
  });
}

browserTest("it plays everywhere, and every command knows it", async () => {
  expect(await run("check")).toMatch(/From plugins: dunk\.\n$/);
  // A cold server on a busy machine may be late, and the bot's own tests hold it to three seconds.
  const discord = await openDiscord({ clock: { now: () => Date.parse("2030-03-01") } });
  rmSync(join(cwd, "guildhall-data"), { recursive: true, force: true });
  const server = start("serve --port 0", {
    GUILDHALL_API_KEY: API_KEY,
    DISCORD_TOKEN: TOKEN,
    GUILDHALL_DISCORD_API: discord.api,
  });
  const url = await server.address();
  const staff = createClient({ url, token: API_KEY });
  const grant = (player) =>
    staff.call("POST /v1/players/{id}/grants", { currency: "cookies", amount: 1000 }, { player });
  const statsOf = async (player) =>
    (await staff.call("GET /v1/players/{id}", {}, { player })).stats;
  const { paths } = (await send(url, "GET /openapi.json")).body;
  expect(paths["/v1/players/{id}/dunk"].post.summary).toBe("Plays a round of Dunk.");

  // Not a guest, since the bot closes sign-up whenever it arrives.
  const player = await staff.call("PUT /v1/players/{id}", { name: "Wren" }, { player: "wren" });
  const { token } = await staff.call("POST /v1/players/{id}/tokens", {}, { player: player.id });
  await grant(player.id);
  const page = await openPage({ url }, { token, path: "/saucer/dunk" });
  await page.getByRole("button", { name: /Soak/ }).click();
  await page.getByRole("button", { name: /^Dunk · / }).click();
  await expect.poll(() => page.locator(".saucer-verdict").innerText()).toMatch(/held|crumbled/);
  await expectText(page.locator(".dunk-odds"), "Plunge");
  await expectAccessible(page);
  await page.goto("about:blank");
  expect((await statsOf(player.id)).dunk_rounds).toBe(1);

  const member = `discord:${ANN.id}`;
  await staff.call("PUT /v1/players/{id}", { name: "Ann" }, { player: member });
  await grant(member);
  const command = await until(() => discord.commands.get(SERVER)?.find((c) => c.name === "dunk"));
  const given = Object.entries({ wager: "10", bet: "dip" }).map(([name, value]) => ({
    name,
    value,
    type: command.options.find((option) => option.name === name).type,
  }));
  const exchange = slash(discord, "dunk", given);
  await until(() => exchange.original && /It held|It crumbled/.test(shown(exchange.original)));
  expect([(await statsOf(member)).dunk_rounds, discord.refused]).toEqual([1, []]);

  // The content file's setting holds.
  const plunge = { wager: 501, bet: "plunge" };
  await expect(
    staff.call("POST /v1/players/{id}/dunk", plunge, { player: member }),
  ).rejects.toMatchObject({ code: "table_limit" });
  server.child.kill("SIGTERM");
  expect((await server.ended).code).toBe(0);

  writeFileSync(join(cwd, "next.yaml"), blockOf("yaml").replace("500", "2000"));
  expect(await run("plan next.yaml")).toContain("settings.dunk.mostPlunge: 500 → 2,000");
  expect(await run("simulate --players 40 --days 2")).toBeTruthy();
  expect(readFileSync(join(cwd, "guildhall-simulation.html"), "utf8")).toContain("Dunk, net");

  const database = { data: join(cwd, "guildhall-data") };
  const streaks = () => rawSql(database, "select id from documents where kind = 'dunk_streak'");
  expect(await streaks()).toHaveLength(2);
  await run(`admin delete-for-player ${player.id} --reason asked`);
  expect(await streaks()).toEqual([{ id: member }]);
  expect(await run("audit")).toMatch(/^The audit is clean/m);
  await rawSql(database, `update documents set data = '{}' where kind = 'dunk_streak'`);
  const audit = await start("audit").ended;
  expect(audit).toEqual({ code: 1, output: expect.stringContaining("dunk_streak") });
});

test("a program of one's own runs it too", async () => {
  const folder = join(cwd, "program");
  mkdirSync(folder);
  writeFileSync(join(folder, "serve.mjs"), blockOf("js").replace("4400", "0"));
  const url = await startProgram([process.execPath, "serve.mjs"], { cwd: folder }).address();
  const { token } = await createClient({ url }).call("POST /v1/auth/guest", {});
  const { call } = createClient({ url, token });
  const chat = async (text) => JSON.stringify(await call("POST /v1/players/{id}/chat", { text }));
  await chat(".bakery");
  expect(await chat(".saucer")).toContain("The deeper you dunk");
  expect(await chat(".dunk 10 plunge")).toMatch(/It held|It crumbled/);
});
