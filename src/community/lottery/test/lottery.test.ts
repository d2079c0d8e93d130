import { expect, test } from "vitest";
import { between, DAY, HOUR, pick, seededRandom } from "../../../engine/index.ts";
import { onBothDatabases } from "../../../../test/support/databases.ts";
import { openHall } from "../../../../test/support/hall.ts";
import { drawLottery } from "../drawing.ts";

const START = "POST /v1/staff/lottery";
const BUY = "POST /v1/players/{id}/lottery/tickets";

const codeOf = (call) =>
  call.then(
    () => "ok",
    ({ code }) => code,
  );
const stateOf = (hall) => hall.call("GET /v1/staff/lottery", {});

async function open(terms, options) {
  const hall = await openHall(options);
  const players = await Promise.all(["ann", "bob", "cyd"].map((id) => hall.join(id)));
  for (const each of players) await each.grant(10_000, "cookies");
  await hall.call(START, { ticketPrice: 10, every: "1d", ...terms });
  return { hall, players };
}

async function cookiesOf(hall) {
  const all = await Promise.all(["ann", "bob", "cyd"].map((id) => hall.as(id).read()));
  return all.reduce((sum, { balances }) => sum + balances.cookies, 0);
}

async function pass(hall, milliseconds) {
  hall.clock.advance(milliseconds);
  await hall.engine.fireTimers();
}

onBothDatabases("the lottery", (kind) => {
  test("is drawn once after days of outage, and keeps its hour", async () => {
    const { hall: first, players } = await open({}, { kind });
    await Promise.all(players.map((each, at) => each.call(BUY, { count: at + 1 })));
    const before = await cookiesOf(first);
    await first.expectCleanAudit();
    await first.close();
    first.clock.advance(3 * DAY + HOUR);

    const hall = await first.restart();
    await pass(hall, 0);
    await hall.call(drawLottery, { round: 1 }, { caller: { kind: "system", id: "test" } });
    const { round, wins } = await stateOf(hall);
    expect(wins).toMatchObject([{ amount: 54, tickets: 6 }]);
    expect(round).toMatchObject({
      number: 2,
      tickets: 0,
      prize: 0,
      drawAt: "2030-03-05T12:00:00.000Z",
    });
    expect(await cookiesOf(hall)).toBe(before + 54);
    await hall.expectCleanAudit();
  });
});

test("tickets obey the player's own limits, the cap, and the price that was shown", async () => {
  const { hall, players } = await open({ maxTickets: 20 });
  const [ann, bob, cyd] = players;
  await ann.call("PUT /v1/players/{id}/limits/loss", { limit: 50 });
  await bob.call("POST /v1/players/{id}/limits/exclusion", { days: 1 });
  expect([
    await codeOf(ann.call(BUY, { count: 5 })),
    await codeOf(ann.call(BUY)),
    await codeOf(ann.call("POST /v1/players/{id}/slots", { wager: 10 })),
    await codeOf(bob.call(BUY)),
    await codeOf(cyd.call(BUY, { count: 21 })),
    await codeOf(cyd.call(BUY, { maxPrice: 9 })),
    await codeOf(hall.call(START, { ticketPrice: 1, every: "1d" })),
  ]).toEqual([
    "ok",
    "loss_limit",
    "loss_limit",
    "self_excluded",
    "ticket_limit",
    "charge_changed",
    "lottery_running",
  ]);
  expect((await ann.chat(".lottery")).fields[0].value).toBe("5, for a chance of 100%");

  const { wins } = await hall.call("DELETE /v1/staff/lottery", {});
  expect(wins, "a lone player pays no fee").toMatchObject([{ amount: 50 }]);
  expect(await codeOf(cyd.call(BUY))).toBe("no_lottery");
  const inCoins = hall.call(START, { ticketPrice: 1, every: "1d", currency: "coins" });
  expect(await codeOf(inCoins)).toBe("invalid_lottery_currency");
  await hall.expectCleanAudit();
});

test("tickets obey the limits on gifts, so that alts cannot fill the pot", async () => {
  const wallet = { giftAgeSeconds: 3600, giftDailyCap: 50 };
  const { hall, players } = await open({}, { content: { settings: { wallet } } });
  const buy = (count) => codeOf(players[0].call(BUY, { count }));
  expect(await buy(1)).toBe("too_new_to_give");
  hall.clock.advance(HOUR);
  expect([await buy(3), await buy(3), await buy(2)]).toEqual(["ok", "gift_cap", "ok"]);
});

test("a pot that nobody can win carries over", async () => {
  const { hall, players } = await open();
  await players[0].call(BUY, { count: 3 });
  await hall.call("PUT /v1/staff/players/{id}/frozen", { frozen: true }, { player: "ann" });
  await pass(hall, DAY);
  expect(await stateOf(hall)).toMatchObject({ round: { number: 2, prize: 30 }, wins: [] });
  await hall.expectCleanAudit();
});

test("each ticket has the same chance, and only the fee leaves", async () => {
  const { hall, players } = await open({ feePercent: 7 });
  const random = seededRandom(3);
  const before = await cookiesOf(hall);
  let [fees, won, expected] = [0, 0, 0];
  for (let round = 0; round < 80; round++) {
    const [few, many] = [between(random, 1, 3), between(random, 4, 9)];
    const orders = [
      [players[0], few],
      [pick(random, players.slice(1)), many],
    ];
    for (const [player, count] of round % 2 ? orders : orders.reverse())
      await player.call(BUY, { count });
    await pass(hall, DAY);
    fees += Math.floor(((few + many) * 10 * 7) / 100);
    expected += few / (few + many);
    won += Number((await stateOf(hall)).wins[0].player.id === "ann");
  }
  expect(Math.abs(won - expected)).toBeLessThan(12);
  expect(await cookiesOf(hall)).toBe(before - fees);
  await hall.expectCleanAudit();
});
