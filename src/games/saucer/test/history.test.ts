import { expect, test } from "vitest";
import { openCookieHall } from "../../../../test/support/cookies.ts";
import { HOUR } from "../../../engine/index.ts";

async function detailsOf(player, page = {}) {
  const { data } = await player.call("GET /v1/players/{id}/ledger", { ...page, expand: "detail" });
  return data.filter(({ reason }) => reason.startsWith("wager:")).map(({ detail }) => detail);
}

test("each wager in the history shows its own round, and an open hand shows no card", async () => {
  const { hall, ann, bob, rig } = await openCookieHall({ ann: 1000, bob: 5000 });
  rig.cards("TS TD 7S 9D");
  await ann.post("blackjack", { wager: 10 });
  rig.reels("star star lemon cherry cookie lemon");
  await Promise.all([ann, bob].map((player) => player.post("slots", { wager: 10 })));
  rig.pocket(17);
  await ann.post("roulette", { wager: 10, bet: "red" });
  expect(await detailsOf(ann)).toEqual(["17", "star star lemon", undefined]);

  // The hand is lost long afterwards, and so makes no second entry.
  await Promise.all(Array.from({ length: 100 }, () => bob.post("slots", { wager: 10 })));
  hall.clock.advance(2 * HOUR);
  await hall.engine.fireTimers();
  rig.cards("5S 9D 6H 8C TD");
  await ann.move((await ann.post("blackjack", { wager: 10 })).result, "double");
  const doubled = "5S 6H TD / 9D 8C";
  expect(await detailsOf(ann)).toEqual([
    doubled,
    doubled,
    "17",
    "star star lemon",
    "TS 7S / TD 9D",
  ]);
  expect(await detailsOf(ann, { limit: 2 })).toEqual([doubled]);
});

test("blackjack in chat names a soft total, and offers no hit at 21", async () => {
  const { ann, rig } = await openCookieHall({ ann: 100 });
  rig.cards("AS 9D 6H 8C 4D");
  expect((await ann.chat(".blackjack 10")).fields[1].name).toBe("You: soft 17");
  const { buttons } = await ann.chat(".hit");
  expect(buttons[0].filter(({ disabled }) => !disabled).map(({ label }) => label)).toEqual([
    "Stand",
  ]);
});
