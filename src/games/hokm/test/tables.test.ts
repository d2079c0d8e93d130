import { describe, expect, test } from "vitest";
import { openHall } from "../../../../test/support/hall.ts";
import { anyMove, atTable, coinsOf, expectRefusal, HOKM, joinAll, listen } from "./table.ts";
import { lobbyOf, openHokm, openTable, playOn, queue, TABLE, tableOf } from "./table.ts";
import { wait, withHokm } from "./table.ts";

const peopleOf = ({ seats }) => seats.map((face) => face?.player);

async function rate(hall, player, wins) {
  const match = { league: "starter", won: true, score: [7, 1], opponentRating: 3000 };
  const counts = { roundsWon: 7, tricks: 50, kots: 0, hakemRounds: 1 };
  for (let matchId = 0; matchId < wins; matchId++) {
    const report = { ...match, ...counts, matchId: String(matchId) };
    await hall.call(`POST ${HOKM}/results`, report, { player: player.id });
  }
}

describe("the queue", () => {
  test("gives a lone player bots after 9 seconds, and holds the stake from the deal", async () => {
    const hall = await openHokm();
    const ann = await hall.join("ann");
    await queue(ann);
    await wait(hall, 8.999);
    expect(await lobbyOf(ann)).toMatchObject({ table: null, queue: { league: "starter" } });
    expect(await coinsOf(ann)).toBe(1000);

    await wait(hall, 0.001);
    const { table, queue: waiting, coins } = await lobbyOf(ann);
    expect([waiting, coins, table.status]).toEqual([null, 900, "playing"]);
    expect(table.seats.map(({ bot }) => bot)).toEqual([false, true, true, true]);
    expect(new Set(table.seats.map(({ name }) => name)).size).toBe(4);
    await expectRefusal(queue(ann), "already_seated");
    await expectRefusal(openTable(ann, { mode: "computer" }), "already_seated");
    await hall.expectCleanAudit();
  });

  test("gives someone on two devices one match, against someone else", async () => {
    const hall = await openHokm();
    const [ann, bob, cy] = await joinAll(hall, "ann", "bob", "cy");
    await Promise.all([queue(ann), queue(ann), queue(bob), queue(cy)]);
    await wait(hall, 9);
    await wait(hall, 9);
    expect(peopleOf(await tableOf(ann))).toEqual(["ann", "bob", null, "cy"]);
    expect(await coinsOf(ann)).toBe(900);
  });

  test("seats four of a like rating at once, and leaves the outlier waiting", async () => {
    const hall = await openHokm();
    const [ace, ...rest] = await joinAll(hall, "ace", "ann", "bob", "cy", "di");
    await rate(hall, ace, 8);
    await rate(hall, rest[3], 1);
    for (const player of [ace, ...rest]) await queue(player);
    expect(peopleOf(await tableOf(rest[0]))).toEqual(["di", "ann", "cy", "bob"]);
    expect(await tableOf(ace)).toBeNull();
  });

  test("costs nothing to leave, and drops whoever has spent the stake", async () => {
    const hall = await openHokm();
    const [ann, bob] = await joinAll(hall, "ann", "bob");
    const heard = await listen(hall);
    await Promise.all([queue(ann), queue(bob)]);
    await ann.call(`DELETE ${HOKM}/queue`);
    await bob.grant(-950);
    await wait(hall, 9);
    expect(await lobbyOf(ann)).toMatchObject({ queue: null, table: null, coins: 1000 });
    expect(await lobbyOf(bob)).toMatchObject({ queue: null, table: null, coins: 50 });
    await expect.poll(() => heard(bob, "hokm_queue").at(-1)?.dropped).toBe("insufficient_funds");
  });

  test("stakes nothing for someone who queued before a long outage", async () => {
    const hall = await openHokm();
    const ann = await hall.join("ann");
    await queue(ann);
    await wait(hall, 3600);
    expect(await lobbyOf(ann)).toMatchObject({ queue: null, table: null, coins: 1000 });
  });

  test("keeps the level gate, and tops a player up once a day", async () => {
    const hall = await openHokm();
    const ann = await hall.join("ann");
    await expectRefusal(queue(ann, "pro"), "league_locked");
    await ann.grant(-970);
    expect(await lobbyOf(ann)).toMatchObject({
      topUp: 70,
      leagues: [{ affordable: true }, {}, {}],
    });
    expect((await queue(ann)).balances.coins).toBe(100);

    await ann.call(`DELETE ${HOKM}/queue`);
    await ann.grant(-1);
    await expectRefusal(queue(ann), "insufficient_funds");
    await wait(hall, 86_400);
    expect((await queue(ann)).balances.coins).toBe(100);
  });
});

