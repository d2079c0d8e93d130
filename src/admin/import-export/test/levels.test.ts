import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withCookies } from "../../../../test/support/cookies.ts";
import { onBothDatabases } from "../../../../test/support/databases.ts";
import { openHall } from "../../../../test/support/hall.ts";
import { Refusal, SYSTEM } from "../../../engine/index.ts";
import { beginImport } from "../importing.ts";
import { applyImport, finishImport, previewLevels, reverseImport } from "../index.ts";
import { readImport } from "../reading/index.ts";
import { unpack } from "../reading/rows.ts";

const [A, B, C] = [1, 2, 3].map((last) => `91000000000000000${last}`);
const HOW = { realm: "default", caller: SYSTEM, currency: "cookies", xp: true };
const sample = (name) => readFileSync(`src/admin/import-export/test/samples/${name}`, "utf8");
const read = (text) => readImport([Buffer.from(text)], HOW);
const amountsIn = ({ rows }) => [...unpack(rows)].map(({ amount }) => amount);
const PAGES = JSON.parse(sample("mee6-pages.json"));

async function open(options) {
  const hall = await openHall(options);
  const of = (id) => hall.call("GET /v1/players/{id}/activity", {}, { player: `discord:${id}` });
  return {
    hall,
    bring: async (text, more) => applyImport(hall.engine, await read(text), { ...HOW, ...more }),
    standings: async (...ids) =>
      (await Promise.all(ids.map(of))).map(({ xp, level }) => [xp, level]),
  };
}

test.each([
  ["mee6-pages.json", "mee6", [48_210, 26], [4675, 10]],
  // Polaris has level 82 at 895,800 XP and level 10 at 7,000.
  ["polaris.json", "polaris", [1_081_989, 82], [7000, 11]],
  ["polaris.csv", "polaris", [1_081_989, 82], [7000, 11]],
  ["polaris.txt", "polaris", [1_081_989, 82], [7000, 11]],
  ["polaris-dump.json", "polaris", [268_375, 50], [365, 2]],
  ["lurkr.json", "lurkr", [268_375, 50], [4675, 10]],
  ["levels.csv", "csv", [48_210, 26], [7030, 12]],
])("%s is read as %s, and nobody loses a level", async (name, format, ...expected) => {
  expect(await read(sample(name))).toMatchObject({ format, rejected: 0, warnings: [] });
  const { bring, standings } = await open({ kind: "SQLite" });
  await bring(sample(name));
  expect(await standings(A, B)).toEqual(expected);
});

test.each([
  ["end to end", PAGES.map((page) => JSON.stringify(page, null, 1)).join("")],
  ["a line each", PAGES.map((page) => JSON.stringify(page)).join("\n")],
  ["with commas", PAGES.map((page) => JSON.stringify(page)).join(",")],
  ["under their numbers", JSON.stringify({ ...PAGES })],
  ["as one list", JSON.stringify(PAGES.flatMap(({ players }) => players))],
])("MEE6's pages may be joined %s", async (_how, text) => {
  const reading = await read(text);
  expect([amountsIn(reading), reading.rejected]).toEqual([[48_210, 4675, 120], 0]);
});

test("pages that overlap, are missing or are of two servers are not passed in silence", async () => {
  const [first, second] = PAGES;
  const moved = { ...second, players: [{ ...first.players[1], xp: 4700 }, ...second.players] };
  const overlapping = await read(JSON.stringify([first, moved]));
  expect(amountsIn(overlapping)).toEqual([48_210, 4700, 120]);
  expect(overlapping.warnings).toMatchObject([{ code: "repeats", params: { count: 1 } }]);
  expect((await read(JSON.stringify(second))).warnings).toEqual([
    { code: "page_missing", params: { page: 0 } },
  ]);
  const foreign = { ...second, guild: { id: "920000000000000002" } };
  await expect(read(JSON.stringify([first, foreign]))).rejects.toMatchObject({
    code: "invalid_import_servers",
  });
});

test.each([
  [`id,xp\n${A},48.2k`, "bad_xp"],
  [`id,xp\n${A},-5`, "bad_xp"],
  [`id,xp\n${A},4.8E+4`, "bad_xp"],
  [`id,xp\n${A},2000000000000`, "bad_xp"],
  [`id,xp,name\n${A},,Ann`, "no_xp"],
  [`id,xp,level\n${A},5,2.5`, "bad_level"],
  [`id,level,name\n${A},,Ann`, "bad_level"],
  [`${B} - 5\n9.1E+17 - 40000`, "ruined_id"],
])("%j has a row that is %s", async (text, fault) => {
  expect((await read(text)).bad).toMatchObject([{ line: 2, fault }]);
});

