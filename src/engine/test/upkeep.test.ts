import { expect, test } from "vitest";
import { DAY, HOUR } from "../index.ts";
import { prune } from "../scheduler/pruning.ts";
import { onBothDatabases, rawSql } from "../../../test/support/databases.ts";
import { openHall } from "../../../test/support/hall.ts";

const GRANT = "POST /v1/players/{id}/grants";

onBothDatabases("a database that outlives its commands", (kind) => {
  test("a process forgets what it remembered once another has written", async () => {
    const one = await openHall({ kind });
    const other = await openHall({ database: one.database });
    await one.join("ann");
    const seen = [];
    for (const hall of [one, one, other, one, other, other, one]) {
      seen.push((await hall.as("ann").grant(1)).balances.coins);
    }
    expect(seen).toEqual([1001, 1002, 1003, 1004, 1005, 1006, 1007]);
    await one.expectCleanAudit();
  });

  test("keys last seven days, deliveries three, and a socket's notices an hour", async () => {
    const hall = await openHall({ kind });
    await hall.join("ann");
    const grant = (key, amount = 1) =>
      hall.call(GRANT, { currency: "coins", amount }, { player: "ann", key });
    await Promise.all(Array.from({ length: 1500 }, (_, n) => grant(`k${n}`)));
    await grant("rich", 100_000);
    await (await hall.join("bob")).chat(".poke ann");

    async function leftAfter(time) {
      hall.clock.advance(time);
      await prune(hall.engine);
      const count = async (from) => (await rawSql(hall.database, `select 1 from ${from}`)).length;
      return {
        keys: await count("replies"),
        announcements: await count("notices where type = 'achievement_unlocked'"),
        pokes: await count("notices where type = 'poked'"),
        isPersonalLeft: (await count("notices where type = 'balances'")) > 0,
      };
    }
    expect(await leftAfter(HOUR)).toEqual({
      keys: 1501,
      announcements: 1,
      pokes: 1,
      isPersonalLeft: true,
    });
    expect(await leftAfter(1)).toEqual({
      keys: 1501,
      announcements: 1,
      pokes: 1,
      isPersonalLeft: false,
    });
    expect(await leftAfter(3 * DAY)).toMatchObject({ keys: 1501, announcements: 0, pokes: 0 });
    expect(await leftAfter(4 * DAY - HOUR)).toMatchObject({ keys: 1501 });
    expect(await leftAfter(2 * HOUR)).toMatchObject({ keys: 0 });
    await hall.expectCleanAudit();
  });
});