describe("a private table", () => {
  test("is joined by its code, arranged by its host, and filled with bots", async () => {
    const hall = await openHokm();
    const [ann, bob, cy] = await joinAll(hall, "ann", "bob", "cy");
    const { id, code } = await openTable(ann, { mode: "private", target: 3 });
    const join = (player) => player.call(`POST ${HOKM}/joins`, { code: ` ${code.toLowerCase()}` });
    await Promise.all([join(bob), join(bob)]);
    await expectRefusal(cy.call(`GET ${TABLE}`, { table: id }), "unknown_table");
    await expectRefusal(atTable(bob, "start"), "not_table_host");
    await atTable(ann, "swaps", { from: 2, to: 3 });
    expect(peopleOf(await atTable(ann, "start"))).toEqual(["ann", null, null, "bob"]);
    await expectRefusal(join(cy), "unknown_table_code");
    await expectRefusal(bob.call(`DELETE ${TABLE}`, { table: id }), "match_begun");

    const { match, reward } = await playOn([ann, bob]);
    expect(Math.max(...match.score)).toBeGreaterThanOrEqual(3);
    expect(reward).toMatchObject({ counted: false, coins: 0, xp: 0, rating: 0 });
    expect((await lobbyOf(ann)).record.games).toBe(0);
  });

  test("seats four at most, passes to a new host, and closes when idle", async () => {
    const hall = await openHokm();
    const [ann, ...guests] = await joinAll(hall, "ann", "bob", "cy", "di", "eve");
    const { id, code } = await openTable(ann, { mode: "private" });
    const join = (player) => player.call(`POST ${HOKM}/joins`, { code });
    for (const guest of guests.slice(0, 3)) await join(guest);
    await expectRefusal(join(guests[3]), "table_full");
    await ann.call(`DELETE ${TABLE}`, { table: id });
    const { result } = await join(guests[3]);
    expect(result.seats[result.host].player).toBe("cy");

    await wait(hall, 3600);
    expect(await tableOf(guests[0])).toBeNull();
    await expectRefusal(join(ann), "unknown_table_code");
  });
});

describe("a match", () => {
  test("refuses a repeated, stale or illegal move, and changes nothing", async () => {
    const hall = await openHokm();
    const ann = await hall.join("ann");
    await openTable(ann, { mode: "computer" });
    const before = await playOn([ann], ({ match }) => {
      return match.phase === "play" && match.legal.length < match.hand.length;
    });
    const { turn, hand, legal, trick } = before.match;
    const offSuit = hand.find((card) => !legal.includes(card));
    await expectRefusal(atTable(ann, "moves", { turn, card: offSuit }), "must_follow_suit");
    await expectRefusal(atTable(ann, "moves", { turn, card: trick[0].card }), "card_not_held");
    await expectRefusal(atTable(ann, "moves", { turn, trump: "S" }), "trump_named");
    await expectRefusal(atTable(ann, "moves", { turn }), "invalid_input");
    expect(await tableOf(ann)).toEqual(before);

    await atTable(ann, "moves", anyMove(before.match));
    await expectRefusal(atTable(ann, "moves", anyMove(before.match)), "stale_turn");
  });

  test("plays a missed turn, holds the seat after three, and gives it back", async () => {
    const hall = await openHokm({ pace: { botMs: 1, trickMs: 0, trumpMs: 0, roundMs: 0 } });
    const ann = await hall.join("ann");
    await openTable(ann, { mode: "private" });
    await atTable(ann, "start");
    const untilOwnTurn = async () => {
      while ((await tableOf(ann)).match.toAct !== 0) await wait(hall, 0.001);
      return tableOf(ann);
    };
    for (let missed = 0; missed < 3; missed++) {
      const { match, seats, deadline } = await untilOwnTurn();
      expect([seats[0].away, Date.parse(deadline) - hall.clock.now()]).toEqual([false, 20_000]);
      await wait(hall, 19.999);
      expect(await atTable(ann, "return")).toMatchObject({ deadline, match: { turn: match.turn } });
      await wait(hall, 0.001);
      expect((await tableOf(ann)).match.turn).toBe(match.turn + 1);
    }
    // Returning clears the count, so two more misses are needed.
    for (let missed = 1; missed < 3; missed++) await untilOwnTurn().then(() => wait(hall, 20));
    const held = await untilOwnTurn();
    expect([held.seats[0].away, held.deadline]).toEqual([true, null]);

    const back = await atTable(ann, "return");
    await wait(hall, 19);
    expect(back.seats[0].away).toBe(false);
    expect((await tableOf(ann)).match.turn).toBe(held.match.turn);
  });

  test("gives the result to a player who never came back", async () => {
    const hall = await openHokm();
    const ann = await hall.join("ann");
    await queue(ann);
    for (const seconds of [9, 20, 20, 20]) await wait(hall, seconds);
    const { table, record, coins } = await lobbyOf(ann);
    expect([table.status, record.games, coins]).toEqual(["over", 1, 1000 + table.reward.coins]);
    await hall.expectCleanAudit();
  });

  test("has no clock against the computer, and counts only so many a day", async () => {
    const hall = await openHokm({ unrankedPerDay: 1 });
    const ann = await hall.join("ann");
    const { match } = await openTable(ann, { mode: "computer" });
    await wait(hall, 7200);
    expect(await tableOf(ann)).toMatchObject({ deadline: null, match });
    const { reward } = await playOn([ann]);
    expect(reward).toMatchObject({ counted: true, stake: 0, kotBonus: 0, rating: 0 });
    expect(reward.xp).toBeGreaterThanOrEqual(50);

    await openTable(ann, { mode: "computer" });
    expect((await playOn([ann])).reward).toMatchObject({ counted: false, xp: 0 });
    hall.clock.advance(-86_400_000);
    expect(await lobbyOf(ann)).toMatchObject({ unrankedLeft: 0 });
    await wait(hall, 2 * 86_400);
    expect(await lobbyOf(ann)).toMatchObject({ unrankedLeft: 1, record: { games: 1 } });
  });

  test("is played by the strong bot from a worker thread", async () => {
    const hall = await openHokm({ samples: { strong: 8 } });
    const ann = await hall.join("ann");
    await openTable(ann, { mode: "computer", strength: "strong" });
    for (let turns = 0; turns < 3; turns++) {
      await hall.engine.fireTimers();
      const { match } = await tableOf(ann);
      expect(match.toAct).toBe(0);
      await atTable(ann, "moves", anyMove(match));
    }
    expect(hall.errors).toEqual([]);
  });
});

