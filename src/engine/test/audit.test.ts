import { expect, test } from "vitest";
import { audit } from "../../adapters/cli/audit.ts";
import { openEngine } from "../../guildhall.ts";
import { onBothDatabases, rawSql } from "../../../test/support/databases.ts";
import { openGames } from "../../../test/support/open-games.ts";
import { openStrikeHall } from "../../../test/support/strike.ts";
import { openWorkshop, race, RACING, times } from "../../../test/support/workshop.ts";

const content = {
  ...RACING,
  achievements: {
    ...RACING.achievements,
    pioneer: { name: "Pioneer", stat: "races_won", goal: 1, badge: true },
  },
};

const edit = (kind, from, to, id = "player:ann") =>
  `update documents set data = replace(data, '${from}', '${to}') where kind = '${kind}' and id = '${id}'`;
const erase = (kind) => `delete from documents where kind = '${kind}' and id = 'player:ann'`;

const editContent = (from, to) =>
  `update install set value = replace(value, '${from}', '${to}') where key like 'content:%'`;
const insert = (kind, id, data) =>
  `insert into documents (realm, kind, id, version, data, listings)
   values ('default', '${kind}', '${id}', 1, '${data}', '[]')`;

const FAULTS = [
  ["an edited balance", edit("account", '"coins":1000', '"coins":1001'), ["balance_mismatch"]],
  ["a lost account", erase("account"), ["balance_mismatch"]],
  [
    "a negative balance",
    edit("account", '"coins":1000', '"coins":-1'),
    ["malformed_document", "balance_mismatch"],
  ],
  [
    "an edited entry",
    "update entries set amount = 4 where reason like 'purchase%' and currency = 'gems'",
    ["broken_chain", "balance_mismatch"],
  ],
  [
    "an item's edited entry",
    "update entries set amount = 4 where reason like 'purchase%' and currency <> 'gems'",
    ["broken_chain", "item_mismatch"],
  ],
  [
    "a lost reward",
    "delete from entries where reason like 'achievement%'",
    ["broken_chain", "balance_mismatch", "reward_mismatch"],
  ],
  ["a reward with no unlock", erase("unlocks"), ["reward_mismatch", "badge_owner"]],
  [
    "an undefined unlock",
    edit("unlocks", "racer_1", "racer_2"),
    ["reward_mismatch", "unknown_achievement"],
  ],
  ["an undefined item", edit("subject", "red_car", "red_van"), ["item_mismatch", "unknown_item"]],
  [
    "an unowned item in a slot",
    edit("subject", '"car":"red_car"', '"car":"limo"'),
    ["bad_equipment"],
  ],
  ["a lost player", erase("subject"), ["missing_player", "item_mismatch"]],
  ["a badge's second owner", edit("badge", "player:ann", "player:bob", "pioneer"), ["badge_owner"]],
  ["a broken document", insert("note", "n", "{"), ["malformed_document"]],

  [
    "an unlock that was paid less than it says",
    edit("unlocks", '"gems":', '"gems":1'),
    ["reward_mismatch"],
  ],
  [
    "a reward that was paid twice",
    `insert into entries select realm, 0, at, command, command_id, actor, reason, note, currency,
     amount, source, target, source_balance, target_balance from entries
     where reason = 'achievement:racer_1'`,
    ["broken_chain", "paid_twice", "balance_mismatch", "reward_mismatch"],
  ],
  [
    "an undefined currency",
    edit("account", "{", '{"euros":5,'),
    ["balance_mismatch", "unknown_currency"],
  ],
  ["ids that would be given out again", "update realms set sequence = 1", ["id_ahead"]],
  [
    "a badge in two hands",
    insert("unlocks", "player:bob", '{"pioneer":{"at":1,"paid":{}}}'),
    ["badge_owner"],
  ],
  ["a badge with no record", "delete from documents where kind = 'badge'", ["badge_owner"]],
  ["a broken badge", insert("badge", "hero", '{"manual":7}'), ["malformed_definition"]],
  ["lost content", "delete from install where key like 'content:%'", ["missing_content"]],
  [
    "unreadable content",
    editContent('"merged"', "merged"),
    ["altered_content", "malformed_definition"],
  ],
  [
    "a lost definition",
    editContent('"pioneer"', '"settler"'),
    ["altered_content", "unknown_achievement"],
  ],
];

const codesOf = ({ problems }) => [...new Set(problems.map(({ code }) => code))];

/** Audits a hall with a fault planted, and then puts every table back as it was. */
async function auditWith({ database, engine }, ...statements) {
  const tables = ["documents", "entries", "install", "lists", "realms"];
  const run = async (all) => {
    for (const sql of all) await rawSql(database, sql);
  };
  await run([...tables.map((t) => `create table kept_${t} as select * from ${t}`), ...statements]);
  const found = await engine.audit("default");
  await run(
    tables.flatMap((t) => [
      `delete from ${t}`,
      `insert into ${t} select * from kept_${t}`,
      `drop table kept_${t}`,
    ]),
  );
  return found;
}

