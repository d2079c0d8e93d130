import { describe, expect, inject, test } from "vitest";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { describePlan } from "../../../adapters/cli/plans.ts";
import { DAY, HOUR, STAFF_LOG } from "../../../engine/index.ts";

const BAKERY = "cookies.bakery.cooldownSeconds";

const set = (hall, key, value, how) =>
  hall.call("PUT /v1/staff/settings/{key}", { key, value }, how);
const reset = (hall, key) => hall.call("POST /v1/staff/settings/{key}/reset", { key });
const list = async (hall, input, how) =>
  (await hall.call("GET /v1/staff/settings", input, how)).data;
const logOf = (hall) => hall.engine.store.reader("default").list(STAFF_LOG, undefined, 100);

describe("a value that staff set", () => {
  test("T2: a corrected cooldown counts from the last use, in every process and only that realm", async () => {
    const hall = await openHall({ kind: inject("services").postgresUrl ? "PostgreSQL" : "SQLite" });
    const other = await openHall({ database: hall.database, clock: hall.clock });
    await hall.engine.openRealm("next_door");
    await hall.join("ann");
    const bake = () => other.as("ann").call("POST /v1/players/{id}/bakery");

    expect(await set(hall, BAKERY, "30 days")).toMatchObject({ value: 2_592_000, text: "30d" });
    await bake();
    hall.clock.advance(2 * HOUR);
    await expect(bake()).rejects.toMatchObject({ code: "cooldown" });
    expect(await list(other, { overridden: true })).toMatchObject([{ key: BAKERY, default: 3600 }]);
    expect(await list(other, { overridden: true }, { realm: "next_door" })).toEqual([]);

    expect(await reset(hall, BAKERY)).toMatchObject({ text: "1h", overridden: false });
    expect((await bake()).result.amount).toBeGreaterThan(0);
  });

  test("wins over the file through apply and a restart, and the plan lists it", async () => {
    const file = (seconds, more) => ({
      settings: { cookies: { bakery: { cooldownSeconds: seconds } } },
      ...more,
    });
    const hall = await openHall({ content: file(60, { currencies: { gems: { name: "Gems" } } }) });
    await Promise.all([
      set(hall, BAKERY, "6h"),
      set(hall, "currencies.gems.emoji", "💎"),
      set(hall, "sales.percentOff.least", "35%"),
    ]);
    expect(await logOf(hall)).toHaveLength(3);

    const clashing = { settings: { sales: { percentOff: { most: 20 } } } };
    const { plan: refused } = await hall.engine.contents.propose("default", clashing);
    expect(describePlan(refused)).toMatch(/the least is above the most.*what staff have set/);

    const proposal = await hall.engine.contents.propose("default", file(120));
    expect(describePlan(proposal.plan)).toContain(`${BAKERY} = 21600, not 120`);
    expect(proposal.plan.lapsed).toEqual(["currencies.gems.emoji"]);
    await set(hall, "realm.locale", "Persian");
    await hall.engine.contents.apply(proposal);

    const again = await hall.restart({ content: file(180) });
    const kept = await list(again, { overridden: true });
    expect(kept.map((row) => [row.key, row.value, row.default])).toEqual([
      ["realm.locale", "fa", "en"],
      ["sales.percentOff.least", 35, 10],
      [BAKERY, 21_600, 180],
    ]);
  });

  test("is refused with the cause when it is bad or unsound, and nothing changes", async () => {
    const hall = await openServer({
      content: {
        items: { tonic: { name: "Tonic", slot: "aura", consumable: true, price: { coins: 100 } } },
        payouts: { refund: { on: "item_used", where: { item: "tonic" }, pay: { coins: 55 } } },
      },
    });
    for (const [key, value, status, cause] of [
      ["cookies.bakery.cooldown", "1h", 404, `The nearest is “${BAKERY}”`],
      ["__proto__.x", 1, 404, "There is no setting"],
      [BAKERY, "soon", 400, "a length of time"],
      [BAKERY, -5, 400, "at least 0"],
      [BAKERY, "99999999999999", 400, "at most 3650d"],
      [BAKERY, null, 400, "a length of time"],
      ["guilds.places", "1.000", 400, "a whole number"],
      ["realm.locale", "de", 400, "one of en, fa"],
      ["realm.timeZone", "Mars/Base", 400, "a time zone"],
      ["currencies.coins.emoji", "coin", 400, "one emoji"],
      ["currencies.coins.name.en", "two\nlines", 400, "one line"],
      ["currencies.cookies.buyable", "on", 409, "both buyable and transferable"],
      ["currencies.coins.buyable", "off", 409, '"coins" is not buyable'],
      ["sales.percentOff.least", "41", 409, "the least is above the most"],
      ["sales.percentOff.most", "50%", 409, "using it pays 55"],
      ["roulette.pays.zero", 36, 409, "100% or more"],
      ["slots.jackpot.most", "1m", 409, "Slots would return 106.8%"],
      ["blackjack.naturalPays", 2, 409, "the edge"],
    ]) {
      const reply = await hall.send(`PUT /v1/staff/settings/${key}`, { body: { value } });
      expect([key, reply.status, reply.body.detail]).toEqual([
        key,
        status,
        expect.stringContaining(cause),
      ]);
    }
    const { token } = await hall.guest("Ann");
    const asPlayer = { token, body: { value: 1, reason: "mine" } };
    expect((await hall.send(`PUT /v1/staff/settings/${BAKERY}`, asPlayer)).status).toBe(403);
    expect((await hall.send("GET /v1/staff/settings", { token })).status).toBe(403);
    expect((await hall.send("GET /v1/staff/settings?overridden=true")).body.data).toEqual([]);
    expect(await logOf(hall)).toEqual([]);

    await set(hall, "currencies.cookies.transferable", "off");
    await expect(set(hall, "currencies.cookies.buyable", true)).rejects.toMatchObject({
      params: { cause: expect.stringContaining("the Saucer plays for this currency") },
    });
  });

  test("renames a currency in chat, and closes guest sign-up", async () => {
    const hall = await openServer();
    const ann = await hall.join("ann");
    await Promise.all([
      set(hall, "currencies.coins.name.en", "Doubloons"),
      set(hall, "currencies.coins.emoji", "🏴‍☠️"),
      set(hall, "sign_up.guests", "off"),
    ]);
    const wallet = JSON.stringify(await ann.chat("balance"));
    expect(wallet).toContain("Doubloons");
    expect(wallet).toContain("🏴‍☠️");
    await expect(hall.guest("Bob")).rejects.toMatchObject({ code: "sign_up_closed" });
  });

  test("moving the time zone back and forth pays no date's reward twice", async () => {
    const hall = await openHall();
    const ann = await hall.join("ann");
    const claim = () => ann.call("POST /v1/players/{id}/daily");
    expect((await set(hall, "realm.timeZone", "auckland")).value).toBe("Pacific/Auckland");
    await claim();
    await reset(hall, "realm.timeZone");
    await expect(claim()).rejects.toMatchObject({ code: "cooldown" });
    hall.clock.advance(2 * DAY);
    await claim();
  });
});

