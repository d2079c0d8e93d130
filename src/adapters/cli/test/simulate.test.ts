import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EXAMPLE } from "../../content-file/example.ts";
import { runCli } from "../../../../test/support/cli.ts";
import { scratchFolder } from "../../../../test/support/databases.ts";

const RACES = { name: "Race finished", amount: expect.any(Number) };
const SMALL = ["simulate", "--players", "20", "--days", "2"];

test("simulate compares the example with another file, and writes one report", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "guildhall.yaml"), EXAMPLE);
  writeFileSync(
    join(cwd, "rich.yaml"),
    "features: []\ncurrencies: { gems: { name: G, start: 50 } }",
  );

  const args = [...SMALL, "--compare", "rich.yaml", "--json", "--out", "both.html"];
  const { code, stdout, stderr } = await runCli(args, { cwd });
  expect(code).toBe(0);
  expect(JSON.parse(stdout).runs).toMatchObject([
    { label: "guildhall.yaml", currencies: [{ sources: expect.arrayContaining([RACES]) }] },
    { label: "rich.yaml", currencies: [{ supply: [1000, 1000, 1000] }] },
  ]);
  expect(stderr).toContain("rich.yaml: day 2 of 2");
  expect(readFileSync(join(cwd, "both.html"), "utf8")).toContain("Comparison");
});

test.each([
  [["--days", "1.5"], /--days takes a whole number from 1 to 730/],
  [["--out", "missing/report.html"], /Cannot write missing\/report\.html/],
  [["--compare", "missing.yaml"], /missing\.yaml.*no such file/],
])("simulate refuses %j before it plays", async (args, message) => {
  const { code, stderr } = await runCli([...SMALL, ...args]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toContain("Simulating");
});
