import { expect, test } from "vitest";
import { openServer } from "../../../../test/support/hall.ts";
import { openSocket } from "../../../../test/support/sockets.ts";
import { deals } from "../daily.ts";
import { DECK } from "../rules/cards.ts";
import { readCards } from "../rules/notation.ts";
import { seatToAct } from "../rules/round.ts";
import { tables } from "../state.ts";
import { anyMove, atTable, HOKM, joinAll, MATCH, openTable, peek, playOn } from "./table.ts";
import { queue, TABLE, tableOf, tokenOf, withHokm } from "./table.ts";

/** The cards that a message names, and those of any deck in notation. */
function cardsIn(message) {
  const text = JSON.stringify(message);
  const decks = text.match(/[a-zA-Z]{52}/g) ?? [];
  return [...(text.match(/(?<=")[2-9TJQKA][SHCD](?=")/g) ?? []), ...decks.flatMap(readCards)];
}

/** Keeps all that a player is sent over HTTP and the socket. */
async function record(server, player) {
  const token = await tokenOf(server, player);
  const socket = await openSocket(server.url, { token });
  const replies = [];
  async function ask(route, body) {
    const reply = await server.send(route, { body, token });
    replies.push(reply.body);
    return reply;
  }
  const routes = [...server.engine.operations.values()].flatMap(({ route }) => route ?? []);

  /** Tries every route that reads, and those that open a match, for a table and as its `owner`. */
  async function askEverything(table, owner = "me", only = /./) {
    const values = { id: owner, table, match: table, link: table, board: "hokm_daily" };
    const asked = routes.filter(
      (route) => only.test(route) && /^GET|\/matches\/|\/downloads$/.test(route),
    );
    for (const route of asked) {
      const filled = route.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
      if (!filled.includes("{")) await ask(filled, filled.startsWith("POST") ? {} : undefined);
    }
  }
  return { socket, replies, ask, askEverything };
}

/** Plays a table to its end, and expects that its first player was sent only what they may know. */
async function expectNoLeak(server, players, spy) {
  const { id, seat } = await tableOf(players[0]);
  // By turn: the seat's own cards, once it may look, and those that were played face up.
  const known = new Map();
  let table;
  for (;;) {
    table = await peek(server, tables, id);
    const { turn, round } = table.match;
    const blind = !round.trump && seat === (round.hakem + 2) % 4;
    const faceUp = [...round.taken, round.trick].flatMap(({ cards }) => cards);
    const burnt = round.burnt.filter((each) => each.seat === seat).map(({ card }) => card);
    const isDrawing =
      new Set(round.burnt.map((each) => each.seat)).size === 2 && seatToAct(round) === seat;
    const offered = round.stock.slice(0, Number(isDrawing));
    known.set(turn, [...(blind ? [] : round.hands[seat]), ...faceUp, ...burnt, ...offered]);
    if (table.ending) break;
    if (turn === 30) await spy.askEverything(id);
    else if (turn % 100 === 1) await spy.askEverything(id, "me", /hokm/);

    const actor = server.as(table.seats[seatToAct(round)].player);
    const move = anyMove((await actor.call(`GET ${TABLE}`, { table: id })).match);
    // A round's last card and the next deal come in one command, so that turn is noted here.
    known.set(turn + 1, [...known.get(turn), move.card]);
    if (actor.id !== players[0].id) await actor.call(`POST ${TABLE}/moves`, { table: id, ...move });
    else await spy.ask(`POST /v1/players/me/hokm/tables/${id}/moves`, move);
  }

  const { socket, replies } = spy;
  await expect.poll(() => socket.ofType("hokm_table").at(-1)?.status).toBe("over");
  expect(socket.ofType("hokm_table").filter(({ match }) => match)).toHaveLength(table.match.turn);
  for (const message of [...socket.heard, ...replies]) {
    const { match } = message.data ?? message.result ?? message.table ?? message;
    const allowed = known.get(match?.turn) ?? [];
    expect(cardsIn(message).filter((card) => !allowed.includes(card))).toEqual([]);
  }
  expect(cardsIn(socket.heard).length).toBeGreaterThan(5 * table.match.turn);
}

test("over a ranked match, a seat is sent no card that it should not know", async () => {
  const server = await openServer(withHokm());
  const players = await joinAll(server, "ann", "bob", "cy", "di");
  const spy = await record(server, players[0]);
  for (const player of players) await queue(player);
  await expectNoLeak(server, players, spy);
});

test("nor is one of two players, who sees only the top of the stock", async () => {
  const server = await openServer(withHokm());
  const players = await joinAll(server, "ann", "bob");
  const spy = await record(server, players[0]);
  const { code } = await openTable(players[0], { mode: "private", players: 2, target: 3 });
  await players[1].call(`POST ${HOKM}/joins`, { code });
  await atTable(players[0], "start");
  await expectNoLeak(server, players, spy);
});

test("before their daily deal a player is sent none of it, and giving up shows no more", async () => {
  const server = await openServer(withHokm({ daily: { rounds: 2, bots: "ordinary" } }));
  const [ann, bob] = await joinAll(server, "ann", "bob");
  const spy = await record(server, ann);
  const { id } = (await bob.call(`POST ${HOKM}/daily`)).result;
  await playOn([bob]);
  expect(new Set(cardsIn(await bob.call(`GET ${MATCH}`, { match: id }))).size).toBe(DECK.length);
  expect(cardsIn(await peek(server, deals, "latest"))).toHaveLength(2 * DECK.length);

  await spy.askEverything(id, "bob");
  await spy.askEverything(id, "me", /hokm/);
  expect(spy.replies.length).toBeGreaterThan(50);
  expect(cardsIn([spy.replies, spy.socket.heard])).toEqual([]);

  const own = (await spy.ask("POST /v1/players/me/hokm/daily", {})).body.result;
  await spy.ask(`POST /v1/players/me/hokm/tables/${own.id}/forfeit`, {});
  await spy.askEverything(own.id);
  expect(spy.replies.find((reply) => reply.hokm_matches).hokm_matches).toMatchObject([
    { sealed: true },
  ]);
  await expect.poll(() => spy.socket.ofType("hokm_table").at(-1)?.status).toBe("over");
  expect(own.match.hand).toHaveLength(5);
  expect(new Set(cardsIn([spy.replies, spy.socket.heard]))).toEqual(new Set(own.match.hand));
});
