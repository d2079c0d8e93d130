import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { race, RACING, times } from "../../../../test/support/workshop.ts";
import { envOf, runCli, startCli, startServer } from "../../../../test/support/cli.ts";
import { rawSql, scratchFolder, stallAt } from "../../../../test/support/databases.ts";
import { API_KEY, openHall, send } from "../../../../test/support/hall.ts";

test("init writes a game that serve runs, until the file has a mistake", async () => {
  const cwd = scratchFolder();
  const options = { cwd, env: { GUILDHALL_API_KEY: API_KEY } };
  expect((await runCli(["init"], options)).code).toBe(0);
  expect(existsSync(join(cwd, "guildhall.schema.json"))).toBe(true);

  const { url, stop } = await startServer(options);
  await send(url, "PUT /v1/players/ann", { body: { name: "Ann" } });
  const body = { type: "race_finished", data: { place: 1, seconds: 59 } };
  expect((await send(url, "POST /v1/players/ann/events", { body })).body).toEqual({
    result: {},
    balances: { gems: 25 },
    unlocked: ["under_a_minute"],
  });
  await stop("SIGTERM");

  const file = join(cwd, "guildhall.yaml");
  const lines = readFileSync(file, "utf8").split("\n");
  const line = lines.indexOf("leaderboards:") + 2;
  writeFileSync(file, lines.toSpliced(line - 1, 0, "  busiest: { stat: race_won }").join("\n"));
  const [checked, served] = await Promise.all([
    runCli(["check", "--json"], options),
    runCli(["serve", "--port", "0"], options),
  ]);
  expect([checked.code, JSON.parse(checked.stdout)]).toMatchObject([2, { mistakes: [{ line }] }]);
  expect(served).toMatchObject({
    code: 2,
    stderr: `guildhall.yaml:${line}: leaderboards.busiest.stat: there is no stat "race_won"; did you mean "races_won"?\n`,
  });
});

test("apply, killed halfway beside live traffic and run again, pays each player once", async () => {
  const PLAYERS = 3000;
  const game = { features: [], currencies: { gems: { name: "Gems" } }, ...RACING };
  const hall = await openHall({ content: game });
  // With its clock standing still, this process never takes the job for abandoned.
  hall.clock.set(new Date().toISOString());
  await times(PLAYERS, (n) => hall.join(`p${n}`));
  await times(PLAYERS, (n) => race(hall, `p${n}`, { place: 2 + (n % 3) }));

  const file = join(scratchFolder(), "game.json");
  const podiums = { on: "race_finished", where: { place: { atMost: 3 } }, fold: "count" };
  const medal = { name: "Medal", stat: "podiums", goal: 1, reward: { gems: 9 } };
  const stats = { ...game.stats, podiums, races: { on: "race_finished", fold: "count" } };
  writeFileSync(file, JSON.stringify({ ...game, stats, achievements: { medal } }));
  const env = { ...envOf(hall.database), GUILDHALL_CONTENT: file };
  const [plan] = JSON.parse((await runCli(["plan", "--json"], { env })).stdout).realms;
  expect(plan.unlocks).toEqual([{ id: "medal", players: 2000, mints: { gems: 18_000 } }]);

  const SUMS = `select count(*) as entries, count(distinct target) as players, sum(amount) as gems
    from entries where reason = 'achievement:medal'`;
  const paid = async () => (await rawSql(hall.database, SUMS))[0];
  let races = 1;
  const raceUntil = async (isOver) => {
    for (; !(await isOver()); races++) await race(hall, "p0", { place: 9 }).then(() => sleep(3));
  };
  const isLast = "new.reason = 'achievement:medal' and new.target = 'player:p999'";
  const release = await stallAt(hall.database, "insert", isLast);
  const first = startCli(["apply"], { env });
  const hasEnded = () => (first.child.exitCode ?? first.child.signalCode) !== null;
  const traffic = raceUntil(hasEnded);
  while (!hasEnded() && (await paid()).players < 500) await sleep(10);
  expect((await first.stop()).code).toBeNull();
  await traffic;
  await release();
  expect((await paid()).players).toBeLessThan(2000);

  const second = startCli(["apply"], { env });
  await raceUntil(() => second.child.exitCode !== null);
  expect((await second.ended).stdout).toContain("Unlocks: 2,000. Minted: 18,000 gems.");
  expect(await paid()).toEqual({ entries: 2000, players: 2000, gems: plan.minted.gems });
  expect((await hall.as("p0").read()).stats.races).toBe(races);
  await hall.expectCleanAudit();
});

test("a realm keeps the content that was applied to it alone, until it is given the main file", async () => {
  const withItem = (id) => ({ items: { [id]: { name: id, slot: "hat" } } });
  let hall = await openHall({ content: withItem("first") });
  for (const realm of ["a", "b"]) await hall.engine.openRealm(realm);
  const cwd = scratchFolder();
  async function apply(item, ...flags) {
    writeFileSync(join(cwd, "game.json"), JSON.stringify(withItem(item)));
    return runCli(["apply", "game.json", ...flags], { cwd, env: envOf(hall.database) });
  }
  async function hatsAfterStart(item) {
    hall = await hall.restart({ content: withItem(item) });
    const contents = await Promise.all(["default", "a", "b"].map((id) => hall.engine.content(id)));
    return contents.map(({ items }) => [...items.values()].find(({ slot }) => slot === "hat").id);
  }

  await apply("own", "--realm", "b");
  expect(await hatsAfterStart("second")).toEqual(["second", "second", "own"]);
  expect((await apply("third")).stderr).toContain("The realm b keeps its own content");
  expect(await hatsAfterStart("third")).toEqual(["third", "third", "own"]);
  const doctor = await runCli(["doctor", "--content", "game.json"], {
    cwd,
    env: envOf(hall.database),
  });
  expect(doctor.stdout).toContain("The realm b keeps its own content");
  expect(doctor.stdout).not.toContain("does not run");

  await apply("third", "--realm", "b");
  // A change that is tried in one realm first does not cut that realm off from later ones.
  await apply("fourth", "--realm", "a");
  expect(await hatsAfterStart("fourth")).toEqual(["fourth", "fourth", "fourth"]);
  expect(await hatsAfterStart("fifth")).toEqual(["fifth", "fifth", "fifth"]);
});

test("neither a new game nor the types overwrite a maker's own file", async () => {
  const cwd = scratchFolder();
  const own = "features: []\n";
  writeFileSync(join(cwd, "guildhall.yaml"), own);
  for (const command of ["init --game", "types --out guildhall.yaml"]) {
    expect(await runCli(command.split(" "), { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("guildhall.yaml"),
    });
  }
  expect(readFileSync(join(cwd, "guildhall.yaml"), "utf8")).toBe(own);
});