test("a feature that is off begins nothing, lets open games end, and passes the audit", async () => {
  const hall = await openHall();
  const players = [await hall.join("ann"), await hall.join("bob")];
  const hands = [];
  for (const player of players) {
    await player.grant(5000, "cookies");
    let hand;
    do hand = (await player.call("POST /v1/players/{id}/blackjack", { wager: 100 })).result;
    while (hand.status !== "open");
    hands.push(hand);
  }
  const [ann] = players;
  await ann.call("POST /v1/players/{id}/strikes", { boss: "golem", role: "tank" });

  await set(hall, "features.cookies", "off");
  expect((await hall.call("GET /v1/realm", {})).closed).toEqual(
    expect.arrayContaining(["cookies", "saucer", "blackjack", "strike"]),
  );
  expect(await list(hall, { search: "features.saucer" })).toMatchObject([
    { value: false, overridden: false, heldBy: "Cookies" },
  ]);
  expect((await ann.chat("slots 10")).refusal.code).toBe("feature_off");
  expect(JSON.stringify(await ann.chat("help"))).not.toContain("blackjack");
  await hall.expectCleanAudit();

  const move = { hand: hands[0].id, turn: 1, action: "stand" };
  await ann.call("POST /v1/players/{id}/blackjack/{hand}", move);
  hall.clock.advance(2 * HOUR);
  await hall.engine.fireTimers();
  expect((await hall.call("GET /v1/vault", {})).reserved).toBe(0);
  await hall.expectCleanAudit();

  await set(hall, "features.cookies", "on");
  expect((await ann.chat("slots 10")).refusal).toBeFalsy();
  expect(hall.errors).toEqual([]);
});

test("what is sold for real money is out of the staff's reach", async () => {
  const hall = await openHall();
  for (const part of ["price.cents", "gives.amount", "name.en"]) {
    const refused = set(hall, `payments.products.royal_pack.${part}`, "50");
    await expect(refused).rejects.toThrow("file_only_setting");
  }
  const listed = await list(hall, { group: "payments" });
  expect(listed.map(({ key }) => key)).toEqual(["payments.ordersPerHour"]);
});

test("a renamed currency is renamed in the quests too", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  await set(hall, "currencies.cookies.name.en", "Chips");
  const { data } = await ann.call("GET /v1/players/{id}/quests");
  expect(data.map(({ name }) => name)).toContain("Give someone chips");
});

test("a feature that is off takes its quests along, once those that are done are claimed", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  const quests = async () =>
    (await ann.call("GET /v1/players/{id}/quests")).data.map(({ id }) => id);
  await ann.call("POST /v1/players/{id}/bakery");
  hall.clock.advance(HOUR);
  await ann.call("POST /v1/players/{id}/bakery");
  await set(hall, "features.cookies", "off");
  expect(await quests()).toEqual(expect.arrayContaining(["daily_bakery", "daily_hunts"]));
  expect(await quests()).not.toContain("weekly_bakery");
  await ann.call("POST /v1/players/{id}/quests/{quest}/claims", { quest: "daily_bakery" });
  expect(await quests()).not.toContain("daily_bakery");
});

test("the log tells a change in words, with the value before it", async () => {
  const hall = await openHall();
  const key = "meetups.pokes.cooldownSeconds";
  await hall.call("PUT /v1/staff/settings/{key}", { key, value: "90m" });
  await hall.call("POST /v1/staff/settings/{key}/reset", { key });
  await hall.call("PUT /v1/staff/settings/{key}", { key: "features.hokm", value: "off" });
  expect((await hall.call("GET /v1/staff/log", {})).data.map(({ line }) => line)).toEqual([
    "Set Features › Hokm to off (it was on)",
    expect.stringMatching(/^Reset .+ › Poke cooldown \(it was 1 hour 30 minutes\)$/),
    expect.stringMatching(/^Set .+ › Poke cooldown to 1 hour 30 minutes \(it was 5 minutes\)$/),
  ]);
});
