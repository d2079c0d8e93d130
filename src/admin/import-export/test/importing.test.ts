import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { enrol } from "../../../adapters/discord/members.ts";
import { BALANCE_LIMIT, SYSTEM } from "../../../engine/index.ts";
import { beginImport } from "../importing.ts";
import { applyImport, exportRealm, reverseImport } from "../index.ts";
import { importJob } from "../job.ts";
import { readImport } from "../reading/index.ts";
import { withCookies } from "../../../../test/support/cookies.ts";
import { onBothDatabases, rawSql } from "../../../../test/support/databases.ts";
import { openHall } from "../../../../test/support/hall.ts";

const [A, B] = ["900000000000000001", "900000000000000002"];
const FILE = `id,name,balance\n${A},=1+1,6000\n${B},,30\n`;
const HOW = { realm: "default", caller: SYSTEM, currency: "cookies" };

async function open(options) {
  const hall = await openHall(options);
  const [ann, bob] = [A, B].map((id) => withCookies(hall.as(`discord:${id}`)));
  return {
    hall,
    ann,
    bob,
    held: async () => [await ann.cookies(), await bob.cookies()],
    bring: async (file, more) =>
      applyImport(hall.engine, await readImport([Buffer.from(file)], HOW), { ...HOW, ...more }),
    async exported(what, format) {
      let text = "";
      await exportRealm(
        hall.engine,
        { realm: "default", what, format },
        async (more) => (text += more),
      );
      return text;
    },
  };
}

onBothDatabases("an import", (kind) => {
  test("adds to balances once in any format, and is reversed as a whole", async () => {
    const { hall, held, bring, exported } = await open({ kind });
    await (await hall.join(`discord:${B}`, "Bob")).grant(5, "cookies");
    const { id, status } = await bring(FILE);
    expect([status, await held()]).toEqual(["imported", [6000, 35]]);

    const again = `[{"user_id":${B},"cash":10,"bank":20},{"user_id":${A},"cash":0,"bank":6000}]`;
    expect(await bring(again)).toMatchObject({ id, status: "repeated" });
    expect(parse(await exported("balances", "csv"), { columns: true })).toMatchObject([
      { id: `discord:${A}`, name: "'=1+1", cookies: "6000" },
      { id: `discord:${B}`, name: "Bob", cookies: "35" },
    ]);

    expect(await reverseImport(hall.engine, id, HOW)).toMatchObject({
      status: "reversed",
      unrecovered: 0,
    });
    await expect(reverseImport(hall.engine, id, HOW)).rejects.toThrow("import_reversed");
    expect(await held()).toEqual([0, 5]);
    expect([(await bring(FILE)).status, await held()]).toEqual(["imported", [6000, 35]]);
    await hall.expectCleanAudit();
  });
});

test("it unlocks achievements with no notice, and leaves global badges to be won", async () => {
  const first = { name: "First to Riches", balance: "cookies", goal: 100, badge: true };
  const { hall, ann, bring } = await open({ content: { achievements: { first } } });
  const notices = () => rawSql(hall.database, "select * from notices");
  const before = await notices();
  await bring(FILE);
  expect(await notices()).toEqual(before);
  const [{ data }] = await rawSql(
    hall.database,
    `select data from documents where kind = 'unlocks' and id = 'player:${ann.id}'`,
  );
  expect(Object.keys(JSON.parse(data))).toContain("cookie_jar");
  expect((await (await hall.join("cyd")).grant(100, "cookies")).unlocked).toContain("first");
});

