import { expect, test } from "vitest";
import { codeOf } from "../../../../test/support/workshop.ts";
import { rawSql } from "../../../../test/support/databases.ts";
import { gemsOf, openTrack, passTo, race } from "../../../../test/support/racing.ts";

const STRIKE = "DELETE /v1/staff/players/{id}/scores/{board}";
const MIDNIGHT = "2030-03-02T00:00:00Z";
const leaderboards = {
  today: { stat: "points", every: "day", prizes: [{ gems: 1000 }, { gems: 500 }] },
  ever: { stat: "points" },
};

async function openRace() {
  const hall = await openTrack({ leaderboards });
  for (const [id, points] of Object.entries({ ann: 90, bob: 50, cy: 10 })) {
    await hall.join(id);
    await race(hall, id, { points });
  }
  return hall;
}
const freeze = (hall, frozen) =>
  hall.call("PUT /v1/staff/players/{id}/frozen", { frozen }, { player: "ann" });
const places = async (hall, board) =>
  (await hall.call("GET /v1/leaderboards/{board}", { board })).data.map(
    ({ rank, player }) => `${rank} ${player.id}`,
  );
async function prizes(hall) {
  await passTo(hall, MIDNIGHT);
  expect(await hall.engine.store.reader("default").scan("period_score", "", 9)).toEqual([]);
  await hall.expectCleanAudit();
  return Promise.all(["ann", "bob", "cy"].map((id) => gemsOf(hall, id)));
}

test("a frozen leader takes no place and no prize", async () => {
  const hall = await openRace();
  await freeze(hall, true);
  expect(await places(hall, "today")).toEqual(["1 bob", "2 cy"]);
  expect(await places(hall, "ever")).toEqual(["1 bob", "2 cy"]);
  const own = await hall
    .as("ann")
    .call("GET /v1/players/{id}/leaderboards/{board}", { board: "today" });
  expect(own.place).toBeNull();
  expect(await prizes(hall)).toEqual([0, 1000, 500]);
});

test("lifting the freeze in time gives the place back", async () => {
  const hall = await openRace();
  await freeze(hall, true);
  await freeze(hall, false);
  expect(await places(hall, "ever")).toEqual(["1 ann", "2 bob", "3 cy"]);
  expect(await prizes(hall)).toEqual([1000, 500, 0]);
});

test("a freeze that the first release stored counts too", async () => {
  const before = await openRace();
  await before.close();
  const sql = "update documents set data = json_set(data, '$.frozen', json('true'))";
  await rawSql(before.database, `${sql} where kind = 'subject' and id = 'player:ann'`);
  expect(await prizes(await before.restart())).toEqual([0, 1000, 500]);
});

test("a moderator strikes one score, with a reason that is logged", async () => {
  const hall = await openRace();
  await hall.call("PUT /v1/staff/members/{id}", { role: "moderator" }, { player: "cy" });
  const strike = (board, reason = "Impossible lap") =>
    hall.as("cy").call(STRIKE, { board, reason: reason ?? undefined }, { player: "ann" });
  const scores = async () =>
    (await hall.call("GET /v1/staff/players/{id}/scores", {}, { player: "ann" })).data;

  expect(await codeOf(strike("today", null))).toBe("invalid_reason");
  expect(await codeOf(strike("coins"))).toBe("score_not_removable");
  expect((await strike("today")).result).toEqual({ score: 90 });
  expect(await codeOf(strike("today"))).toBe("no_score");
  expect(await scores()).toEqual([{ board: "ever", score: 90 }]);
  await strike("ever");
  expect(await places(hall, "ever")).toEqual(["1 bob", "2 cy"]);

  const [line] = (await hall.call("GET /v1/staff/log", {})).data;
  expect(line).toMatchObject({ command: "remove_score", reason: "Impossible lap" });
  expect(await prizes(hall)).toEqual([0, 1000, 500]);
});
