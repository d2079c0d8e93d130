import { expect, onTestFinished, test } from "vitest";
import { fillRealm } from "../../scripts/contract/filling.ts";
import { emptyDatabase, rawSql } from "../support/databases.ts";

/** The kinds of document that a recorded realm goes without, by reason. */
const ABSENT = {};

test("the realm that a release records has every kind of document", async () => {
  const database = await emptyDatabase();
  const { hall } = await fillRealm(database.data, Date.parse("2030-03-01T12:00:00Z"));
  onTestFinished(() => hall.close());
  const stored = await rawSql(database, "select distinct kind from documents");
  const accounted = new Set([...stored.map(({ kind }) => kind), ...Object.values(ABSENT).flat()]);

  const kinds = hall.engine.documents.map(({ kind }) => kind);
  const lacking = kinds.filter((kind) => !accounted.has(kind));
  expect(lacking, "use these in the feature's demo.ts").toEqual([]);
  expect(kinds).toEqual(expect.arrayContaining(Object.values(ABSENT).flat()));
}, 240_000);
