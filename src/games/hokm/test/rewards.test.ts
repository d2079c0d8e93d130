import { expect, test } from "vitest";
import { BALANCE_LIMIT, seededRandom, unwrap } from "../../../engine/index.ts";
import { achievements } from "../achievements.ts";
import * as matches from "../rules/match.ts";
import { ordinaryMove } from "../rules/ordinary-bot.ts";
import { creditOf, endingOf } from "../rules/rewards.ts";
import { seatToAct } from "../rules/round.ts";
import { sightOf } from "../rules/view.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { atTable, coinsOf, expectRefusal, HOKM, joinAll, lobbyOf, openHokm } from "./table.ts";
import { playOn, queue, tableOf, wait } from "./table.ts";

const WIN = {
  matchId: "first",
  league: "starter",
  won: true,
  score: [7, 3],
  roundsWon: 7,
  tricks: 60,
  kots: 0,
  hakemRounds: 2,
  opponentRating: 1000,
};
const LOSS = { won: false, score: [3, 7], roundsWon: 3 };

const report = (hall, changes) =>
  hall.call(`POST ${HOKM}/results`, { ...WIN, ...changes }, { player: "ann" });

test("a first win that is an expert shutout with one kot pays 2,050 coins, once", async () => {
  const server = await openServer();
  await server.join("ann");
  const match = { league: "expert", score: [7, 0], roundsWon: 6, kots: 1, opponentRating: 1600 };
  const body = { ...WIN, ...match };
  const send = (token) => server.send("POST /v1/players/ann/hokm/results", { body, token });
  const result = { coins: 2050, xp: 350, rating: 31 };
  const paid = { result, balances: { coins: 3050 } };
  expect((await send()).body).toMatchObject({
    ...paid,
    unlocked: ["wins_1", "kot_1", "shutout_1"],
  });
  expect((await send()).body).toMatchObject({ ...paid, unlocked: [] });

  const { token } = (await server.send("POST /v1/players/ann/tokens", { body: {} })).body;
  expect((await send(token)).status).toBe(403);
  expect((await server.as("ann").chat(".hokm")).link).toBe(`${server.url}/hokm`);
  await server.expectCleanAudit();
});

test("a first win with seven rounds as hakem unlocks wins_1 and hakem_7", async () => {
  const hall = await openHokm();
  await hall.join("ann");
  expect((await report(hall, { hakemRounds: 7 })).unlocked).toEqual(["wins_1", "hakem_7"]);
});

function simulate(random) {
  let match = matches.startMatch(7, random);
  for (let phase; (phase = matches.phaseOf(match)) !== "over";) {
    const seat = seatToAct(match.round);
    match =
      phase === "round_over"
        ? matches.dealNextRound(match, random)
        : unwrap(matches.makeMove(match, seat, ordinaryMove(sightOf(match.round, seat))));
  }
  const ending = endingOf(match, matches.winnerOf(match), false);
  const { tally } = creditOf(match, ending, 0, { ranked: true, counts: true });
  const { won, roundsWon, tricks, kots, hakemRounds } = tally;
  return { won, roundsWon, tricks, kots, hakemRounds, score: matches.scoreOf(match) };
}

test("500 even starter matches end near level 20, with about 57 achievements", async () => {
  const hall = await openHokm();
  const ann = await hall.join("ann");
  const random = seededRandom(1);
  const played = Array.from({ length: 500 }, (_, at) => ({
    matchId: `${at}`,
    ...simulate(random),
  }));
  const replies = await Promise.all(played.map((match) => report(hall, match)));
  const unlocked = replies.flatMap((reply) => reply.unlocked).filter((id) => id in achievements);
  expect(Math.abs((await ann.read()).level - 20)).toBeLessThanOrEqual(1);
  expect(Math.abs(unlocked.length - 57)).toBeLessThanOrEqual(3);
  await hall.expectCleanAudit();
});

test("there are 108 achievements, whose coins grow along each ladder", () => {
  const all = Object.entries(achievements);
  expect(all).toHaveLength(108);
  for (const [index, [id, { stat, reward }]] of all.entries()) {
    const below = all[index - 1]?.[1];
    expect(reward.coins, id).toBeGreaterThan(below?.stat === stat ? below.reward.coins : 0);
  }
});

test("XP is rounded down, a loser's kot pays no coins, and nobody owes", async () => {
  const hall = await openHokm();
  const ann = await hall.join("ann");
  await ann.grant(-700);
  const { result } = await report(hall, { ...LOSS, league: "pro", roundsWon: 2, kots: 1 });
  expect(result).toEqual({ coins: -300 + 150, xp: 112, rating: -16 });
  await expectRefusal(report(hall, { matchId: "odd", won: false }), "invalid_input");
});

test("the card shows today's rank, and what a higher one earned is kept", async () => {
  const hall = await openHokm();
  const ann = await hall.join("ann");
  const ranks = async () => (await ann.call("GET /v1/players/{id}/card")).ranks;
  expect(await ranks()).toEqual([]);
  for (const matchId of "abcd") await report(hall, { matchId, opponentRating: 2000 });
  expect(await ranks()).toMatchObject([{ name: "Hokm Silver" }]);
  await report(hall, { ...LOSS, opponentRating: 0 });
  expect(await ranks()).toMatchObject([{ name: "Hokm Bronze" }]);

  const record = { rating: 1096, bestRating: 1128, streak: 0, bestStreak: 4, place: 1 };
  expect((await lobbyOf(ann)).record).toMatchObject(record);
  const { data } = await ann.call("GET /v1/players/{id}/ledger");
  expect(data.filter(({ reason }) => reason.includes("rank_silver"))).toHaveLength(1);
});

test("a winner whose purse is full does not keep a match from ending", async () => {
  const hall = await openHokm();
  const [ann, bob] = await joinAll(hall, "ann", "bob");
  await Promise.all([queue(ann), queue(bob)]);
  await wait(hall, 9);
  await playOn([ann, bob], ({ match }) => match.round === 2);
  await bob.grant(BALANCE_LIMIT / 2);
  await bob.grant(BALANCE_LIMIT - 50 - (await coinsOf(bob)));
  await atTable(ann, "forfeit");
  expect([(await tableOf(bob)).status, await coinsOf(bob)]).toEqual(["over", BALANCE_LIMIT]);
  expect((await tableOf(bob)).reward.unlocked).toContain("wins_1");
  await hall.expectCleanAudit();
});
