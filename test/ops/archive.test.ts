import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { searchFiles } from "../../src/adapters/cli/archive/search.ts";
import { readRecordedFile } from "../../src/adapters/store/archive-file.ts";
import { backUp, restore } from "../../src/adapters/store/index.ts";
import { between, DAY, HOUR, MINT, pick, readArchive } from "../../src/engine/index.ts";
import { seededRandom, verifyArchive } from "../../src/engine/index.ts";
import { archivistOf } from "../support/archive.ts";
import { envOf, runCli, startCli } from "../support/cli.ts";
import { codeOf, openCookieHall } from "../support/cookies.ts";
import {
  emptyDatabase,
  onBothDatabases,
  rawSql,
  scratchFolder,
  stallAt,
} from "../support/databases.ts";
import { openHall } from "../support/hall.ts";
import { race, RACING, script, times } from "../support/workshop.ts";

const GAME = { features: [], currencies: { gems: { name: "Gems" } }, ...RACING };

async function openTrack(kind) {
  const hall = await openHall({ kind, content: GAME });
  const ann = await hall.join("ann");
  await hall.join("bob");
  await race(hall, "ann");
  await ann.call("POST /v1/players/{id}/purchases", { item: "red_car" });
  return { hall, ann, cli: await archivistOf(hall) };
}

const pay = (hall, count, reason = "test") =>
  hall.call(
    script(async (ctx) => {
      for (let done = 0; done < count; done++) {
        await ctx.transfer({ from: MINT, to: ctx.self, currency: "gems", amount: 1, reason });
      }
    }),
    {},
    { player: "ann" },
  );

async function storedRows({ engine }) {
  const reader = engine.store.reader("default");
  const rows = [...(await reader.entries(0, 1e6)), ...(await reader.events(0, 1e6))];
  return rows.sort((a, b) => a.id - b.id);
}

/** Read as any program would, with none of Guildhall's code. */
const filedRows = (folder) =>
  readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const lines = String(gunzipSync(readFileSync(join(folder, name)))).split("\n");
      return lines.slice(1, -2).map((line) => {
        const { kind, at, data, ...row } = JSON.parse(line);
        const more = kind === "event" && { data: JSON.stringify(data) };
        return { ...row, at: Date.parse(at), ...more };
      });
    });

const problemsOf = async ({ engine }) => (await engine.audit("default")).problems;
const codesOf = (problems) => [...new Set(problems.map(({ code }) => code))];
const stop = () => Promise.reject(new Error("cut short"));

const editCarried = (from, to) =>
  `update documents set data = replace(data, '${from}', '${to}')
   where kind = 'built_in_carried_forward' and id = 'player:ann'`;

