import { expect, test } from "vitest";
import { FIVE, frail, openStrikeHall } from "../../../../../test/support/strike.ts";

const REMATCH = "POST /v1/players/{id}/strikes/{encounter}/rematch";

test("a party that fights again is one party, and is told only what the second win paid", async () => {
  const { hall, fight, begin, playOut } = await openStrikeHall({ settings: frail(60) });
  const again = async (who, encounter) => (await hall.as(who).call(REMATCH, { encounter })).result;
  const id = await fight();
  await expect(again("ann", id)).rejects.toMatchObject({ code: "strike_no_rematch" });
  const first = await playOut(id);
  await expect(again("dee", id)).rejects.toMatchObject({ code: "strike_not_in_party" });

  const views = await Promise.all(FIVE.map((who) => again(who, id)));
  const next = views.at(-1);
  expect(new Set(views.map((view) => view.id)).size).toBe(1);
  expect(next.party.map(({ role }) => role)).toEqual(first.party.map(({ role }) => role));

  await begin(FIVE[0], next.id);
  const second = await playOut(next.id);
  const { xp } = first.party[0];
  expect(first.party[0].bounty).toBeGreaterThan(0);
  expect(second.party[0]).toMatchObject({ bounty: 0, xp });
  expect((await hall.as(FIVE[0]).read()).xp).toBe(2 * xp);
  const board = await hall.as("ann").chat(`.party show ${next.id}`);
  expect(board.text).not.toContain("bounty");
  expect(board.fields[0].value).toContain(`+${xp} XP`);

  // Someone still looking at the first fight finds the others at the third.
  const third = await hall.as("ann").chat(board.buttons[0][0].command);
  expect(third.live.topic).toBe(`strike:${(await again("bob", id)).id}`);
  await hall.expectCleanAudit();
});
