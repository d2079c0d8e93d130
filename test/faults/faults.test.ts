import { expect, inject, test } from "vitest";
import { survive } from "../../bench/faults/ordeal.ts";

const { ownsPostgres } = inject("services");

test("on SQLite, each answered command happens once through kills and a full disk", async () => {
  const fullDisk = process.platform === "linux" ? ["full disk"] : [];
  const { retries } = await survive("SQLite", ["kill -9", ...fullDisk, "SIGTERM"]);
  expect(retries).toBeGreaterThan(0);
});

test.skipIf(!ownsPostgres)(
  "on two processes and PostgreSQL, each happens once through a hung and a killed owner, a crash and cut commits",
  async () => {
    const cuts = ["cut after commit", "PostgreSQL crashes", "cut before commit"];
    const faults = ["owner hangs", "owner is killed", ...cuts];
    expect((await survive("PostgreSQL", faults)).retries).toBeGreaterThan(0);
  },
  120_000,
);