test("a bad row, a dry run or a full balance changes nothing", async () => {
  const { hall, held, bring } = await open();
  const bob = await hall.join(`discord:${B}`);
  await bob.grant(BALANCE_LIMIT - 29, "cookies");
  const sequence = () => hall.engine.store.reader("default").sequence();
  const before = await sequence();
  await expect(bring(`${FILE}7,,1\n`)).rejects.toThrow("invalid_import_rows");
  await expect(bring(FILE)).rejects.toMatchObject({
    code: "import_over_limit",
    params: { line: 3 },
  });
  await expect(bring(FILE, { currency: "gems" })).rejects.toThrow("unknown_currency");
  const fitting = `${FILE.replace(",30", ",29")}7,,1\n`;
  expect((await bring(fitting, { skipBad: true, dryRun: true })).status).toBe("checked");
  expect(await sequence()).toBe(before);

  await bring(fitting, { skipBad: true });
  expect(await held()).toEqual([6000, BALANCE_LIMIT]);
});

test("a balance that fills after the check costs only its own row", async () => {
  const { hall, bob, held } = await open();
  await hall.join(bob.id);
  const { id } = await beginImport(hall.engine, await readImport([Buffer.from(FILE)], HOW), HOW);
  await bob.grant(BALANCE_LIMIT - 29, "cookies");
  await hall.engine.jobs.finish("default", importJob);
  expect(await held()).toEqual([6000, BALANCE_LIMIT - 29]);
  expect((await reverseImport(hall.engine, id, HOW)).uncredited).toBe(30);
  expect(await held()).toEqual([0, BALANCE_LIMIT - 29]);
});

test("two of the same import at once credit it once", async () => {
  const { held, bring } = await open();
  const outcomes = await Promise.all([bring(FILE), bring(FILE)]);
  expect(outcomes.filter(({ status }) => status === "imported")).toHaveLength(1);
  expect(await held()).toEqual([6000, 30]);
});

test("once some is spent, a reversal is refused unless it may take what is left", async () => {
  const { hall, bob, held, bring } = await open();
  const { id } = await bring(FILE);
  await bob.grant(-20, "cookies");
  await expect(reverseImport(hall.engine, id, HOW)).rejects.toMatchObject({
    params: { spent: 20 },
  });
  expect(await held()).toEqual([6000, 10]);
  expect((await reverseImport(hall.engine, id, { ...HOW, partly: true })).unrecovered).toBe(20);
  expect(await held()).toEqual([0, 0]);
});

test("a reversal takes nothing from someone who was deleted with the money, and came back", async () => {
  const { hall, ann, held, bring } = await open();
  const { id } = await bring(FILE);
  await ann.call("DELETE /v1/players/{id}");
  await (await hall.join(ann.id, "Ann")).grant(7000, "cookies");
  const record = await reverseImport(hall.engine, id, { ...HOW, partly: true });
  expect([record.unrecovered, await held()]).toEqual([6000, [7000, 0]]);
});

test("a player imported with no name gets their Discord one when they first play", async () => {
  const { hall, ann, bob, bring } = await open();
  await bring(FILE);
  for (const id of [A, B]) await enrol(hall.engine, "default", { id, names: ["Nick"] });
  expect([(await ann.read()).name, (await bob.read()).name]).toEqual(["=1+1", "Nick"]);
});

test("an export keeps text as text, and its ledger sums to zero", async () => {
  const { hall, exported } = await open();
  await hall.join(A, '<b>@everyone, "x";=1');
  await hall.join("-1", "@cmd");
  await hall.call(
    "POST /v1/players/{id}/grants",
    { currency: "coins", amount: -7, reason: "+1" },
    { player: A },
  );
  expect(parse(await exported("balances", "csv")).map((row) => row.slice(0, 2))).toEqual([
    ["id", "name"],
    ["'-1", "'@cmd"],
    [`'${A}`, '<b>@everyone, "x";=1'],
  ]);
  const lines = (await exported("balances", "jsonl")).trim().split("\n");
  expect(JSON.parse(lines[1])).toMatchObject({ id: A, cookies: 0 });

  const ledger = parse(await exported("ledger", "csv"), { columns: true });
  expect(ledger).toContainEqual(
    expect.objectContaining({ account: `player:${A}`, amount: "-7", note: "'+1" }),
  );
  expect(ledger.reduce((sum, { amount }) => sum + Number(amount), 0)).toBe(0);
});
