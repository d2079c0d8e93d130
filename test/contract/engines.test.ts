import { readFileSync } from "node:fs";
import semver from "semver";
import { expect, test } from "vitest";

test("every package that users install supports the oldest Node that Guildhall does", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const oldest = semver.minVersion(packages[""].engines.node);
  const installed = Object.entries(packages).filter(([, { dev, optional }]) => !dev && !optional);
  const tooNew = installed.filter(
    ([, { engines }]) => !semver.satisfies(oldest, engines?.node ?? "*"),
  );
  expect(installed.length).toBeGreaterThan(100);
  expect(tooNew.map(([path, { engines }]) => `${path} needs ${engines.node}`)).toEqual([]);
});
