import { expect, test } from "vitest";
import { atTable, coinsOf, expectRefusal, HOKM, joinAll, listen, lobbyOf } from "./table.ts";
import { openHokm, openTable, playOn, queue, tableOf, wait } from "./table.ts";

/** Four people at a ranked table, in the order of their seats. */
async function seatFour() {
  const hall = await openHokm({ turnSeconds: 1000 });
  const [ann, bob, cy, di] = await joinAll(hall, "ann", "bob", "cy", "di");
  for (const player of [ann, bob, cy, di]) await queue(player);
  return { hall, players: [ann, bob, di, cy], heard: await listen(hall) };
}

async function giveUp(players, team) {
  await atTable(players[team], "forfeit");
  await atTable(players[team + 2], "forfeit");
  return { loser: await tableOf(players[team]), winner: await tableOf(players[1 - team]) };
}

test("a partner may decline, silence declines, and the other team hears of neither", async () => {
  const { hall, players, heard } = await seatFour();
  const [ann, bob, partner] = players;
  await expectRefusal(atTable(partner, "forfeit", { agree: false }), "no_forfeit_asked");
  await atTable(ann, "forfeit");
  expect(await atTable(ann, "forfeit")).toMatchObject({ status: "playing", forfeit: { by: 0 } });
  expect((await tableOf(bob)).forfeit).toBeNull();
  await atTable(partner, "forfeit", { agree: false });

  await atTable(ann, "forfeit");
  await wait(hall, 20);
  expect(await tableOf(ann)).toMatchObject({ status: "playing", forfeit: null });
  await expect
    .poll(() => heard(partner, "forfeit").map(({ status }) => status))
    .toEqual(["asked", "declined", "asked", "declined"]);
  expect(heard(bob, "forfeit")).toEqual([]);
});

test("before a round has ended, the winners only get their own stake back", async () => {
  const { hall, players, heard } = await seatFour();
  const { winner, loser } = await giveUp(players, 0);
  expect(winner.ending).toEqual({ winner: 1, forfeit: true, kot: true, shutout: false });
  expect(winner.reward).toMatchObject({ coins: 0, xp: 0, rating: 0, unlocked: [] });
  expect(loser.reward).toMatchObject({ coins: -100, xp: 0, rating: -16 });
  expect(await Promise.all(players.map(coinsOf))).toEqual([900, 1000, 900, 1000]);
  expect((await lobbyOf(players[0])).record).toMatchObject({ games: 1, losses: 1 });
  expect((await lobbyOf(players[1])).record).toMatchObject({ games: 0, wins: 0, rating: 1000 });
  await expect.poll(() => heard(players[1], "forfeit")).toMatchObject([{ status: "forfeited" }]);
  await expectRefusal(atTable(players[0], "forfeit"), "match_not_running");
  await hall.expectCleanAudit();
});

test.each(["before", "after"])(
  "a partner who goes %s it is asked cannot block it",
  async (when) => {
    const hall = await openHokm({ turnSeconds: 1, missedTurns: 1 });
    const [ann, bob, cy, di] = await joinAll(hall, "ann", "bob", "cy", "di");
    for (const player of [ann, bob, cy, di]) await queue(player);
    if (when === "after") expect((await atTable(ann, "forfeit")).status).toBe("playing");
    // Everyone moves but Ann's partner, whose clock runs out.
    await playOn([ann, bob, cy, di], ({ match }) => match.toAct === 2);
    await wait(hall, 1);
    expect((await tableOf(ann)).seats[2].away).toBe(true);

    if (when === "after") await wait(hall, 20);
    else await atTable(ann, "forfeit");
    expect((await tableOf(ann)).ending).toMatchObject({ winner: 1, forfeit: true });
  },
);

test("with no round won it is a kot, and never a shutout", async () => {
  const { players } = await seatFour();
  const { match } = await playOn(players, (view) => view.match.round === 2);
  const { winner } = await giveUp(players, match.score.indexOf(0));
  expect(winner.reward).toMatchObject({ kotBonus: 40, xp: 150, unlocked: ["wins_1", "kot_1"] });
});

test("with a round won it is an ordinary loss", async () => {
  const { players } = await seatFour();
  const { match } = await playOn(players, (view) => view.match.round === 2);
  const { winner, loser } = await giveUp(players, 1 - match.score.indexOf(0));
  expect(winner.reward).toMatchObject({ kotBonus: 0, xp: 130, unlocked: ["wins_1"] });
  expect(loser.reward).toMatchObject({ stake: -100, counted: true });
  expect(loser.reward.xp).toBeGreaterThanOrEqual(55);
});

test("a bot partner agrees at once, and at an unranked table the winners get nothing", async () => {
  const hall = await openHokm();
  const [ann, bob] = await joinAll(hall, "ann", "bob");
  const { code } = await openTable(ann, { mode: "private" });
  await bob.call(`POST ${HOKM}/joins`, { code });
  await atTable(ann, "swaps", { from: 2, to: 1 });
  await atTable(ann, "start");
  await playOn([ann, bob], ({ match }) => match.round === 2);
  expect((await atTable(ann, "forfeit")).status).toBe("over");
  expect((await tableOf(bob)).reward).toMatchObject({ won: true, counted: false, coins: 0, xp: 0 });
  expect((await lobbyOf(ann)).record.losses).toBe(1);
});

test("giving up unranked tables over and over records losses, and no matches played", async () => {
  const [ann] = await joinAll(await openHokm({ unrankedPerDay: 1 }), "ann");
  const giveUpIn = async (round, target) => {
    await openTable(ann, { mode: "computer", target });
    await playOn([ann], ({ match }) => match.round === round);
    await atTable(ann, "forfeit");
    const { games, losses } = (await lobbyOf(ann)).record;
    return [games, losses];
  };
  expect(await giveUpIn(1, 7)).toEqual([0, 1]);
  expect(await giveUpIn(2, 5)).toEqual([0, 2]);
  expect(await giveUpIn(2, 7)).toEqual([1, 3]);
  expect(await giveUpIn(2, 7)).toEqual([1, 4]);
  const shown = (await ann.chat("hokm")).fields.map(({ name, value }) => `${name} ${value}`);
  expect(shown).toEqual(
    expect.arrayContaining(["Hokm matches 1", "Hokm losses 1", "Given up early 3"]),
  );
});

test("free forfeits do not climb the ladder of losses, and ranked ones do", async () => {
  const hall = await openHokm();
  const [ann] = await joinAll(hall, "ann");
  for (let n = 0; n < 10; n++) {
    await openTable(ann, { mode: "computer" });
    await atTable(ann, "forfeit");
  }
  expect([(await lobbyOf(ann)).record.losses, await coinsOf(ann)]).toEqual([10, 1000]);

  await ann.grant(1000, "coins");
  let reward;
  for (let n = 0; n < 10; n++) {
    await queue(ann);
    await wait(hall, 9);
    ({ reward } = await atTable(ann, "forfeit"));
  }
  expect(reward.unlocked).toContain("losses_10");
});