onBothDatabases("an archive", (kind) => {
  test.each([1, 2])(
    "keeps every row once, and the audit clean, in the play of seed %i",
    async (seed) => {
      const { hall, ann, bob } = await openCookieHall({ ann: 9000, bob: 9000 }, { kind, seed });
      const [cli, random] = [await archivistOf(hall), seededRandom(seed)];
      const moves = [
        (player) => player.post("slots", { wager: between(random, 10, 300) }),
        (player) => player.post("hunts"),
        (player) => player.post("bakery"),
        (player) => player.give(player === ann ? "bob" : "ann", between(random, 1, 50)),
        (player) => player.grant(between(random, 1, 90_000)),
        (player) => player.post("purchases", { item: `picture${between(random, 1, 9)}` }),
      ];
      const ever = new Map();
      async function play() {
        for (let move = 0; move < 6; move++) {
          hall.clock.advance(between(random, 0, 2) * HOUR);
          await codeOf(pick(random, moves)(pick(random, [ann, bob])));
        }
        for (const row of await storedRows(hall)) ever.set(row.id, row);
      }
      async function onStep() {
        await play();
        await hall.expectCleanAudit();
        expect((await cli.verify()).problems).toEqual([]);
      }
      for (let round = 0; round < 3; round++) {
        await play();
        const before = hall.clock.now() - between(random, 0, 3) * HOUR;
        const { entries, events } = await cli.run({ before, folder: undefined });
        expect(await cli.run({ before, onStep })).toMatchObject({ entries, events });
        const [filed, left] = [filedRows(cli.folder), await storedRows(hall)];
        expect([...filed, ...left]).toEqual([...ever.values()]);
        expect(left.filter(({ at }) => at < before)).toEqual([]);
        expect(filed.filter(({ at }) => at >= before)).toEqual([]);
      }
      expect(await cli.verify()).toMatchObject({ ok: true, files: 3 });
      expect(filedRows(cli.folder).some(({ reason }) => reason?.startsWith("achievement"))).toBe(
        true,
      );
      expect(hall.errors).toEqual([]);
    },
  );

  test("hides no fault that was there, and the audit names later ones", async () => {
    const { hall, cli } = await openTrack(kind);
    await rawSql(hall.database, "update entries set amount = 4 where reason like 'purchase%'");
    await pay(hall, 1, "achievement:racer_1");
    const before = await problemsOf(hall);
    expect(codesOf(before).sort()).toEqual([
      "balance_mismatch",
      "broken_chain",
      "item_mismatch",
      "paid_twice",
      "reward_mismatch",
    ]);
    await cli.all();
    expect([await storedRows(hall), await problemsOf(hall)]).toEqual([[], before]);

    await pay(hall, 1, "achievement:racer_1");
    const twice = (await problemsOf(hall)).filter(({ code }) => code === "paid_twice");
    expect(twice).toHaveLength(2);
  });

  test("shows an edit of what is carried forward, in the audit and against the files", async () => {
    const { hall, cli } = await openTrack(kind);
    await pay(hall, 7);
    await cli.all();
    await pay(hall, 1);
    const edits = [
      ['"balances":{"gems":7', '"balances":{"gems":8', ["balance_mismatch"]],
      ['"stated":{"gems":7', '"stated":{"gems":8', ["broken_chain"]],
      ['"balances":{"item:red_car":1', '"balances":{"item:red_car":2', ["item_mismatch"]],
      ['"racer_1":{"gems":5', '"racer_1":{"gems":6', ["reward_mismatch"]],
    ];
    for (const [from, to, codes] of edits) {
      await rawSql(hall.database, editCarried(from, to));
      expect(codesOf(await problemsOf(hall))).toEqual(codes);
      expect((await cli.verify()).problems).toMatchObject([
        { code: "carried_mismatch", detail: expect.stringContaining("player:ann") },
      ]);
      await rawSql(hall.database, editCarried(to, from));
    }
    await hall.expectCleanAudit();
  });

  test("that is killed halfway loses nothing, and the next run finishes it", async () => {
    const old = { now: () => Date.parse("2020-01-01T00:00:00Z") };
    const hall = await openHall({ kind, content: GAME, clock: old });
    await hall.join("ann");
    await pay(hall, 8000);
    const [ever, folder, env] = [await storedRows(hall), scratchFolder(), envOf(hall.database)];
    const args = ["archive", "--older-than", "30d", "--to", folder];
    const { id: last } = ever.findLast(({ amount }) => amount);
    const release = await stallAt(hall.database, "delete", `old.id = ${last}`);
    const running = startCli(args, { env });
    const progress = () => readArchive(hall.engine.store.reader("default"));
    while ((await progress()).deleted === 0 && running.child.exitCode === null) {
      await new Promise((later) => setTimeout(later, 10));
    }
    await running.stop();
    await release();

    const { until, deleted } = await progress();
    expect([deleted > 0, deleted < until]).toEqual([true, true]);
    expect(filedRows(folder)).toEqual(ever);
    await hall.expectCleanAudit();
    const { code, stdout } = await runCli(args, { env });
    expect([code, stdout]).toEqual([0, expect.stringContaining("finished the earlier run")]);
    expect([await storedRows(hall), filedRows(folder)]).toEqual([[], ever]);
    await hall.expectCleanAudit();
    const verified = await runCli(["archive", "verify", folder], { env });
    expect(verified).toMatchObject({ code: 0, stdout: expect.stringContaining("8,000 entries") });
  });

  test("that two runs make at once counts each entry once", async () => {
    const { hall, cli } = await openTrack(kind);
    await pay(hall, 2500);
    await expect(cli.all({ onStep: stop })).rejects.toThrow("cut short");
    const other = await archivistOf(hall);
    await Promise.all([
      cli.run(),
      other.run({ folder: cli.folder }),
      times(20, () => pay(hall, 1)),
    ]);
    expect(await storedRows(hall)).toHaveLength(20);
    expect(await cli.verify()).toMatchObject({ ok: true, files: 1 });
    await hall.expectCleanAudit();
  });

  test("goes on in a database that was restored from the middle of a run", async () => {
    const { hall, cli } = await openTrack();
    await expect(cli.all({ onStep: stop })).rejects.toThrow("cut short");
    const [file, database] = [join(scratchFolder(), "hall.backup"), await emptyDatabase(kind)];
    await backUp({ ...hall.database, file });
    await restore({ ...database, file });
    const moved = await archivistOf({ database, clock: hall.clock });
    await expect(moved.run()).rejects.toThrow(/unfinished run needs its file.*no such file/);
    expect(await storedRows(moved)).toEqual(await storedRows(hall));
    await moved.run({ folder: cli.folder });
    expect([await storedRows(moved), await problemsOf(moved)]).toEqual([[], []]);
  });
});