test("a sticker must come from a pack that the sender owns, and not too often", async () => {
  const look = { effects: ["wave"] };
  const items = { hello: { name: "Hello", slot: "stickers", price: { coins: 1 }, look } };
  const hall = await openHokm({}, { items });
  const [ann, bob] = await joinAll(hall, "ann", "bob");
  const heard = await listen(hall);
  const { id, code } = await openTable(ann, { mode: "private" });
  await bob.call(`POST ${HOKM}/joins`, { code });
  const send = (sticker) => atTable(ann, "stickers", { pack: "hello", sticker });

  await expectRefusal(send("wave"), "not_owned");
  await ann.call("POST /v1/players/{id}/purchases", { item: "hello" });
  await expectRefusal(send("shrug"), "unknown_sticker");
  await send("wave");
  await expectRefusal(send("wave"), "cooldown");
  await expect
    .poll(() => heard(bob, "hokm_sticker"))
    .toEqual([{ table: id, seat: 0, pack: "hello", sticker: "wave" }]);
});

test("a bot cheers the tricks that it takes", async () => {
  const hall = await openHokm({ botCheers: { percent: 100, stickers: ["thanks"] } });
  const ann = await hall.join("ann");
  const heard = await listen(hall);
  await openTable(ann, { mode: "computer" });
  await playOn([ann], ({ match }) => match.round === 2);
  await expect.poll(() => heard(ann, "hokm_sticker").length).toBeGreaterThan(3);
  for (const { seat, pack, sticker } of heard(ann, "hokm_sticker")) {
    expect([seat > 0, pack, sticker]).toEqual([true, "stickers_basic", "thanks"]);
  }
});

test("the online count is the same in every process, and forgets who has gone", async () => {
  const hall = await openHokm();
  const other = await openHall({ ...withHokm(), database: hall.database, clock: hall.clock });
  const [ann, bob] = await joinAll(hall, "ann", "bob", "cy");
  await ann.call(`POST ${HOKM}/presence`);
  await bob.call(`POST ${HOKM}/presence`);
  await other.as("cy").call(`POST ${HOKM}/presence`);
  const three = { total: 53, people: 3, bots: 50 };
  expect((await lobbyOf(ann)).online).toEqual(three);
  expect((await lobbyOf(other.as("ann"))).online).toEqual(three);
  expect((await ann.chat(".hokm")).footer).toBe("53 online: 3 people, 50 bots");
  await wait(hall, 76);
  expect((await lobbyOf(ann)).online).toEqual({ total: 51, people: 1, bots: 50 });
});
