import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { StoreUnavailable } from "../../index.ts";
import { onBothDatabases } from "../../../test/support/databases.ts";
import { codeOf, openWorkshop } from "../../../test/support/workshop.ts";

const GRANT = "POST /v1/players/{id}/grants";

/** Holds the next commit back until the batch after it has been decided, then lets `fate` end it. */
async function twoBatches(kind, fate) {
  const hall = await openWorkshop({ kind });
  const ann = await hall.join("ann");
  await ann.grant(1, "gems");
  const grant = (key, amount) =>
    codeOf(hall.call(GRANT, { currency: "gems", amount }, { player: "ann", key }));

  const { store } = hall.engine;
  const { commit, writersReader } = store;
  let second;
  store.commit = async (...order) => {
    store.commit = commit;
    await new Promise((begun) => {
      store.writersReader = (realm) => (begun(), writersReader(realm));
      // Only the first batch's gems can pay for this, and the repeat must not be paid again.
      second = [grant("take", -8), grant("give", 10)];
    });
    store.writersReader = writersReader;
    await sleep(15);
    // These join the second batch while it waits.
    second.push(grant("take", -8), grant("late", 1000));
    await sleep(15);
    return fate(() => commit(...order), hall);
  };
  const first = await grant("give", 10);
  const codes = [first, ...(await Promise.all(second))];
  await hall.expectCleanAudit();
  return { codes, gems: (await ann.read()).balances.gems };
}

const dead = () => Promise.reject(new StoreUnavailable("dead line"));

onBothDatabases("a batch that is decided while the one ahead commits", (kind) => {
  test.each([
    {
      when: "that one is stored",
      fate: (commit) => commit(),
      expected: { codes: ["ok", "ok", "ok", "ok", "ok"], gems: 1003 },
    },
    {
      when: "that one is stored, but its answer is lost",
      fate: (commit) => commit().then(dead),
      expected: { codes: ["dead line", "ok", "ok", "ok", "ok"], gems: 1003 },
    },
    {
      when: "that one is lost",
      fate: dead,
      expected: {
        codes: ["dead line", "insufficient_funds", "ok", "insufficient_funds", "ok"],
        gems: 1011,
      },
    },
    {
      when: "another process writes first",
      async fate(commit, { database }) {
        const twin = await openWorkshop({ database });
        await twin.call(GRANT, { currency: "gems", amount: 100 }, { player: "ann" });
        return commit();
      },
      expected: { codes: ["ok", "ok", "ok", "ok", "ok"], gems: 1103 },
    },
  ])("is right when $when", async ({ fate, expected }) => {
    expect(await twoBatches(kind, fate)).toEqual(expected);
  });

  test("is not refused on a balance that another process has since raised", async () => {
    const hall = await openWorkshop({ kind });
    const twin = await openWorkshop({ database: hall.database });
    const ann = await hall.join("ann");
    for (const amount of [1, 1, 1]) await ann.grant(amount, "gems");
    await twin.call(GRANT, { currency: "gems", amount: 7 }, { player: "ann" });

    expect(await codeOf(ann.grant(-10, "gems"))).toBe("ok");
  });
});
