import { expect, test } from "vitest";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { withStaff } from "../../../../test/support/staff.ts";
import { readContent } from "../../../adapters/content-file/index.ts";
import { DAY, MINUTE } from "../../../engine/index.ts";
import { knownFeatures } from "../../../guildhall.ts";

const depth = { type: "integer", min: 0, max: 50 };
const content = {
  features: [],
  currencies: { gold: { name: "Gold" }, energy: { name: "Energy", start: 2 } },
  events: {
    run: { from: "player", fields: { depth }, cost: { energy: 1 } },
    race: {
      from: "player",
      fields: { depth, place: { ...depth, min: 1, max: 8 } },
      cooldown: "1m",
    },
    trusted: { fields: { depth }, cooldown: "1m" },
  },
  payouts: {
    run: { on: "run", per: "depth", pay: { gold: 1 } },
    race: { on: "race", per: "depth", pay: { gold: 1 } },
    win: { on: "race", where: { place: 1 }, pay: { gold: 1 } },
  },
};

test("a token reports its own player's events within their limits, and no others", async () => {
  const server = await openServer({ content });
  const { token } = await server.guest("Ann");
  await server.join("bob");
  async function report(type, data, { player = "me", key } = {}) {
    const body = { type, data };
    const reply = await server.send(`POST /v1/players/${player}/events`, { token, body, key });
    return [reply.status, reply.body.code ?? reply.body.balances.gold];
  }
  expect(await report("run", { depth: 51 })).toEqual([400, "invalid_input"]);
  expect(await report("run", { depth: 5 }, { player: "bob" })).toEqual([403, "forbidden"]);
  for (const type of ["trusted", "xp_gained", "nonsense"]) {
    expect(await report(type, { depth: 5 })).toEqual([403, "forbidden"]);
  }
  expect(await report("run", { depth: 5 }, { key: "a" })).toEqual([200, 5]);
  expect(await report("run", { depth: 5 }, { key: "a" })).toEqual([200, 5]);
  expect(await report("run", { depth: 7 })).toEqual([200, 12]);
  expect(await report("run", { depth: 7 })).toEqual([409, "insufficient_funds"]);
  expect(await report("race", { depth: 0, place: 1 })).toEqual([200, 13]);
  expect(await report("race", { depth: 0, place: 1 })).toEqual([409, "cooldown"]);

  const event = { type: "run", data: { depth: 1 } };
  const body = { events: [{ ...event, player: "bob" }] };
  expect((await server.send("POST /v1/events", { token, body })).status).toBe(403);
  expect((await server.send("POST /v1/players/bob/events", { body: event })).status).toBe(200);
  await server.expectCleanAudit();
});

test.each([
  ["{ from: player }", /:3: events.run: .*a cost or a cooldown/],
  [
    "{ from: player, cooldown: 1m, fields: { n: integer } }",
    /:3: events.run.fields.n: .*min and max/,
  ],
  ["{ from: player, cooldown: 1m, fields: { n: { type: number, max: 5 } } }", /min and max/],
  ["{ from: players, cooldown: 1m }", /events.run.from: .*player/],
])("the event %s is refused", async (event, message) => {
  const file = Buffer.from(`features: []\nevents:\n  run: ${event}\n`);
  await expect(readContent("game.yaml", file, knownFeatures)).rejects.toThrow(message);
});

test("a field that is called from keeps its meaning", async () => {
  const file = Buffer.from("features: []\nevents:\n  trip: { from: string }\n");
  const { content } = await readContent("game.yaml", file, knownFeatures);
  expect(content.events.get("trip")).toEqual({ from: "string" });
});

test("staff see who keeps to a rewarded limit, until that stops", async () => {
  const { hall, ann, admin } = await withStaff(await openHall({ content }));
  const [bot, liar] = [await hall.join("bot"), await hall.join("liar")];
  const race = (player, depth, place) =>
    player.call("POST /v1/players/{id}/events", { type: "race", data: { depth, place } });
  const suspects = async () =>
    (await admin.call("GET /v1/staff/suspects")).data.map(({ id, edges }) => [
      id,
      ...edges.map(({ field, limit, count, of }) => `${field} ${limit} ${count}/${of}`),
    ]);

  for (let minute = 0; minute < 20; minute++) {
    await race(bot, minute, 4);
    if (minute % 2 === 0) await race(liar, 48 + (minute % 3), 1);
    // Always last, and always at depth 0, is no cheating.
    if (minute % 2 === 0) await race(ann, 0, 8);
    hall.clock.advance(MINUTE);
  }
  expect(await suspects()).toEqual([
    ["bot", " cooldown 19/20"],
    ["liar", "depth max 10/10", "place min 10/10"],
  ]);
  for (let times = 0; times < 3; times++) {
    await race(liar, 20, 4);
    hall.clock.advance(5 * MINUTE);
  }
  expect(await suspects()).toEqual([["bot", " cooldown 19/20"]]);
  hall.clock.advance(7 * DAY);
  expect(await suspects()).toEqual([]);
});
