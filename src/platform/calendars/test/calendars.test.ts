import { expect, test } from "vitest";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";
import { DAY } from "../../../engine/index.ts";

const CLAIM = "POST /v1/players/{id}/calendars/{calendar}/claims";
const contentWith = (terms, more) => ({
  ...ROGUELITE,
  calendars: { login: { ...ROGUELITE.calendars.login, ...terms } },
  ...more,
});
const claim = (player) =>
  player.call(CLAIM, { calendar: "login" }).then(
    ({ result }) => result.day,
    ({ code }) => code,
  );

test.for([
  [{}, [0, 1, 1, 1, 2], [1, 2, 3, 1, 1]],
  [{ missed: "continue" }, [0, 5, 0, 9, 2], [1, 2, "already_claimed", 3, 1]],
  [{ repeats: false }, [0, 1, 1, 1, 5], [1, 2, 3, "already_claimed", "already_claimed"]],
])("with %o, claims %o days apart pay the days %o", async ([terms, gaps, days]) => {
  const hall = await openHall({ content: contentWith(terms) });
  const ann = await hall.join("ann");
  const paid = [];
  for (const gap of gaps) {
    hall.clock.advance(gap * DAY);
    paid.push(await claim(ann));
  }
  expect(paid).toEqual(days);
  await hall.expectCleanAudit();
});

test("twenty claims at once pay one, and deletion does not renew it", async () => {
  const hall = await openHall({ content: ROGUELITE });
  const ann = await hall.join("ann");
  const all = await Promise.all(Array.from({ length: 20 }, () => claim(ann)));
  expect(all.filter((each) => each !== "already_claimed")).toEqual([1]);
  expect((await ann.read()).balances.gold).toBe(10);

  await hall.call("DELETE /v1/players/{id}", {}, { player: "ann" });
  expect(await claim(await hall.join("ann"))).toBe("already_claimed");
});

test("a day of 25 hours pays once, and so does one in which the zone changes", async () => {
  const inZone = (timeZone) => contentWith({}, { realm: { timeZone } });
  let hall = await openHall({ content: inZone("Europe/Berlin") });
  const ann = await hall.join("ann");
  hall.clock.set("2030-10-26T22:01:00Z");
  expect(await claim(ann)).toBe(1);
  hall.clock.set("2030-10-27T22:59:00Z");
  expect(await claim(ann)).toBe("already_claimed");
  hall.clock.set("2030-10-28T12:00:00Z");
  expect(await claim(ann)).toBe(2);

  hall = await hall.restart({ content: inZone("Pacific/Auckland") });
  expect(await claim(hall.as("ann"))).toBe("already_claimed");
  hall.clock.advance(DAY);
  expect(await claim(hall.as("ann"))).toBe(3);
});

test("chat claims it, and the ledger names it", async () => {
  const hall = await openHall({ content: ROGUELITE });
  const ann = await hall.join("ann");
  expect((await ann.chat(".calendar")).text).toBe("Today’s gift is waiting.");
  expect((await ann.chat(".calendar claim")).text).toContain("Day 1: 10 Gold");
  expect((await ann.chat(".calendar claim")).text).toContain("Come back in 12 hours");
  expect(JSON.stringify(await ann.call("GET /v1/players/{id}/ledger"))).toContain(
    "Daily gift: Daily gift",
  );
});

test("a refusal over HTTP has the names of the player's own realm", async () => {
  const server = await openServer({ content: { features: [] } });
  const { engine } = server;
  await engine.openRealm("deep");
  await engine.contents.apply(await engine.contents.propose("deep", ROGUELITE));
  const { token } = (await server.send("POST /v1/auth/guest?realm=deep", { body: {} })).body;
  const send = () => server.send("POST /v1/players/me/calendars/login/claims", { token, body: {} });
  await send();
  expect((await send()).body.detail).toContain("“Daily gift”");
});
