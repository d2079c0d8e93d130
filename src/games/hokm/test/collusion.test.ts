import fc from "fast-check";
import { expect, test } from "vitest";
import { afterWin, mayMeet, NO_WINS } from "../rules/collusion.ts";
import { atTable, coinsOf, joinAll, lobbyOf, openHokm, playOn, queue } from "./table.ts";
import { tableOf, wait } from "./table.ts";

const DAY_SECONDS = 24 * 60 * 60;
const ratingOf = async (player) => (await lobbyOf(player)).record.rating;

/** Queues the players, and returns the ids of the people whom the first plays against. */
async function seat(hall, players) {
  for (const player of players) await queue(player);
  await wait(hall, 9);
  const table = await tableOf(players[0]);
  return [1, 3].flatMap((steps) => table.seats[(table.seat + steps) % 4].player ?? []);
}

/** The loser, whose partner is a bot, gives up once a round has ended. */
async function throwMatch(winner, loser) {
  await playOn([winner, loser], ({ match }) => match.round === 2);
  await atTable(loser, "forfeit");
}

test("fresh guests who forfeit at once, again and again, bring the winner nothing", async () => {
  const hall = await openHokm();
  const [ann] = await joinAll(hall, "ann");
  for (let match = 0; match < 10; match++) {
    const guests = await joinAll(hall, ...["a", "b", "c"].map((id) => id + match));
    for (const id of await seat(hall, [ann, ...guests])) await atTable(hall.as(id), "forfeit");
    expect((await tableOf(ann)).reward).toMatchObject({ won: true, coins: 0, xp: 0 });
  }
  expect([await coinsOf(ann), await ratingOf(ann)]).toEqual([1000, 1000]);
  await hall.expectCleanAudit();
});

test("after a win against a newcomer, newcomers are kept away until the next day", async () => {
  const hall = await openHokm();
  const [ann, bob, cy, di, ed] = await joinAll(hall, "ann", "bob", "cy", "di", "ed");
  expect(await seat(hall, [ann, bob])).toEqual(["bob"]);
  await throwMatch(ann, bob);
  expect((await tableOf(ann)).reward).toMatchObject({ stake: 100, rating: 16 });

  expect(await seat(hall, [ann, cy, di, ed])).toEqual([]);
  expect((await tableOf(ann)).seats.map(({ player }) => player)).toEqual(["ann", null, null, null]);
  expect((await tableOf(cy)).seats.filter(({ bot }) => !bot)).toHaveLength(3);
  await atTable(ann, "forfeit");

  hall.clock.advance(DAY_SECONDS * 1000);
  expect(await seat(hall, [ann, bob])).toEqual(["bob"]);
});

test("a seasoned opponent can be beaten twice in a day, and no more", async () => {
  const hall = await openHokm({ newcomer: { matches: 0, hours: 24 } });
  const [ann, bob, cy] = await joinAll(hall, "ann", "bob", "cy");
  await wait(hall, DAY_SECONDS);
  for (const loser of [bob, bob, cy]) {
    expect(await seat(hall, [ann, loser])).toEqual([loser.id]);
    await throwMatch(ann, loser);
  }
  expect(await seat(hall, [bob, ann])).toEqual([]);
});

test("in any order of matches, wins are at most one for each seasoned opponent, plus the limit", () => {
  const opponents = fc.array(fc.uniqueArray(fc.nat(9), { minLength: 1, maxLength: 2 }));
  const property = fc.property(opponents, fc.nat(3), (matches, limit) => {
    const winner = { player: "ann", isNewcomer: false, wins: NO_WINS };
    let wins = 0;
    for (const ids of matches) {
      const losers = ids.map((id) => ({ player: `p${id}`, isNewcomer: id > 1, wins: NO_WINS }));
      if (!mayMeet([winner], losers, limit)) continue;
      winner.wins = afterWin(winner, losers);
      wins++;
    }
    expect(wins).toBeLessThanOrEqual(2 + limit);
  });
  fc.assert(property, { seed: 2030 });
});