test("no file is overwritten, but the same one from a run that was cut short is taken up", async () => {
  const { hall, cli } = await openTrack();
  const [backup, data] = [join(scratchFolder(), "hall.backup"), scratchFolder()];
  await backUp({ ...hall.database, file: backup });
  await restore({ data, file: backup });
  const again = await archivistOf({ database: { data }, clock: hall.clock });
  const { file } = await cli.all();
  const [path, rows] = [join(again.folder, file), await storedRows(again)];

  writeFileSync(path, "mine");
  await expect(again.run()).rejects.toThrow("a different file has that name");
  expect([readFileSync(path, "utf8"), await storedRows(again)]).toEqual(["mine", rows]);
  expect((await again.verify()).unrecorded).toEqual([file]);

  renameSync(join(cli.folder, file), path);
  writeFileSync(`${path}.0a0a0a0a.partial`, "half");
  await again.run();
  expect([readdirSync(again.folder), await storedRows(again)]).toEqual([[file], []]);
});

test("verifying names a damaged, swapped or missing file, and a lost record", async () => {
  const { hall, cli } = await openTrack();
  const first = join(cli.folder, (await cli.all()).file);
  await pay(hall, 1);
  const second = join(cli.folder, (await cli.all()).file);
  const sound = readFileSync(first);
  const faults = [
    [sound.subarray(0, -20), "damaged"],
    [gzipSync(String(gunzipSync(sound)).replace('"amount":5', '"amount":6')), "damaged"],
    [readFileSync(second), "not the file that was written"],
    ["plain text", "not a Guildhall archive"],
    [undefined, "no such file"],
  ];
  for (const [content, cause] of faults) {
    if (content) writeFileSync(first, content);
    else rmSync(first);
    const detail = expect.stringContaining(cause);
    expect((await cli.verify()).problems).toMatchObject([{ code: "bad_file", detail }]);
  }
  writeFileSync(first, sound);
  await rawSql(hall.database, `delete from documents where data like '%"after":0,%'`);
  expect(codesOf((await cli.verify()).problems)).toEqual(["missing_record", "carried_mismatch"]);
});

