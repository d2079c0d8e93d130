// What a staff action brings with it is stated, and can be undone.
import { expect, test } from "vitest";
import { MINUTE } from "../../../engine/index.ts";
import { openCookieHall } from "../../../../test/support/cookies.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { openStaffHall, withStaff } from "../../../../test/support/staff.ts";

const REVERSAL = "/v1/staff/entries/{entry}/reversal";

const coinsOf = async (player) => (await player.read()).balances.coins;
const linesOf = async (hall, player) =>
  (await hall.call("GET /v1/staff/log", { player })).data.map(({ line }) => line);

async function finishJobs(hall) {
  hall.clock.advance(MINUTE);
  await hall.engine.fireTimers();
}

test.each([
  [true, 1000],
  [false, 121_000],
])("a reversal states a gift's rewards, and takes them: %s", async (withRewards, left) => {
  const { hall, admin, ann } = await openStaffHall();
  const gift = { mode: "give", currency: "coins", amount: 500_000 };
  await admin.act("POST /v1/staff/players/{id}/adjustments", gift, "ann");
  const [{ id: entry }] = (await admin.look("GET /v1/staff/entries", { kind: "adjustment" })).data;
  const rewards = [
    { achievement: "coin_frenzy", amount: 20_000 },
    { achievement: "coin_whale", amount: 100_000 },
  ];
  expect(await admin.look(`GET ${REVERSAL}`, { entry })).toMatchObject({ rewards });

  await ann.grant(-2000);
  await expect(admin.act(`POST ${REVERSAL}`, { entry, withRewards: true })).rejects.toMatchObject({
    code: "money_spent",
    params: { amount: 620_000 },
  });
  await ann.grant(2000);
  expect((await admin.act(`POST ${REVERSAL}`, { entry, withRewards })).result).toMatchObject({
    rewards,
  });
  expect(await coinsOf(ann)).toBe(left);
  expect((await admin.look(`GET ${REVERSAL}`, { entry })).rewards).toHaveLength(
    withRewards ? 0 : 2,
  );
  await hall.expectCleanAudit();
});

test("an import's preview states its rewards, and its reversal can take them", async () => {
  const server = await openServer();
  const { call } = server.client();
  const file = Buffer.from("id,coins\n900000000000000001,480000\n900000000000000002,5\n");
  const rewards = { coins: 120_000 };
  const input = { file, currency: "coins" };
  expect((await call("POST /v1/staff/import-checks", input)).rewards).toEqual(rewards);
  const { id } = await call("POST /v1/staff/imports", input);
  await finishJobs(server);
  const rich = server.as("discord:900000000000000001");
  expect(await coinsOf(rich)).toBe(601_000);

  await call("POST /v1/staff/imports/{import}/reversal", { import: id, withRewards: true });
  await finishJobs(server);
  const { data } = await call("GET /v1/staff/imports", {});
  expect(data).toMatchObject([{ status: "reversed", rewards, rewardsTaken: rewards }]);
  expect(await coinsOf(rich)).toBe(1000);
  expect((await call("POST /v1/staff/import-checks", input)).rewards).toEqual({});
  await server.expectCleanAudit();
});

test("the log of paying many counts who was paid, names the rest, and shows under each", async () => {
  const { hall, admin } = await openStaffHall();
  const players = ["x", "ann", "y", "z"].map((id) => ({ id }));
  await admin.act("POST /v1/staff/adjustments", {
    mode: "give",
    currency: "coins",
    amount: 5,
    players,
  });
  await finishJobs(hall);
  const lines = (await linesOf(hall)).map((line) => line.replace(/\p{Cf}/gu, ""));
  expect(lines.filter((line) => line.startsWith("Gave"))).toEqual([
    "Gave 5 Coins each to 1 player · skipped 3: x, y, z",
  ]);
  expect((await hall.call("GET /v1/staff/log", { player: "ann" })).data).toMatchObject([
    { line: "Gave 5 Coins to ann", actor: { id: "admin" }, reason: "Because" },
  ]);
});

test("the reversal of a gift is logged once, and shows under both players", async () => {
  const { hall, ann } = await openCookieHall({ ann: 100, bob: 100 });
  await ann.give("bob", 40);
  const [{ id: entry }] = (await hall.call("GET /v1/staff/entries", { kind: "gift" })).data;
  await hall.call(`POST ${REVERSAL}`, { entry });
  for (const player of ["ann", "bob", undefined]) {
    expect((await linesOf(hall, player)).filter((line) => /^Reversed/.test(line))).toHaveLength(1);
  }
});

test("a key shows its maker, also through another key, and whether they are still an owner", async () => {
  const { hall, owner } = await withStaff(await openServer());
  const { secret } = await owner.act("POST /v1/staff/keys", { name: "Bot" });
  await hall.client(secret).call("POST /v1/staff/keys", { name: "Spare" });
  const makers = async () =>
    (await hall.call("GET /v1/staff/keys", {})).data.map(({ maker }) => maker);
  expect(await makers()).toEqual(Array(2).fill({ id: "owner", name: "owner", isOwner: true }));

  await owner.act("PUT /v1/staff/members/{id}", { role: "owner" }, "ann");
  await owner.act("DELETE /v1/staff/members/{id}", {}, "owner");
  expect(await makers()).toMatchObject([{ isOwner: false }, { isOwner: false }]);
});
