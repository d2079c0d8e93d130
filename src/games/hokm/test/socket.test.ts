import { expect, test } from "vitest";
import { command, Nothing } from "../../../engine/index.ts";
import { tables } from "../state.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { openSocket } from "../../../../test/support/sockets.ts";
import { anyMove, coinsOf, joinAll, lobbyOf, playOn, queue, tableOf } from "./table.ts";
import { wait, withHokm } from "./table.ts";

const cardsIn = (message) => JSON.stringify(message).match(/\b[2-9TJQKA][SHCD]\b/g) ?? [];

const tokenOf = async (server, { id }) =>
  (await server.send(`POST /v1/players/${id}/tokens`, { body: {} })).body.token;

/** The stored table, hidden cards and all. */
async function peek(server, id) {
  let table;
  const run = async (ctx) => ((table = await ctx.get(tables, id)), {});
  await server.call(command({ name: "peek", input: Nothing, result: Nothing, run }), {});
  return table;
}

test(
  "over a whole match, a seat is sent no card that it should not know",
  { timeout: 60_000 },
  async () => {
    const server = await openServer(withHokm());
    const players = await joinAll(server, "ann", "bob", "cy", "di");
    const token = await tokenOf(server, players[0]);
    const socket = await openSocket(server.url, { token });
    const ask = async (method, path, body) =>
      (await server.send(`${method} /v1/players/me/hokm${path}`, { body, token })).body;
    for (const player of players) await queue(player);
    const { id, seat } = await tableOf(players[0]);

    // By turn: the seat's own cards, once it may look, and those that were played face up.
    const known = new Map();
    const replies = [];
    let table;
    for (;;) {
      table = await peek(server, id);
      const { turn, round } = table.match;
      const blind = !round.trump && seat === (round.hakem + 2) % 4;
      const faceUp = [...round.taken, round.trick].flatMap(({ cards }) => cards);
      known.set(turn, [...(blind ? [] : round.hands[seat]), ...faceUp]);
      if (table.ending) break;

      const actor = server.as(
        table.seats[(round.trick.leader + round.trick.cards.length) % 4].player,
      );
      const { match } = await actor.call("GET /v1/players/{id}/hokm/tables/{table}", { table: id });
      const move = anyMove(match);
      // A round's last card and the next deal come in one command, so that turn is noted here.
      known.set(turn + 1, [...known.get(turn), move.card]);
      if (actor.id !== "ann") {
        await actor.call("POST /v1/players/{id}/hokm/tables/{table}/moves", { table: id, ...move });
      } else replies.push(await ask("POST", `/tables/${id}/moves`, move));
      if (!round.trump) replies.push(await ask("GET", ""));
    }

    await expect.poll(() => socket.ofType("hokm_table").at(-1)?.status).toBe("over");
    expect(socket.ofType("hokm_table")).toHaveLength(table.match.turn);
    for (const message of [...socket.heard, ...replies]) {
      const { match } = message.data ?? message.result ?? message.table ?? {};
      const allowed = known.get(match?.turn) ?? [];
      expect(cardsIn(message).filter((card) => !allowed.includes(card))).toEqual([]);
    }
    expect(cardsIn(socket.heard).length).toBeGreaterThan(3000);
  },
);

test("a match goes on across a restart, and is paid once", { timeout: 60_000 }, async () => {
  const first = await openServer(withHokm());
  const [ann] = await joinAll(first, "ann");
  await queue(ann);
  await first.stop();
  const second = await first.restart();
  await wait(second, 9);
  const before = await playOn([second.as("ann")], ({ match }) => match.round === 2 && match.trump);

  const third = await second.restart();
  expect(await tableOf(third.as("ann"))).toEqual(before);
  await third.expectCleanAudit();
  const { reward } = await playOn([third.as("ann")]);

  const fourth = await third.restart();
  await wait(fourth, 7200);
  const player = fourth.as("ann");
  expect(Math.abs(reward.stake)).toBe(100);
  expect(await coinsOf(player)).toBe(1000 + reward.coins);
  expect((await player.read()).xp).toBe(reward.xp);
  const record = { games: 1, rating: 1000 + reward.rating };
  expect(await lobbyOf(player)).toMatchObject({ table: null, record });
  await fourth.expectCleanAudit();
});

test("an old connection that closes late costs the new one nothing", async () => {
  const server = await openServer(withHokm());
  const [ann] = await joinAll(server, "ann");
  const token = await tokenOf(server, ann);
  const old = await openSocket(server.url, { token });
  await queue(ann);
  await wait(server, 9);
  const before = await tableOf(ann);
  const fresh = await openSocket(server.url, { token });
  await old.close();
  expect(await tableOf(ann)).toEqual(before);

  const after = await playOn([ann], ({ version }) => version > before.version);
  await expect.poll(() => fresh.ofType("hokm_table").at(-1)).toEqual(after);
});
