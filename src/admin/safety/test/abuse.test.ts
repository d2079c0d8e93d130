import { describe, expect, test } from "vitest";
import { DAY, HOUR, scopeOf } from "../../../engine/index.ts";
import { coinsOf, INSTANT, queue, tableOf, wait } from "../../../games/hokm/test/table.ts";
import { codeOf, openCookieHall } from "../../../../test/support/cookies.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { openSocket } from "../../../../test/support/sockets.ts";

const FREEZE = "PUT /v1/staff/players/{id}/frozen";
const freeze = (hall, player, frozen = true) => hall.call(FREEZE, { frozen }, { player });

describe("freezing", () => {
  test("stops every command of play, whoever sends it, and is lifted as it was set", async () => {
    const { hall, ann } = await openCookieHall({ ann: 1000 }, { open: openServer });
    await freeze(hall, "ann");
    const open = [];
    for (const operation of hall.engine.operations.values()) {
      const isPlay = ["play", "events"].includes(scopeOf(operation));
      if (operation.kind !== "command" || !isPlay) continue;
      // The rule comes before the input is used, so no command needs a fitting one here.
      const probe = { ...operation, input: hall.engine.operations.get("hunt").input };
      if (operation.whileFrozen) open.push(operation.name);
      else expect(await codeOf(hall.call(probe, {}, { player: "ann" }))).toBe("frozen");
    }
    expect(open).not.toContain("give");

    const refused = await hall.send("POST /v1/players/ann/slots", { body: { wager: 10 } });
    expect(refused).toMatchObject({ status: 409, body: { code: "frozen" } });
    expect((await ann.chat(".slots 10")).text).toMatch(/frozen this account/);
    expect(await codeOf(ann.call("PUT /v1/players/{id}", { name: "Other" }))).toBe("frozen");
    expect(await ann.read()).toMatchObject({ frozen: true, balances: { cookies: 1000 } });
    await ann.grant(-500, "cookies");
    await freeze(hall, "ann", false);
    expect(await codeOf(ann.post("slots", { wager: 10 }))).toBe("ok");
  });

  test("keeps cookies from reaching or leaving the player through someone else", async () => {
    const { hall, ann } = await openCookieHall({ ann: 1000, mule: 1000 });
    await freeze(hall, "mule");
    expect(await codeOf(ann.give("mule", 5))).toBe("other_frozen");
    expect(await codeOf(ann.post("thefts", { target: "mule" }))).toBe("target_out_of_reach");
    expect(await ann.cookies()).toBe(1000);
  });

  test("lets the games in which the player sits come to their end", async () => {
    const settings = { hokm: { pace: INSTANT, leagues: { starter: { bots: "ordinary" } } } };
    const { hall, rig, ann, bob } = await openCookieHall({ ann: 100, bob: 0 }, { settings });
    await queue(ann);
    await wait(hall, 60);
    await queue(bob);
    rig.cards("TS 6D 9S TD TC");
    await ann.post("blackjack", { wager: 100 });
    await Promise.all([freeze(hall, "ann"), freeze(hall, "bob")]);
    for (let turn = 0; turn < 9 && (await tableOf(ann)).status === "playing"; turn++) {
      await wait(hall, 100);
    }
    expect((await tableOf(ann)).ending).not.toBeNull();
    expect([await tableOf(bob), await coinsOf(bob)]).toEqual([null, 1000]);
    await wait(hall, 3600);
    expect((await ann.call("GET /v1/players/{id}/blackjack")).hand.status).toBe("settled");
    await hall.expectCleanAudit();
  });

  test("needs a moderator, a reason, and a higher role than the player's", async () => {
    const { hall, mod, boss, ann } = await openCookieHall({ mod: 0, boss: 0, ann: 0 });
    const appoint = hall.engine.operations.get("appoint_staff");
    await hall.call(appoint, { role: "moderator" }, { player: "mod" });
    await hall.call(appoint, { role: "admin" }, { player: "boss" });
    const by = (who, player, reason) =>
      codeOf(who.call(FREEZE, { frozen: true, reason }, { player }));
    expect(await by(ann, "mod", "spite")).toBe("forbidden");
    expect(await by(mod, "ann")).toBe("invalid_reason");
    expect(await by(mod, "boss", "spite")).toBe("not_outranked");
    expect(await by(mod, "mod", "oops")).toBe("not_outranked");
    expect([await by(mod, "ann", "alts"), await by(boss, "mod", "alts")]).toEqual(["ok", "ok"]);
  });
});

