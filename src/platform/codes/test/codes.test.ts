import { expect, test } from "vitest";
import { onBothDatabases } from "../../../../test/support/databases.ts";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";
import { withStaff } from "../../../../test/support/staff.ts";
import { codeOf } from "../../../../test/support/workshop.ts";
import { DAY, HOUR } from "../../../engine/index.ts";

const CODES = "POST /v1/staff/codes";
const REDEEM = "POST /v1/players/{id}/redemptions";

const open = async (options) => withStaff(await openHall({ content: ROGUELITE, ...options }));
const make = async (hall, more) =>
  (await hall.call(CODES, { code: "SPRING-20-30", gives: { gold: 5, chest: 1 }, ...more })).result;
const redeem = (player, code = "spring2030", how) => player.call(REDEEM, { code }, how);
async function leaveAndReturn(hall, player) {
  await hall.call("DELETE /v1/players/{id}", {}, { player });
  await hall.join(player);
}

test("a code pays a player once, however it is typed, and also after they return", async () => {
  const { hall, ann, admin } = await open();
  await make(hall);
  const first = await redeem(ann, " Spring 2 0 ۳۰ ", { key: "a" });
  expect(first).toMatchObject({ result: { gained: { gold: 5, chest: 1 } }, balances: { gold: 5 } });
  expect(await redeem(ann, " Spring 2 0 ۳۰ ", { key: "a" })).toEqual(first);
  expect(await codeOf(redeem(ann))).toBe("already_claimed");
  await leaveAndReturn(hall, "ann");
  expect((await ann.chat(".redeem spring 2030")).text).toBe("You have redeemed this code already.");
  expect(await admin.chat(".redeem spring 2030")).toMatchObject({
    text: "5 Gold and Chest",
    private: true,
  });
  expect(await codeOf(make(hall, { code: "spring2030" }))).toBe("code_taken");
  await hall.expectCleanAudit();
});

test("a code expires or is ended, and a bad one is not made", async () => {
  const { hall, ann } = await open();
  await make(hall, { until: "2030-03-02T12:00:00Z" });
  const { id } = await make(hall, { code: "other" });
  await hall.call("DELETE /v1/staff/codes/{number}", { number: id });
  hall.clock.advance(DAY);
  for (const code of ["spring2030", "other"]) {
    expect(await codeOf(redeem(ann, code))).toBe("code_expired");
  }
  const uses = [0, -1, 0.5, 1e30].map((uses) => ({ uses }));
  for (const bad of [...uses, { code: "- -" }, { gives: {} }, { gives: { sword: 2 } }]) {
    expect(await codeOf(make(hall, { code: "new", ...bad }))).toBe("invalid_input");
  }
  const { data } = await hall.call("GET /v1/staff/codes", {});
  expect(data.map(({ status }) => status)).toEqual(["ended", "expired"]);
});

test("a moderator finds a code neither in the list, nor in the log, nor in the ledger", async () => {
  const { ann, admin, moderator } = await open();
  const reason = "For the spring 2030 stream";
  const { result } = await admin.act(CODES, { code: "SPRING-2030", gives: { gold: 5 }, reason });
  await redeem(ann);
  await admin.act("DELETE /v1/staff/codes/{number}", { number: result.id, reason });
  expect(await codeOf(moderator.look("GET /v1/staff/codes"))).toBe("forbidden");
  const log = await moderator.look("GET /v1/staff/log");
  expect(log.data[1]).toMatchObject({
    line: `Made code number ${result.id}`,
    reason: "For the … stream",
  });
  const ledger = await ann.call("GET /v1/players/{id}/ledger");
  expect(JSON.stringify([log, ledger])).not.toMatch(/spring/i);
});

test("ten wrong codes stop a player for an hour, through a burst, a return and a restart", async () => {
  const { hall, ann, admin } = await open();
  await make(hall);
  const guesses = Array.from({ length: 15 }, (_, at) => codeOf(redeem(ann, `guess${at}`)));
  const wrong = (await Promise.all(guesses)).filter((code) => code === "unknown_code");
  expect(wrong).toHaveLength(10);
  await redeem(admin);
  await leaveAndReturn(hall, "ann");
  const again = (await hall.restart()).as("ann");
  expect(await codeOf(redeem(again, undefined, { key: "a" }))).toBe("rate_limited");
  hall.clock.advance(HOUR);
  expect((await redeem(again, undefined, { key: "a" })).balances.gold).toBe(5);
});

test("new guests share one allowance, which does not stop other players", async () => {
  const settings = { codes: { wrongFromNewcomers: 3 } };
  const server = await openServer({ content: { ...ROGUELITE, settings } });
  await make(server);
  const statuses = [];
  for (const code of ["a", "b", "c", "spring2030"]) {
    const { player, token } = await server.guest(`Guest ${code}`);
    const route = `POST /v1/players/${player.id}/redemptions`;
    statuses.push((await server.send(route, { body: { code }, token })).status);
  }
  expect(statuses).toEqual([404, 404, 404, 429]);
  expect((await redeem(await server.join("ann"))).balances.gold).toBe(5);
});

onBothDatabases("codes", (kind) => {
  test("the last use has one winner, across two engines", async () => {
    const hall = await openHall({ kind, content: ROGUELITE });
    const other = await openHall({ database: hall.database, content: ROGUELITE });
    await make(hall, { uses: 1 });
    const ids = Array.from({ length: 12 }, (_, at) => `p${at}`);
    await Promise.all(ids.map((id) => hall.join(id)));
    const outcomes = await Promise.allSettled(
      ids.map((id, at) => redeem([hall, other][at % 2].as(id))),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(
      Array(11).fill("sold_out"),
    );
    expect((await hall.call("GET /v1/staff/codes", {})).data).toMatchObject([{ used: 1 }]);
    await hall.expectCleanAudit();
  });
});
