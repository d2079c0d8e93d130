import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { openHall } from "../../../../test/support/hall.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";
import { HOUR } from "../../../engine/index.ts";

const Statement = Object.getPrototypeOf(new Sqlite(":memory:").prepare("select 1"));

/** The statements that SQLite runs meanwhile, plus the rows that they read and write. */
async function costOf(work) {
  const spies = ["all", "run"].map((method) => vi.spyOn(Statement, method));
  onTestFinished(() => vi.restoreAllMocks());
  await work();
  const results = spies.flatMap(({ mock }) => mock.results.map(({ value }) => value));
  vi.restoreAllMocks();
  return results.reduce((sum, result) => sum + 1 + (result.length ?? result.changes), 0);
}

async function costsWith(count) {
  const hall = await openHall({ kind: "SQLite", content: ROGUELITE });
  const ids = Array.from({ length: count }, (_, at) => `p${at}`);
  await Promise.all(ids.map(async (id) => (await hall.join(id)).grant(-5, "energy")));
  const mail = await costOf(() =>
    hall.call("POST /v1/staff/mail", { text: "Sorry", gives: { gold: 50 } }),
  );
  // Charts and other upkeep catch up with the joining, which is not what is measured.
  for (const hours of [1, 0]) {
    hall.clock.advance(hours * HOUR);
    await hall.engine.fireTimers();
  }
  const refill = await costOf(() => (hall.clock.advance(HOUR), hall.engine.fireTimers()));

  const last = hall.as(ids.at(-1));
  expect((await last.read()).balances.energy).toBe(5);
  expect((await last.call("GET /v1/players/{id}/inbox")).waiting).toBe(1);
  return { mail, refill };
}

test("mail to everyone and everyone's refill cost no more for 200 players than for 2", async () => {
  const [few, many] = [await costsWith(2), await costsWith(200)];
  expect(few.mail).toBeGreaterThan(0);
  // A batch that takes the realm's lock runs a few more statements. Work for each player would add 198.
  expect(many.mail).toBeLessThan(few.mail + 20);
  expect(many.refill).toBeLessThan(few.refill + 20);
});
