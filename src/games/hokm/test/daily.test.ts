import { expect, test } from "vitest";
import { openHall } from "../../../../test/support/hall.ts";
import { dailyScoreOf } from "../rules/daily.ts";
import { anyMove, atTable, expectRefusal, HOKM, joinAll, lobbyOf, MATCH } from "./table.ts";
import { openHokm, playOn, tableOf, wait, withHokm } from "./table.ts";

const DAY = 86_400;
const QUICK = { daily: { rounds: 2, bots: "ordinary" } };

const start = async (player) => (await player.call(`POST ${HOKM}/daily`)).result;
const dailyOf = (player) => player.call(`GET ${HOKM}/daily`);
const replayOf = (player, { id }) => player.call(`GET ${MATCH}`, { match: id });
const share = (player, { id }) => player.call(`POST ${MATCH}/link`, { match: id });
const boardOf = async (hall) =>
  (await hall.call("GET /v1/leaderboards/{board}", { board: "hokm_daily" })).data.map(
    ({ player, score }) => [player.id, score],
  );

test("a round scores its points and its margin of tricks", () => {
  const scoreOf = (winner, points, ...tricks) => dailyScoreOf([{ winner, points, tricks }]);
  expect([
    scoreOf(0, 2, 7, 0),
    scoreOf(0, 1, 7, 6),
    scoreOf(1, 1, 6, 7),
    scoreOf(1, 3, 0, 7),
  ]).toEqual([340, 180, 60, 0]);
});

test("the same play meets the same searching bots and the same replies", async () => {
  const hall = await openHokm({ daily: { rounds: 1 }, samples: { strong: 8 } });
  const players = await joinAll(hall, "ann", "bob");
  const replays = [];
  for (const player of players) {
    let view = await start(player);
    while (view.status === "playing") {
      if (view.match.toAct === 0) await atTable(player, "moves", anyMove(view.match));
      await hall.engine.fireTimers();
      view = await tableOf(player);
    }
    const { rounds, seats, dailyScore } = await replayOf(player, view);
    replays.push({ rounds, bots: seats.slice(1), dailyScore });
    await hall.call("PUT /v1/staff/settings/{key}", {
      key: "settings.hokm.samples.strong",
      value: 2,
    });
  }
  expect(replays[1]).toEqual(replays[0]);
  expect(hall.errors).toEqual([]);
});

test("it is played once, ranked for the day, and pays nothing", async () => {
  const hall = await openHokm(QUICK);
  const [ann, bob] = await joinAll(hall, "ann", "bob");
  const outcomes = await Promise.allSettled([start(ann), start(ann)]);
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual([undefined, "hokm_daily_played"]);
  const first = outcomes[0].value;
  expect(first).toMatchObject({ deadline: null, match: { hakem: 0, rounds: 2 } });
  const { dailyScore: score, match } = await playOn([ann]);
  expect([match.round, match.hakem]).toEqual([2, 1]);
  expect(await dailyOf(ann)).toMatchObject({ status: "played", score, place: 1, match: first.id });
  expect(await ann.read()).toMatchObject({ xp: 0, balances: { coins: 1000 } });
  await expectRefusal(share(ann, first), "hokm_deal_open");

  const bobs = await start(bob);
  expect(bobs.match.hand).toEqual(first.match.hand);
  const { dailyScore: part } = await playOn([bob], (view) => view.match.round === 2);
  await atTable(bob, "forfeit");
  expect(await boardOf(hall)).toEqual([
    ["ann", score],
    ["bob", part],
  ]);
  expect((await lobbyOf(bob)).record.losses).toBe(0);
  await expectRefusal(replayOf(bob, bobs), "hokm_deal_open");
  await expectRefusal(bob.call(`POST ${MATCH}/review`, { match: bobs.id }), "hokm_deal_open");

  await wait(hall, DAY);
  expect(await boardOf(hall)).toEqual([]);
  await share(ann, first);
  expect((await replayOf(bob, bobs)).rounds).toHaveLength(2);
  expect((await start(ann)).match.hand).not.toEqual(first.match.hand);
  await hall.expectCleanAudit();
});

test("a deal that has begun is described by its own terms, whatever staff change", async () => {
  const hall = await openHokm(QUICK);
  const [ada, bob] = await joinAll(hall, "ada", "bob");
  await start(ada);
  const change = { key: "settings.hokm.daily.rounds", value: 5, reason: "Longer" };
  await hall.call("PUT /v1/staff/settings/{key}", change);
  expect(await dailyOf(bob)).toMatchObject({ rounds: 2 });
});

test("the date tells nothing of the cards", async () => {
  const first = await openHokm(QUICK);
  const second = await openHall({ ...withHokm(QUICK), seed: 2 });
  const [one, other] = [
    await start(await first.join("ann")),
    await start(await second.join("ann")),
  ];
  expect(one.match.hand).not.toEqual(other.match.hand);
});

test("a deal that is finished after its day is not ranked, and deletion gives no second try", async () => {
  const hall = await openHokm(QUICK);
  const [ann] = await joinAll(hall, "ann");
  await start(ann);
  await wait(hall, DAY);
  await playOn([ann]);
  expect([await boardOf(hall), (await dailyOf(ann)).status]).toEqual([[], "open"]);

  await start(ann);
  await ann.call("DELETE /v1/players/{id}");
  await expectRefusal(start(await hall.join("ann")), "hokm_daily_played");
});

test.each([
  ["by a setting", { daily: { newcomers: false } }, {}],
  ["when it has prizes", {}, { leaderboards: { hokm_daily: { prizes: [{ coins: 500 }] } } }],
])("newcomers are kept from it %s", async (_how, settings, content) => {
  const hall = await openHokm({ ...settings, newcomer: { matches: 0, hours: 24 } }, content);
  const [ann] = await joinAll(hall, "ann");
  expect((await dailyOf(ann)).status).toBe("locked");
  await expectRefusal(start(ann), "hokm_daily_locked");
  await wait(hall, DAY);
  expect((await start(ann)).status).toBe("playing");
});
