import { expect, test } from "vitest";
import { onBothDatabases } from "../../../test/support/databases.ts";
import { openWorkshop, race, RACING } from "../../../test/support/workshop.ts";

async function board(hall, id, limit) {
  const rows = [];
  for (let cursor; cursor !== null;) {
    const page = await hall.call("GET /v1/leaderboards/{board}", { board: id, limit, cursor });
    rows.push(...page.data.map(({ rank, player, score }) => `${rank} ${player.id} ${score}`));
    cursor = page.next;
  }
  return rows;
}

onBothDatabases("a leaderboard", (kind) => {
  test("ranks ties together in order of id, across pages, changes and restarts", async () => {
    let hall = await openWorkshop({ kind });
    for (const [id, gems] of Object.entries({
      cat: 50,
      eve: 10,
      ann: 50,
      dan: 90,
      Bob: 50,
      fay: 5,
    })) {
      await (await hall.join(id)).grant(gems, "gems");
    }
    await hall.as("fay").grant(-5, "gems");
    const expected = ["1 dan 90", "2 Bob 50", "2 ann 50", "2 cat 50", "5 eve 10"];
    for (const limit of [1, 2, 100]) expect(await board(hall, "gems", limit)).toEqual(expected);

    hall = await hall.restart();
    expect(await board(hall, "gems", 3)).toEqual(expected);
    await hall.as("dan").grant(-85, "gems");
    expect((await board(hall, "gems", 3)).at(-1)).toBe("5 dan 5");
    const place = async (id) =>
      (await hall.as(id).call("GET /v1/players/{id}/leaderboards/{board}", { board: "gems" }))
        .place;
    expect([(await place("cat")).rank, (await place("eve")).rank, await place("fay")]).toEqual([
      1,
      4,
      null,
    ]);
  });

  test("puts the lowest first where it is told to", async () => {
    const hall = await openWorkshop({ kind, content: RACING });
    await Promise.all(["ann", "bob", "cat"].map((id) => hall.join(id)));
    for (const [id, seconds] of [
      ["ann", 61.25],
      ["bob", 70],
      ["bob", 59.1],
      ["ann", 80],
    ]) {
      await race(hall, id, { seconds });
    }
    expect(await board(hall, "fastest", 1)).toEqual(["1 bob 59.1", "2 ann 61.25"]);
  });
});
