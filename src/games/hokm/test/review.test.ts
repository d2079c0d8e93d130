import { expect, onTestFinished, test, vi } from "vitest";
import { reviewBlunders, strong } from "../../../../bench/support/hokm-matches.ts";
import { positionsOf } from "../rules/replay.ts";
import { judge } from "../rules/review.ts";
import { seatToAct } from "../rules/round.ts";
import { atTable, expectRefusal, HOKM, joinAll, listen, MATCH, openHokm } from "./table.ts";
import { openTable, playOn, wait } from "./table.ts";

const cards = (text) => text.split(" ").filter(Boolean);
const ask = async (player, match) => (await player.call(`POST ${MATCH}/review`, { match })).result;
const reviewOf = (player, match) => player.call(`GET ${MATCH}/review`, { match });

const die = () => Promise.reject(new Error("The thread has died"));

/** Keeps every task waiting until `release`. `atOnce` has how many were under way as each began. */
function holdThreads({ engine: { threads } }, run = threads.run.bind(threads)) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  onTestFinished(release);
  const atOnce = [];
  let running = 0;
  vi.spyOn(threads, "run").mockImplementation((...task) => {
    atOnce.push(++running);
    return released.then(() => run(...task)).finally(() => running--);
  });
  return { atOnce, release };
}

async function expectStatus(hall, player, match, status) {
  const soon = async () => (await wait(hall, 1), (await reviewOf(player, match)).status);
  await expect.poll(soon, { timeout: 100_000 }).toBe(status);
}

/** Plays up to a turn against the computer, and gives up. */
async function finishMatch(player, turn = 8) {
  await openTable(player, { mode: "computer" });
  await playOn([player], ({ match }) => match.turn >= turn);
  return (await atTable(player, "forfeit")).id;
}

test("planted blunders come out on top, and the strong bot's own moves pass", async () => {
  const trials = await reviewBlunders({
    firstSeed: 11,
    count: 3,
    makePlayer: () => strong(300),
    players: 4,
    target: 2,
    decisive: true,
  });
  const sum = (field) => trials.reduce((total, trial) => total + trial[field], 0);
  expect(sum("found") / trials.length).toBeGreaterThanOrEqual(0.8);
  expect(sum("choices")).toBeGreaterThan(50);
  expect(sum("flagged") / sum("choices")).toBeLessThan(0.05);
});

test("a bad call of trump is a mistake, and of equal cards none is", async () => {
  const sight = { seat: 0, hakem: 0, trump: null, hand: cards("AS KS QS 9S 2H"), played: [] };
  for (const twoPlayer of [undefined, { burnt: [], offered: null }]) {
    const verdict = await judge({
      round: 0,
      move: 0,
      sight: { ...sight, twoPlayer },
      played: { trump: "D" },
    });
    expect(verdict).toMatchObject({ best: { trump: "S" }, mistake: true });
    expect(verdict.chances.best - verdict.chances.played).toBeGreaterThan(15);
  }
  const hand = cards("9H 8H 7H AS KS QS 9S 2S 3S 4D 5D 6C 7C");
  const following = { seat: 1, hakem: 0, trump: "S", hand, played: ["AH"] };
  expect(await judge({ round: 0, move: 2, sight: following, played: { card: "9H" } })).toEqual({
    best: { card: "9H" },
    cost: 0,
    chances: null,
    mistake: false,
  });
});

test("reviews run on request, a batch at a time, and are kept", async () => {
  const hall = await openHokm();
  const [ann, bob] = await joinAll(hall, "ann", "bob");
  const ids = [await finishMatch(ann, 90), await finishMatch(bob)];
  const heard = await listen(hall);
  const { atOnce, release } = holdThreads(hall);
  expect(await reviewOf(ann, ids[0])).toMatchObject({ status: "none", left: 10 });
  expect(await ask(ann, ids[0])).toMatchObject({ status: "waiting", done: 0, moves: [] });
  await expect.poll(() => atOnce).toEqual([1]);
  await ask(bob, ids[1]);
  release();
  await expectStatus(hall, bob, ids[1], "done");

  const review = await reviewOf(ann, ids[0]);
  const { total, moves, mistakes } = review;
  expect(review).toMatchObject({ status: "done", done: total, left: 9 });
  await expect
    .poll(() => heard(ann, "hokm_review").map(({ done }) => done))
    .toEqual(moves.flatMap(({ round }, at) => (round === moves[at + 1]?.round ? [] : at + 1)));
  const { rounds } = await ann.call(`GET ${MATCH}`, { match: ids[0] });
  expect(moves.map(({ round, move }) => rounds[round].moves[move])).toEqual(
    moves.map(({ played }) => played),
  );
  const costs = moves.filter(({ mistake }) => mistake).map(({ cost }) => cost);
  expect(costs.length).toBeGreaterThan(0);
  expect(mistakes.map(({ cost }) => cost)).toEqual(costs.sort((a, b) => b - a).slice(0, 5));

  expect(atOnce.length).toBeGreaterThan(total);
  expect(new Set(atOnce)).toEqual(new Set([1]));
  expect(hall.errors).toEqual([]);
  const later = (await hall.restart()).as("ann");
  expect(await ask(later, ids[0])).toMatchObject({ status: "done", mistakes });
  expect((await reviewOf(later, ids[0])).left).toBe(9);
});

test("a player has one review waiting, and a few a day; one that fails can be asked for again", async () => {
  const hall = await openHokm({ reviewsPerDay: 2 });
  const [ann] = await joinAll(hall, "ann");
  const [one, other] = [await finishMatch(ann), await finishMatch(ann)];
  const { release } = holdThreads(hall, die);
  await ask(ann, one);
  await ask(ann, one);
  await expectRefusal(ask(ann, other), "hokm_review_running");
  release();
  await expectStatus(hall, ann, one, "none");
  expect(hall.errors).toHaveLength(1);

  await ask(ann, one);
  await expectStatus(hall, ann, one, "none");
  await expectRefusal(ask(ann, other), "hokm_reviews_used");
  await wait(hall, 86_400);
  expect((await ask(ann, other)).status).toBe("waiting");
});

test("the queue of reviews has an end", async () => {
  const hall = await openHokm();
  holdThreads(hall, die);
  const askAs = async (id) => {
    const player = await hall.join(id);
    return ask(player, await finishMatch(player, 6));
  };
  for (let place = 0; place < 20; place++) await askAs(`player-${place}`);
  await expectRefusal(askAs("late"), "hokm_reviews_busy");
});

test("the moves that a bot made for a late player are not theirs to answer for", async () => {
  const hall = await openHokm({ missedTurns: 9 });
  holdThreads(hall, die);
  const [ann] = await joinAll(hall, "ann");
  await openTable(ann, { mode: "private" });
  await atTable(ann, "start");
  await playOn([ann], (view) => view.match.round === 2);
  for (let turn = 0; turn < 3; turn++) await wait(hall, 20);
  const { id, match } = await ann.call(`GET ${HOKM}`).then(({ table }) => table);
  await playOn([ann], (view) => view.match.turn > match.turn);
  await atTable(ann, "forfeit");
  const { rounds } = await ann.call(`GET ${MATCH}`, { match: id });
  const own = positionsOf(rounds[0], 4)
    .slice(0, -1)
    .filter((round) => seatToAct(round) === 0);
  expect((await ask(ann, id)).total).toBe(own.length + 1);
});
