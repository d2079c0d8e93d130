import { expect, test } from "vitest";
import { onBothDatabases, rawSql } from "../support/databases.ts";
import { openWorkshop, race, RACING, times } from "./workshop.ts";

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

onBothDatabases("the audit", (kind) => {
  test.each([
    ["an edited balance", edit("account", '"coins":1000', '"coins":1001'), ["balance_mismatch"]],
    ["a lost account", erase("account"), ["balance_mismatch"]],
    [
      "a negative balance",
      edit("account", '"coins":1000', '"coins":-1'),
      ["malformed_document", "balance_mismatch"],
    ],
    [
      "an edited entry",
      "update entries set amount = 4 where reason like 'purchase%'",
      ["broken_chain", "balance_mismatch"],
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
      ["unknown_achievement", "reward_mismatch"],
    ],
    ["an undefined item", edit("subject", "red_car", "red_van"), ["unknown_item"]],
    [
      "an unowned item in a slot",
      edit("subject", '"car":"red_car"', '"car":"limo"'),
      ["bad_equipment"],
    ],
    ["a lost player", erase("subject"), ["missing_player"]],
    [
      "a badge's second owner",
      edit("badge", "player:ann", "player:bob", "pioneer"),
      ["badge_owner"],
    ],
    [
      "a broken document",
      "insert into documents values ('default', 'note', 'n', 1, '{', '[]')",
      ["malformed_document"],
    ],
  ])("names %s", async (_fault, sql, codes) => {
    const hall = await openWorkshop({ kind, content });
    const [ann] = [await hall.join("ann"), await hall.join("bob")];
    await race(hall, "ann");
    await ann.call("POST /v1/players/{id}/purchases", { item: "red_car" });
    await ann.call("PUT /v1/players/{id}/equipped/{slot}", { slot: "car", item: "red_car" });
    await hall.expectCleanAudit();

    await rawSql(hall.database, sql);
    const { ok, problems } = await hall.engine.audit("default");
    expect([ok, [...new Set(problems.map(({ code }) => code))]]).toEqual([false, codes]);
  });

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
