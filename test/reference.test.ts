import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referencePages } from "../scripts/docs/pages.ts";
import { compileContent } from "../src/engine/index.ts";
import { catalogOf } from "../src/admin/settings/index.ts";
import { knownFeatures } from "../src/guildhall.ts";

const catalog = catalogOf(compileContent(knownFeatures()));

test("the reference pages are up to date", () => {
  for (const [path, text] of Object.entries(referencePages())) {
    const stored = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
    expect(stored, `${path} is stale; run "npm run docs"`).toBe(text);
  }
});

test("every setting has a description, and every label a setting", () => {
  expect(catalog.filter(({ description }) => !description).map(({ key }) => key)).toEqual([]);
  const patterns = catalog.map(({ pattern }) => pattern);
  const labelled = knownFeatures().flatMap(({ settings }) =>
    Object.keys(settings?.labels ?? {}).map((key) => `${settings.id}.${key}`),
  );
  expect(labelled).toContain("wallet.giftDailyCap");
  expect(labelled.filter((key) => !patterns.includes(key))).toEqual([]);
});
