import { expect } from "vitest";
import { command } from "guildhall/sdk";
import { openHall } from "../../../../test/support/hall.ts";

export const HOKM = "/v1/players/{id}/hokm";
export const TABLE = `${HOKM}/tables/{table}`;
export const MATCH = `${HOKM}/matches/{match}`;
export const INSTANT = { botMs: 0, trickMs: 0, trumpMs: 0, roundMs: 0 };

/** Options for a hall whose bots never wait, unless `settings` gives them a pace. */
export const withHokm = (settings = {}, content = {}) => ({
  content: { ...content, settings: { hokm: { pace: INSTANT, ...settings } } },
});

export const openHokm = (settings, content) => openHall(withHokm(settings, content));

export const joinAll = async (hall, ...ids) => {
  const players = [];
  for (const id of ids) players.push(await hall.join(id));
  return players;
};

export const lobbyOf = (player) => player.call(`GET ${HOKM}`);
export const tableOf = async (player) => (await lobbyOf(player)).table;
export const queue = (player, league = "starter") => player.call(`PUT ${HOKM}/queue`, { league });
export const coinsOf = async (player) => (await player.read()).balances.coins;

export const openTable = async (player, terms) =>
  (await player.call(`POST ${HOKM}/tables`, terms)).result;

/** Posts to a route of the player's own table. */
export async function atTable(player, route, body = {}) {
  const { id } = await tableOf(player);
  return (await player.call(`POST ${TABLE}/${route}`, { table: id, ...body })).result;
}

export async function wait(hall, seconds) {
  hall.clock.advance(seconds * 1000);
  await hall.engine.fireTimers();
}

export function anyMove({ turn, phase, legal, hand, seat, hakem }) {
  if (phase === "discard") return { turn, discard: hand.slice(seat === hakem ? -3 : -2) };
  if (phase === "draw") return { turn, keep: turn % 3 > 0 };
  return phase === "trump" ? { turn, trump: "S" } : { turn, card: legal[0] };
}

/** Plays for people at one table, whose bots never wait, until a view passes `stop`. */
export async function playOn(players, stop = () => false) {
  const views = await Promise.all(players.map(tableOf));
  const seated = Object.fromEntries(views.map(({ seat }, index) => [seat, players[index]]));
  let [view] = views;
  while (view.status === "playing" && !stop(view)) {
    const actor = seated[view.match.toAct];
    const table = view.id;
    if (view.seat !== view.match.toAct) view = await actor.call(`GET ${TABLE}`, { table });
    view = (await actor.call(`POST ${TABLE}/moves`, { table, ...anyMove(view.match) })).result;
  }
  return view;
}

export const expectRefusal = (call, code) => expect(call).rejects.toMatchObject({ code });

/** Every notice of the realm from now on. */
export async function listen(hall) {
  const heard = [];
  await hall.engine.listen("default", (notice) => heard.push(notice));
  return (player, wanted) =>
    heard
      .filter(({ recipient, type }) => recipient === player.id && type === wanted)
      .map(({ data }) => data);
}

export const tokenOf = async (server, { id }) =>
  (await server.send(`POST /v1/players/${id}/tokens`, { body: {} })).body.token;

/** A stored document, hidden cards and all. */
export async function peek(hall, type, id) {
  let value;
  const run = async (ctx) => ((value = await ctx.get(type, id)), {});
  await hall.call(command({ name: "peek", run }), {});
  return value;
}
