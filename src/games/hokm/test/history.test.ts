import { expect, test } from "vitest";
import { rawSql } from "../../../../test/support/databases.ts";
import { positionsOf } from "../rules/replay.ts";
import { resultOf } from "../rules/round.ts";
import { atTable, expectRefusal, HOKM, joinAll, MATCH, openHokm, openTable } from "./table.ts";
import { playOn } from "./table.ts";

const historyOf = async (player) => (await player.call(`GET ${HOKM}/matches`, { limit: 100 })).data;
const share = async (player, match) =>
  (await player.call(`POST ${MATCH}/link`, { match })).result.link;
const visit = (hall, link) =>
  hall.call(
    "GET /v1/hokm/replays/{link}",
    { link },
    { caller: { kind: "anonymous", id: "visitor" } },
  );
const stored = (hall) =>
  rawSql(
    hall.database,
    "select id, data from documents where kind in ('built_in_hokm_match', 'built_in_hokm_link')",
  );

test.each([4, 2])(
  "a match of %i is kept once it is over, and replays to the same end",
  async (players) => {
    const hall = await openHokm();
    const [ann, bob] = await joinAll(hall, "ann", "bob");
    const { id } = await openTable(ann, { mode: "computer", target: 3, players });
    const dealt = await playOn([ann], ({ match }) => match.round === 2);
    expect(await historyOf(ann)).toEqual([]);
    await expectRefusal(ann.call(`GET ${MATCH}`, { match: id }), "unknown_hokm_match");
    await expectRefusal(share(ann, id), "unknown_hokm_match");

    const { match, ending, seats } = await playOn([ann]);
    expect(await historyOf(ann)).toMatchObject([{ id, players, ending, score: match.score }]);
    await expectRefusal(share(bob, id), "unknown_hokm_match");
    const link = await share(ann, id);
    expect(await share(ann, id)).toBe(link);
    const replay = await visit(hall, link);
    expect(await ann.call(`GET ${MATCH}`, { match: id })).toMatchObject(replay);
    expect(replay.seats.map(({ name }) => name)).toEqual(seats.flatMap((face) => face?.name ?? []));

    const rounds = replay.rounds.map((round) => positionsOf(round, players));
    expect(rounds).toHaveLength(match.round);
    expect(
      rounds[1].some(
        ({ hands }) => hands[0].toSorted().join() === dealt.match.hand.toSorted().join(),
      ),
    ).toBe(true);
    expect(resultOf(rounds.at(-1).at(-1))).toEqual(match.roundResult);
    const [{ data }] = (await stored(hall)).filter((row) => row.id === `ann ${id}`);
    expect(data.length).toBeLessThan(600 + 120 * rounds.length);
  },
);

test("only the last 50 are kept, and a link goes with its match", async () => {
  const hall = await openHokm();
  const [ann] = await joinAll(hall, "ann");
  const ids = [];
  let link;
  while (ids.length < 52) {
    ids.unshift((await openTable(ann, { mode: "computer" })).id);
    await atTable(ann, "forfeit");
    link ??= await share(ann, ids[0]);
  }
  expect((await historyOf(ann)).map(({ id }) => id)).toEqual(ids.slice(0, 50));
  expect(await stored(hall)).toHaveLength(50);
  await expectRefusal(visit(hall, link), "unknown_hokm_match");
});

test("a history is downloaded and deleted, and the others keep theirs without the name", async () => {
  const hall = await openHokm();
  const [ann, bob] = [await hall.join("ann", "Annabel"), await hall.join("bob")];
  const { id, code } = await openTable(ann, { mode: "private", players: 2 });
  await bob.call(`POST ${HOKM}/joins`, { code });
  await atTable(ann, "start");
  await atTable(ann, "forfeit");
  const [own, others] = [await share(ann, id), await share(bob, id)];
  const { hokm_matches: copies } = await new Response(
    await ann.call("POST /v1/players/{id}/downloads"),
  ).json();
  expect(copies).toMatchObject([{ id, link: own, rounds: (await visit(hall, own)).rounds }]);

  await ann.call("DELETE /v1/players/{id}");
  await expectRefusal(visit(hall, own), "unknown_hokm_match");
  expect((await stored(hall)).map((row) => row.id).sort()).toEqual([others, `bob ${id}`]);
  hall.clock.advance(1000);
  await hall.join("ann", "Annabel");
  expect((await visit(hall, others)).seats.map(({ name }) => name)).toEqual([
    "A former player",
    "bob",
  ]);
});
