import { existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { runCli, startCli } from "../../../../test/support/cli.ts";
import { rawSql, scratchFolder, stallAt } from "../../../../test/support/databases.ts";
import { openHall } from "../../../../test/support/hall.ts";
import { openStore } from "../../../adapters/store/index.ts";

const SPREADSHEET = resolve("src/admin/import-export/test/samples/spreadsheet.csv");

test("an owner imports a spreadsheet into a new install, moves it, and exports it", async () => {
  const cwd = scratchFolder();
  const run = (...args) => runCli(args, { cwd });
  writeFileSync(join(cwd, "huge.csv"), "");
  truncateSync(join(cwd, "huge.csv"), 201 * 2 ** 20);
  const [stopped, dry, huge] = await Promise.all([
    run("import", SPREADSHEET),
    run("import", SPREADSHEET, "--skip-bad", "--dry-run", "--json"),
    run("import", "huge.csv"),
  ]);
  expect([stopped.code, huge.code, dry.code]).toEqual([2, 2, 0]);
  expect(stopped.stderr).toMatch(/^Line 4: the id “1.23E\+17”[^]*4 rows are bad/);
  expect(huge.stderr).toContain("over 200 MiB");
  expect(JSON.parse(dry.stdout)).toMatchObject({ accounts: 3, total: 1595, rejected: 4 });
  expect(existsSync(join(cwd, "guildhall-data"))).toBe(false);

  expect((await run("import", SPREADSHEET, "--skip-bad")).stdout).toContain(
    "3 accounts, 1,595 cookies",
  );
  expect((await run("backup", "hall.backup")).code).toBe(0);
  expect((await run("restore", "hall.backup", "--data", "new")).code).toBe(0);
  await run("export", "--data", "new", "--currency", "cookies", "-o", "out.csv");
  expect(readFileSync(join(cwd, "out.csv"), "utf8")).toContain(
    "discord:910000000000000006,شبنم,45\n",
  );
});

test("an import that is killed is finished by the next start, and credits each row once", async () => {
  const [data, count] = [scratchFolder(), 5000];
  const file = join(data, "many.csv");
  const rows = Array.from(
    { length: count },
    (_, n) => `${900000000000000001n + BigInt(n)},${n + 1}`,
  );
  writeFileSync(file, `id,balance\n${rows.join("\n")}`);
  const credits = async () =>
    (
      await rawSql(
        { data },
        `select count(*) as rows, count(distinct target) as players, sum(amount) as total
         from entries where reason like 'import:%'`,
      )
    )[0];

  await (await openStore({ data })).close();
  const release = await stallAt({ data }, "insert", `new.amount = ${count}`);
  const first = startCli(["import", file, "--data", data]);
  first.child.stderr.on(
    "data",
    () => /of 5,000 accounts/.test(first.output.stderr) && first.stop(),
  );
  await first.ended;
  await release();
  expect((await credits()).rows).toSatisfy((done) => done > 0 && done < count);

  // Both take the job up at once.
  const [hall, second] = await Promise.all([
    openHall({ database: { data } }),
    runCli(["import", file, "--data", data]),
  ]);
  expect(second.code).toBe(0);
  expect(await credits()).toEqual({
    rows: count,
    players: count,
    total: (count * (count + 1)) / 2,
  });
  await hall.expectCleanAudit();
});

test("an owner imports levels, and takes them back", async () => {
  const cwd = scratchFolder();
  const run = async (...args) => (await runCli(args, { cwd })).stdout;
  const file = resolve("src/admin/import-export/test/samples/lurkr.json");
  const said = await run("import", file, "--xp");
  expect(said).toMatch(/^Imported 2 accounts, 124,300 XP[^]*2 members get more XP/);
  const [, id] = /reverse (\w+)/.exec(said);
  expect(await run("imports", "reverse", id)).toContain("Took back 273,050 XP.");
});
