import { expect, inject, test } from "vitest";
import { survive } from "../../bench/faults/ordeal.ts";
import { CRASH_WORKER } from "../../bench/support/cluster.ts";

const { ownsPostgres, isCitus } = inject("services");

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
);

test.skipIf(!isCitus || !CRASH_WORKER)(
  "on Citus, each happens once through a killed worker, a hung owner and cut commits",
  async () => {
    const cuts = ["cut after commit", "Citus worker is killed", "cut before commit"];
    const faults = ["Citus worker is killed", "owner hangs", ...cuts];
    expect((await survive("Citus", faults)).retries).toBeGreaterThan(0);
  },
);
