import { expect, test } from "vitest";
import { openHall } from "../../../../test/support/hall.ts";
import { exportRealm } from "../../../admin/import-export/export.ts";
import { compileContent } from "../../../engine/index.ts";
import { knownFeatures } from "../../../guildhall.ts";
import { prove } from "../../../proofs/index.ts";

const ON = { settings: { one_currency: { enabled: true } } };

async function open(options) {
  const hall = await openHall(options);
  const set = (values) => hall.call("PUT /v1/staff/setup", { values });
  const realm = () => hall.call("GET /v1/realm", {});
  return {
    hall,
    set,
    realm,
    ann: await hall.join("ann", "Ann"),
    bob: await hall.join("bob", "Bob"),
  };
}

test("nothing is bought for money or paid in cash, and the proofs find no more than before", async () => {
  const features = knownFeatures();
  const [usual, content] = [compileContent(features), compileContent(features, ON)];
  expect([...content.currencies.values()].filter(({ buyable }) => buyable)).toEqual([]);
  const { currencies: _, settings, events: __, ...sections } = content.sections;
  expect(JSON.stringify(sections)).not.toMatch(/"cash":/);
  expect(JSON.stringify(settings)).not.toMatch(/"cash":[1-9]|:"cash"/);
  expect(content.items.get("picture1").price).toEqual({
    cookies: usual.items.get("picture1").price.coins,
  });
  expect(await prove(content)).toEqual(await prove(usual));
});

test("a realm changes only when its owner chooses, converts no balance, and can go back", async () => {
  const { hall, set, realm, ann } = await open();
  await ann.grant(40, "cash");
  const ids = async () => (await realm()).currencies.map(({ id }) => id);
  expect(await ids()).toEqual(["coins", "cash", "cookies"]);

  await set({ "one_currency.enabled": true, "one_currency.daily": 9000 });
  expect(await ids()).toEqual(["cookies", "coins"]);
  expect((await ann.read()).balances).toEqual({ coins: 1000, cash: 40, cookies: 0 });
  const daily = await ann.chat(".daily");
  expect(daily.text).toContain("🍪 9,000 Cookies");
  expect(daily.fields[0]).toMatchObject({
    name: "Adventure",
    value: expect.stringMatching(/500 tokens/i),
  });
  expect((await ann.chat(".daily")).refusal.code).toBe("already_claimed");
  expect((await ann.chat(".buy picture1")).text).toContain("Cookies");
  expect((await ann.chat(".top")).title).toBe("Top ten: Cookies");
  expect((await ann.chat(".balance")).fields.map(({ value }) => value.split("\n")[1])).toEqual([
    "For the shop, games and gifts",
    "Only for Adventure and Hokm",
    "Not in use here at present",
  ]);

  await set({ "features.adventure": false, "features.hokm": false });
  expect(await ids()).toEqual(["cookies"]);
  hall.clock.advance(86_400_000);
  expect(await ann.chat(".daily")).toMatchObject({
    text: expect.stringContaining("9,900"),
    fields: [],
  });
  await hall.expectCleanAudit();

  await set({ "one_currency.enabled": false });
  expect(await ids()).toEqual(["coins", "cash", "cookies"]);
  expect((await ann.read()).balances.cash).toBe(40);
  await (await hall.restart()).expectCleanAudit();
});

test("the one currency may be called Coins, and that name then means it", async () => {
  const { hall, set, ann, bob } = await open();
  const name = { "currencies.cookies.emoji": "💎", "currencies.cookies.name.en": "coins" };
  await expect(set(name)).rejects.toMatchObject({
    params: { cause: expect.stringContaining("both be called") },
  });
  expect((await hall.engine.content("default")).overrides).toEqual({});

  await set({ "one_currency.enabled": true, ...name });
  await hall.call("PUT /v1/staff/members/{id}", { role: "admin" }, { player: "ann" });
  await ann.chat(".admin give ann 50 Coins | test");
  const paid = await ann.chat(".pay bob half", { key: "once" });
  expect(paid.text).toBe("You paid Bob 💎 25 coins.");
  expect((await ann.chat(".pay bob half", { key: "once" })).text).toBe(paid.text);
  expect((await bob.read()).balances).toMatchObject({ cookies: 25, coins: 1000 });
});

test("a renamed currency has its new name, singular and emoji in every text", async () => {
  const { hall, set, realm, ann } = await open();
  const values = { "name.en": "Rubies", "name.fa": "یاقوت", singular: "Ruby", emoji: "💎" };
  await set(
    Object.fromEntries(Object.entries(values).map(([key, v]) => [`currencies.cookies.${key}`, v])),
  );
  await ann.grant(1, "cookies");
  expect((await ann.chat(".rubies")).text).toBe("💎 1 Ruby");
  expect((await ann.chat(".help cookies")).fields[0].name).toBe(".rubies collect");

  const content = await hall.engine.content("default");
  const texts = [
    content.achievements,
    content.stats,
    content.categories,
    content.quests,
    content.boards,
  ]
    .flatMap((table) => [...table.values()])
    .flatMap(({ name, description }) => [name, description]);
  expect(JSON.stringify(texts)).not.toMatch(/\bcookies?\b|کلوچه(?!\u200c[اش])/i);
  const { stats, currencies } = await realm();
  expect(stats.map(({ name }) => name)).toContain("Rubies collected");
  expect(currencies.at(-1)).toMatchObject({ name: "Rubies", emoji: "💎" });

  let csv = "";
  const wanted = { realm: "default", what: "balances", format: "csv", withNames: true };
  await exportRealm(hall.engine, wanted, async (text) => (csv += text));
  expect(csv).toMatch(/^id,name,coins,cash,Rubies \(cookies\)\n/);

  await set({ "currencies.cookies.emoji": "<:gold_coin:123456789012345678>" });
  expect((await ann.chat(".cookies")).text).toBe("🪙 1 Ruby");
  expect((await realm()).currencies.at(-1)).toMatchObject({ icon: "two-coins", emoji: undefined });
});

test("a game that is off takes its shelves, offers, achievements and boards along", async () => {
  const { hall, set, realm, ann } = await open();
  const games = hall.engine.features.filter(({ id }) => /^(adventure|hokm)/.test(id));
  const ids = (section) => games.flatMap(({ content }) => Object.keys(content?.[section] ?? {}));
  const weapon = ids("items")[0];
  await ann.grant(50_000);
  const { balances } = await ann.read();
  await set({ "features.adventure": false, "features.hokm": false });

  expect(JSON.stringify((await ann.chat(".shop")).fields)).not.toMatch(/weapon|card/i);
  expect((await ann.chat(`.buy ${weapon}`)).refusal).toBeDefined();
  expect((await ann.read()).balances).toEqual(balances);
  for (let day = 0; day < 7; day++, hall.clock.advance(86_400_000)) {
    const shelf = JSON.stringify(await ann.call("GET /v1/shops"));
    expect(ids("items").filter((id) => shelf.includes(`"shelf_${id}"`))).toEqual([]);
  }
  const { data } = await ann.call("GET /v1/players/{id}/achievements", { limit: 100 });
  const locked = data.filter(({ unlockedAt }) => !unlockedAt).map(({ category }) => category);
  expect(locked.filter((id) => ids("categories").includes(id))).toEqual([]);
  expect((await realm()).boards.filter(({ id }) => ids("leaderboards").includes(id))).toEqual([]);
});
