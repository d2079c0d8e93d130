import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createClient } from "../../src/sdk/client/index.ts";
import { browserTest, expectAccessible, expectText, openPage } from "../support/browser.ts";
import { runCli, startServer } from "../support/cli.ts";
import { scratchFolder } from "../support/databases.ts";
import { startProgram } from "../support/programs.ts";

test("the guide links to each file of the scaffold, and quotes its command whole", () => {
  const guide = readFileSync("docs/makers/plugins.md", "utf8");
  const quoted = [...guide.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  expect(quoted).toEqual([readFileSync("examples/digging/command.js", "utf8")]);
  const unlinked = readdirSync("examples/digging", { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => name.endsWith(".js") && !guide.includes(`/examples/digging/${name})`));
  expect(unlinked).toEqual([]);
});

browserTest("a new plugin passes its test, is simulated, and plays", async () => {
  const parent = scratchFolder();
  const made = await runCli(["init", "--plugin", "gold-rush"], { cwd: parent });
  expect(made).toMatchObject({ code: 0, stdout: expect.stringContaining("cd gold-rush") });
  const cwd = join(parent, "gold-rush");
  const tested = await startProgram([process.execPath, "--test"], { cwd }).ended;
  expect(tested).toEqual({ code: 0, output: expect.stringContaining("pass 1") });
  const checked = await startProgram([join(cwd, "node_modules/.bin/guildhall"), "check"], { cwd })
    .ended;
  expect(checked.output).toMatch(/From plugins: gold_rush\.\n$/);
  await runCli(["simulate", "--players", "10", "--days", "1", "--out", "run.html"], { cwd });
  expect(readFileSync(join(cwd, "run.html"), "utf8")).toContain("Gold rush");

  const server = await startServer({ cwd });
  const { token } = await createClient(server).call("POST /v1/auth/guest", {});
  const page = await openPage(server, { token });
  await page
    .getByRole("link", { name: /Gold rush/ })
    .first()
    .click();
  await page.getByRole("button", { name: "Dig" }).click();
  await expectText(page.locator("main"), "Holes dug: 1");
  await expectAccessible(page);
});

test.each([
  ["Fishing!", "lower-case letters"],
  ["shop", "Guildhall itself uses"],
])("the name %s is refused, and nothing is written", async (name, reason) => {
  const cwd = scratchFolder();
  const refused = await runCli(["init", "--plugin", name], { cwd });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
  expect(readdirSync(cwd)).toEqual([]);
});
