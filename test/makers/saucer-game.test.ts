import { resolve } from "node:path";
import { expect, test } from "vitest";
import { createClient } from "../../src/sdk/client/index.ts";
import { runCli } from "../support/cli.ts";
import { scratchFolder } from "../support/databases.ts";
import { startProgram } from "../support/programs.ts";

test("the example Saucer game plays by route and by chat, on the realm's ledger", async () => {
  const cwd = scratchFolder();
  const example = resolve("examples/saucer-game/serve.js");
  const program = startProgram([process.execPath, example], { cwd, env: { PORT: "0" } });
  const url = await program.address();
  const { token, player } = await createClient({ url }).call("POST /v1/auth/guest", {});
  const { call } = createClient({ url, token });
  const chat = async (text) => JSON.stringify(await call("POST /v1/players/{id}/chat", { text }));

  const inData = { cwd, env: { GUILDHALL_DATA: "dunk/guildhall-data" } };
  const made = await runCli(["keys", "create", "test", "--scopes", "grants", "--json"], inData);
  const staff = createClient({ url, token: JSON.parse(made.stdout).key });
  const gift = { currency: "cookies", amount: 100 };
  await staff.call("POST /v1/players/{id}/grants", gift, { player: player.id });
  const { result } = await call("POST /v1/players/{id}/dunk", { wager: 10, bet: "soak" });
  expect(result).toMatchObject({ wager: 10, bet: "soak", payout: result.held ? 40 : 0 });
  expect(await chat(".dunk 10 plunge")).toMatch(/It held|It crumbled/);
  expect(await chat(".saucer")).toContain("The deeper you dunk");
  expect((await call("GET /v1/players/{id}", {})).stats.dunk_rounds).toBe(2);

  program.child.kill("SIGTERM");
  expect((await program.ended).code).toBe(0);
  expect(await runCli(["audit"], inData)).toMatchObject({ code: 0 });
});