test("verifying a few holders at a time finds one whose figures are lost", async () => {
  const { hall, cli } = await openTrack();
  for (const id of ["cyd", "dee", "eve"]) await (await hall.join(id)).grant(3, "gems");
  await cli.all();
  const check = async () => {
    const { problems } = await verifyArchive({
      reader: cli.engine.store.reader("default"),
      features: cli.engine.features,
      read: (file, onRow) => readRecordedFile(cli.folder, file, onRow),
      holdersAtOnce: 2,
    });
    return problems.map(({ detail }) => /player:\w+/.exec(detail)[0]);
  };
  expect(await check()).toEqual([]);
  const lost = "kind = 'built_in_carried_forward' and id in ('player:cyd', 'player:eve')";
  await rawSql(hall.database, `delete from documents where ${lost}`);
  expect(await check()).toEqual(["player:cyd", "player:eve"]);
});

test("a row from a clock that ran ahead holds up no older one, and is not taken as old", async () => {
  const { hall, cli } = await openTrack();
  await pay(hall, 1, "last");
  const ahead = hall.clock.now() + 900 * DAY;
  const misdated = "reason like 'achievement%' or reason = 'last'";
  await rawSql(hall.database, `update entries set at = ${ahead} where ${misdated}`);
  await cli.all();
  expect(await storedRows(hall)).toMatchObject([{ reason: "last" }]);
});

test("the files are searched by player, kind, id and time", async () => {
  const { hall, cli } = await openTrack();
  const from = hall.clock.advance(HOUR);
  await race(hall, "bob");
  const paths = [join(cli.folder, (await cli.all()).file)];
  async function find(search) {
    const lines = [];
    await searchFiles(paths, search, (line) => void lines.push(JSON.parse(line)));
    return lines;
  }
  const bought = await find({ player: "ann", kind: "purchase" });
  expect(bought.map(({ currency }) => currency).sort()).toEqual(["gems", "item:red_car"]);
  expect(await find({ id: bought[0].id })).toEqual([{ ...bought[0], realm: "default" }]);
  const kind = "race_finished";
  expect(await find({ kind, from })).toMatchObject([{ subject: "player:bob", data: { place: 1 } }]);
  expect(await find({ kind, before: from })).toMatchObject([{ subject: "player:ann" }]);

  const by = (player) => runCli(["archive", "search", ...paths, "--player", player]);
  expect(await Promise.all([by("ann"), by("Ann Lee")])).toEqual([
    { code: 0, stdout: expect.stringContaining("player:ann"), stderr: "" },
    { code: 0, stdout: "", stderr: "No archived row fits. --player takes an id, not a name.\n" },
  ]);
});

test("the command refuses bad input, and a dry run changes nothing", async () => {
  const hall = await openHall({ clock: { now: () => Date.parse("2020-01-01T00:00:00Z") } });
  await hall.join("ann");
  await hall.close();
  const [env, folder] = [envOf(hall.database), scratchFolder()];
  const state = () => rawSql(hall.database, "select * from realms");
  const [before, entries] = [await state(), await rawSql(hall.database, "select id from entries")];
  const cases = [
    [["--to", folder], 2, "Say what is old"],
    [["--before", "2021-02-30", "--to", folder], 2, "Use a day"],
    [["--before", "2999-01-01", "--to", folder], 2, "in the future"],
    [["--older-than", "1d", "--to", join(folder, "none")], 2, "no folder"],
    [["search", join(folder, "none")], 2, "no such file"],
    [
      ["--before", "2021-01-01", "--to", folder, "--dry-run"],
      0,
      `default: ${entries.length} entries and 1 event would go`,
    ],
  ];
  for (const [args, status, words] of cases) {
    const { code, stdout, stderr } = await runCli(["archive", ...args], { env });
    expect([code, stdout + stderr]).toEqual([status, expect.stringContaining(words)]);
  }
  expect([await state(), readdirSync(folder)]).toEqual([before, []]);
});
