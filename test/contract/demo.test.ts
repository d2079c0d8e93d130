import { expect, onTestFinished, test } from "vitest";
import { fillRealm } from "../../scripts/contract/filling.ts";
import { emptyDatabase, rawSql } from "../support/databases.ts";

/** The kinds of document that a recorded realm goes without, by reason. */
const ABSENT = {
  "a test that opened the realm would send to their push service": ["push_device", "push_device_ids"],
  "they last only while their job runs": ["bulk_adjustment_chunk"],
};

test("the realm that a release records has every kind of document", async () => {
  const database = await emptyDatabase();
  const { hall } = await fillRealm(database.data, Date.parse("2030-03-01T12:00:00Z"));
  onTestFinished(() => hall.close());
  const stored = await rawSql(database, "select distinct kind from documents");
  const used = new Set(stored.map(({ kind }) => kind));

  const lacking = hall.engine.documents.map(({ kind }) => kind).filter((kind) => !used.has(kind));
  expect(lacking.sort(), "use each in its feature's demo.ts, or in scripts/contract").toEqual(
    Object.values(ABSENT).flat().sort(),
  );
}, 240_000);