test("an account gives, and is robbed, only when old enough and within the day's cap", async () => {
  const settings = { wallet: { giftAgeSeconds: 3600, giftDailyCap: 100 } };
  const { hall, rig, ann, bob } = await openCookieHall({ ann: 9000, bob: 9000 }, { settings });
  const rob = () => (rig.draws(0), bob.post("thefts", { target: "ann" }));
  expect(await codeOf(ann.give("bob", 1))).toBe("too_new_to_give");
  expect(await codeOf(rob())).toBe("target_out_of_reach");

  hall.clock.advance(HOUR);
  const gifts = await Promise.all([1, 2, 3].map(() => codeOf(ann.give("bob", 40))));
  expect(gifts).toEqual(["ok", "ok", "gift_cap"]);
  expect((await ann.chat(".cookies give bob 21")).text).toMatch(/20 more/);
  expect((await rob()).result).toEqual({ success: true, amount: 20 });
  expect(await codeOf(ann.give("bob", 1))).toBe("gift_cap");
  hall.clock.advance(DAY);
  expect(await codeOf(ann.give("bob", 100))).toBe("ok");
});

test("a table limit refuses larger wagers in every game", async () => {
  const settings = { saucer: { mostWager: 100 } };
  const { ann } = await openCookieHall({ ann: 1000 }, { settings });
  for (const [game, more] of [["slots"], ["blackjack"], ["roulette", { bet: "red" }]]) {
    await expect(ann.post(game, { wager: 101, ...more })).rejects.toMatchObject({
      code: "table_limit",
      params: { maxWager: 100 },
    });
    expect(await codeOf(ann.post(game, { wager: 100, ...more }))).toBe("ok");
  }
});

test("a chat retry gets its first reply, though the words now mean another amount", async () => {
  const { hall, rig, ann, bob } = await openCookieHall({ ann: 1000, bob: 0 });
  await ann.grant(50_000);
  await ann.call("POST /v1/players/{id}/guild", { name: "Owls" });
  const lines = [".slots half", ".cookies give bob half", ".guild deposit all", ".slots all"];
  for (const text of [...lines, ".again"]) {
    if (text === ".again") await ann.grant(900, "cookies");
    rig.reels("lemon cherry star");
    const first = await ann.chat(text, { key: text });
    const held = (await ann.read()).balances;
    const second = await ann.chat(text, { key: text });
    expect([first.refusal, second.text]).toEqual([undefined, first.text]);
    expect((await ann.read()).balances).toEqual(held);
  }
  expect(await bob.cookies()).toBe(250);
  expect(await codeOf(ann.chat(".slots 10", { key: lines[0] }))).toBe("idempotency_mismatch");
  await hall.expectCleanAudit();
});

test("a cap with no currency is never read in one that the buyer was not shown", async () => {
  const items = { halo: { name: "Halo", slot: "aura", price: { cash: 50 } } };
  const { hall, ann } = await openCookieHall({ ann: 0 }, { content: { items } });
  await Promise.all([ann.grant(50_000), ann.grant(50_000, "cash")]);
  const buy = (offer) => codeOf(ann.post("purchases", { item: "halo", ...offer }));
  await hall.call("POST /v1/sales", {});
  const { data } = await hall.call("GET /v1/catalog", { slot: "aura" });
  const [cut] = data.find(({ id }) => id === "halo").prices;
  expect(cut.currency).toBe("coins");

  hall.clock.advance(6 * HOUR);
  expect(await buy({ maxPrice: cut.amount })).toBe("price_changed");
  await hall.engine.fireTimers();
  expect(await buy({ maxPrice: cut.amount + 1 })).toBe("price_changed");
  expect(await buy({ maxPrice: 50 })).toBe("ok");
});

test("a socket ends with its token, and public routes have a limit that a card soon meets", async () => {
  const server = await openServer({ server: { publicRate: 6 } });
  const ann = await server.join("ann");
  const { token } = await server.call("POST /v1/players/{id}/tokens", {}, { player: "ann" });
  const socket = await openSocket(server.url, { token });
  server.clock.advance(91 * DAY);
  await ann.grant(5);
  expect([await socket.closed, socket.ofType("balances")]).toEqual([4401, []]);

  const card = (token) => server.send("GET /v1/players/nobody/card.png", { token });
  const statuses = [(await card(null)).status, (await card(null)).status, (await card()).status];
  expect(statuses).toEqual([404, 429, 404]);
});