test("a file of balances is no file of XP, and one with only levels says so", async () => {
  await expect(read(sample("spreadsheet.csv"))).rejects.toMatchObject({ params: { part: "xp" } });
  expect((await read(`id,level\n${A},5`)).warnings).toMatchObject([{ code: "levels_only" }]);
  expect((await read(`id,xp\n${A},5`)).warnings).toMatchObject([{ code: "xp_only" }]);
  expect((await read(`Name,Id,TOTAL XP\nAnn,${A},5`)).format).toBe("polaris");
});

test("a damaged file of levels is read or refused, and never crashes", async () => {
  const names = ["mee6-pages.json", "polaris.txt", "polaris-dump.json", "levels.csv"];
  const edit = fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom("", '"', "\n", "-", "{", "]", "1e9"));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...names.map(sample)), edit, async (text, [at, cut, put]) => {
      const from = at % text.length;
      const outcome = await read(text.slice(0, from) + put + text.slice(from + cut)).catch(
        (e) => e,
      );
      expect(outcome instanceof Refusal || Number.isSafeInteger(outcome.total)).toBe(true);
    }),
    { seed: 1, numRuns: 200 },
  );
});

onBothDatabases("an import of XP", (kind) => {
  test("lowers nobody, pays nothing, happens once across a restart, and is reversed", async () => {
    const activity = { chat: { on: true }, levelUp: { gives: { cash: 5 } } };
    const before = await open({ kind, content: { settings: { activity } } });
    const adjust = (hall, id, amount) =>
      hall.call(
        "POST /v1/staff/players/{id}/activity",
        { mode: "give", amount },
        { player: `discord:${id}` },
      );
    for (const [id, amount] of [
      [A, 200],
      [B, 9000],
    ]) {
      await before.hall.join(`discord:${id}`, "Early");
      await adjust(before.hall, id, amount);
    }
    const reading = await read(sample("mee6-pages.json"));
    expect(await previewLevels(before.hall.engine, reading, HOW)).toEqual({ raised: 0, ahead: 1 });
    const { id } = await beginImport(before.hall.engine, reading, HOW);
    await before.hall.close();

    const { database, clock } = before.hall;
    const { hall, bring, standings } = await open({
      database,
      clock,
      content: { settings: { activity } },
    });
    await finishImport(hall.engine, "default");
    expect((await bring(sample("mee6-pages.json"))).status).toBe("repeated");
    expect(await standings(A, B, C)).toEqual([
      [48_210, 26],
      [9000, 13],
      [120, 1],
    ]);
    const ann = await hall.as(`discord:${A}`).read();
    expect([ann.stats.activity_level, ann.balances.cash]).toEqual([26, 0]);
    const notices = await hall.engine.store.reader("default").notices(0, 100);
    expect(notices.filter(({ type }) => type.startsWith("activity"))).toEqual([]);
    const week = await hall.call("GET /v1/leaderboards/{board}", { board: "activity_week" });
    expect(week.data).toEqual([]);

    await adjust(hall, A, 100);
    await reverseImport(hall.engine, id, HOW);
    expect(await standings(A, B, C)).toEqual([
      [300, 2],
      [9000, 13],
      [0, 0],
    ]);
    await hall.expectCleanAudit();
  });
});

test("an import of billions offers a vault to match, which no high roller can empty", async () => {
  const { hall } = await open({ kind: "SQLite" });
  const file = Buffer.from(`id,balance\n${A},4000000000\n`);
  const ann = withCookies(hall.as(`discord:${A}`));
  const limitOn = (game, input) =>
    ann.post(game, { wager: 3e9, ...input }).catch(({ params }) => params.maxWager);

  expect((await hall.call("POST /v1/staff/import-checks", { file })).vault).toBe(2e9);
  await hall.call("POST /v1/staff/imports", { file });
  await finishImport(hall.engine, "default");
  expect(await limitOn("roulette", { bet: "red" })).toBe(20_000);

  for (let time = 0; time < 2; time++) {
    await hall.call("POST /v1/staff/imports", { file, sizeVault: true });
  }
  await ann.post("bakery");
  expect(await hall.call("GET /v1/vault", {})).toMatchObject({ free: 2e9 });
  expect(await limitOn("roulette", { bet: "red" })).toBe(4e7);
  expect(await limitOn("roulette", { bet: "zero" })).toBe(Math.floor(4e8 / 35));
  await hall.expectCleanAudit();
});