async function openRace(kind) {
  const hall = await openWorkshop({ kind, content });
  const [ann] = [await hall.join("ann"), await hall.join("bob")];
  await race(hall, "ann");
  await ann.call("POST /v1/players/{id}/purchases", { item: "red_car" });
  await ann.call("PUT /v1/players/{id}/equipped/{slot}", { slot: "car", item: "red_car" });
  return hall;
}

test("the audit names each fault in the ledger, progression and content", async () => {
  const hall = await openRace();
  for (const [fault, sql, codes] of FAULTS) {
    const found = await auditWith(hall, sql);
    expect.soft([found.ok, codesOf(found)], fault).toEqual([false, codes]);
  }
  await hall.expectCleanAudit();
});

test("the audit names each reserve that does not match its open game", async () => {
  const table = await openStrikeHall();
  const { hall } = table;
  await openGames(table);
  const drop = (kind) => `delete from documents where kind = '${kind}'`;
  for (const [fault, sql, feature, words] of [
    [
      "a vault that reserves more",
      edit("vault", '"reserved":', '"reserved":1', "vault"),
      "cookies",
      "open games hold",
    ],
    [
      "a jackpot beyond the vault",
      edit("vault", '"jackpot":', '"jackpot":9999999999,"was":', "vault"),
      "cookies",
      "short of its jackpot",
    ],
    [
      "a reserve for no game",
      edit("cookie_holds", "blackjack", "poker", "dee"),
      "cookies",
      "poker, which is no game",
    ],
    ["a hand with no reserve", drop("cookie_holds"), "blackjack", "the vault keeps 0"],
    ["a reserve with no round", drop("saucer_rounds"), "blackjack", "could pay 0"],
    ["a reserve with no hand", drop("blackjack_seat"), "blackjack", "no round to go on with"],
    ["a broken round", edit("saucer_rounds", "{", "[", "dee"), "blackjack", "could not finish"],
    ["commitments with no fight", drop("strike_encounter"), "strike", "tia has committed 0"],
    ["a fight with no commitments", drop("cookie_holds"), "strike", "the vault holds 0"],
    ["stakes with no match", drop("hokm_table"), "hokm", "The tables staked 0"],
  ]) {
    const { problems } = await auditWith(hall, sql);
    expect
      .soft(problems, fault)
      .toContainEqual({ code: feature, detail: expect.stringContaining(words) });
  }
  await hall.expectCleanAudit();
});

test("missing, malformed and retired definitions are listed, and only retired ones are no problem", async () => {
  const first = await openRace();
  const achievements = { ...content.achievements };
  achievements.pioneer = { ...achievements.pioneer, retired: true };
  const hall = await first.restart({ content: { ...content, achievements } });
  const clean = await audit(hall.engine);
  expect(clean.failed).toBe(false);
  expect(clean.text).toContain("retired definitions: achievements.pioneer (held by 1)");

  const missing = await auditWith(hall, edit("subject", "red_car", "red_van"));
  expect(missing.definitions.missing).toEqual([{ section: "items", id: "red_van", holders: 1 }]);
  const malformed = await auditWith(
    hall,
    editContent('"badge":true,"retired"', '"badge":7,"retired"'),
  );
  expect(malformed.definitions.malformed).toEqual([
    { section: "achievements", id: "pioneer", detail: expect.stringMatching(/^badge: /) },
  ]);

  // A process that starts on broken content can still audit the ledger.
  await rawSql(hall.database, editContent('"merged"', "merged"));
  await rawSql(hall.database, edit("account", '"coins":1000', '"coins":1001'));
  const cold = await openEngine({ ...hall.database, keepContent: true });
  const { json } = await audit(cold).finally(() => cold.close());
  expect(codesOf(json)).toEqual(["altered_content", "malformed_definition", "balance_mismatch"]);
});

onBothDatabases("the audit", (kind) => {
  test("is clean beside live traffic, and reaches the last of many pages", async () => {
    const hall = await openWorkshop({ kind });
    const players = await times(1200, (i) => hall.join(`p${i}`));
    await Promise.all([
      hall.expectCleanAudit(),
      ...players.map((player) => player.grant(1, "gems")),
    ]);

    await rawSql(hall.database, edit("account", '"gems":1', '"gems":2', "player:p999"));
    expect((await hall.engine.audit("default")).problems).toEqual([
      {
        code: "balance_mismatch",
        detail: "player:p999 holds 2 gems, but its entries add up to 1.",
      },
    ]);
  });
});
