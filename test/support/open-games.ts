import { expect } from "vitest";
import { anyMove, queue, TABLE, tableOf } from "../../src/games/hokm/test/table.ts";
import { withCookies } from "./cookies.ts";
import { FIVE, strikeIn } from "./strike.ts";

const FOUR = FIVE.slice(0, 4);

/** Leaves a blackjack hand, a Strike and a staked Hokm match open in the hall of `openStrikeHall`. */
export async function openGames({ hall, rig, fight, dee }) {
  const encounter = await fight();
  for (const id of FOUR) await queue(hall.as(id));
  rig.cards("TS 9H QD 8C");
  const hand = (await dee.post("blackjack", { wager: 10 })).result;
  return { encounter, hand };
}

export const viewGames = (hall, { encounter }) =>
  Promise.all([
    hall.as("dee").call("GET /v1/players/{id}/blackjack"),
    strikeIn(hall).read(encounter),
    ...FOUR.map((id) => tableOf(hall.as(id))),
  ]);

/** Makes the next move in each of them. */
export async function expectGamesToGoOn(hall, { encounter, hand }) {
  const stood = await withCookies(hall.as("dee")).move(hand, "stand");
  expect(stood.result).toMatchObject({ status: "settled", payout: 20 });

  const { health } = await strikeIn(hall).read(encounter);
  expect((await strikeIn(hall).act("ann", encounter, "strike")).health).toBeLessThan(health);

  const views = await Promise.all(FOUR.map((id) => tableOf(hall.as(id))));
  const next = views.findIndex(({ seat, match }) => seat === match.toAct);
  const { id: table, match } = views[next];
  const moved = await hall.as(FOUR[next]).call(`POST ${TABLE}/moves`, { table, ...anyMove(match) });
  expect(moved.result.match.turn).toBeGreaterThan(match.turn);
}
