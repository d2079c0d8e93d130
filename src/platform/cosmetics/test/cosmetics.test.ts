import { expect, test } from "vitest";
import { openHall } from "../../../../test/support/hall.ts";
import { loadIcons } from "../../icons/index.ts";

const PICTURES = [
  ["common", 1000, ["Robber", "Castle", "Astronaut"]],
  ["uncommon", 2000, ["Pentagram", "Monalisa", "Poker"]],
  ["rare", 3000, ["Soul Take", "Plague Doctor", "Jason Mask"]],
  ["epic", 5000, ["Danger", "Ceasar", "Sigma"]],
  ["mythic", 10_000, ["Peace Dove", "Toxic", "Beast"]],
  ["legendary", 20_000, ["Crown", "Spy", "King", "Mafia"]],
  ["fabled", 50_000, ["Anonymous", "Yin Yang", "Power"]],
  ["boundless", 200_000, ["The One Above All"]],
];

const priceOf = ({ prices }) => prices.map((p) => `${p.amount} ${p.currency}`).join(", ");
const shelf = async (hall, slot) => (await hall.call("GET /v1/catalog", { slot })).data;

test("the pictures have their ids, names, rarities and prices", async () => {
  const pictures = await shelf(await openHall(), "picture");
  const expected = PICTURES.flatMap(([rarity, coins, names]) =>
    names.map((name) => [name, rarity, `${coins} coins, ${coins / 200} cash`]),
  ).map((row, index) => [`picture${index + 1}`, ...row]);
  expect(pictures.map((item) => [item.id, item.name, item.rarity, priceOf(item)])).toEqual(
    expected,
  );
});

test("the tiers have their prices and titles, and those for cash are premium", async () => {
  const tiers = await shelf(await openHall(), "tier");
  expect(tiers.map((item) => [item.id, priceOf(item), item.look.title, item.premium])).toEqual([
    ["common_tier", "", "Adventurer", false],
    ["bronze_tier", "", "Bronze Guard", false],
    ["silver_tier", "", "Silver Sentinel", false],
    ["gold_tier", "40000 coins", "Gold Warden", false],
    ["legendary_tier", "120000 coins", "Legendary Champion", false],
    ["fabled_tier", "500 cash", "Fabled One", true],
    ["celestial_tier", "1200 cash", "Celestial Being", true],
    ["divine_tier", "2500 cash", "Divine Entity", true],
    ["void_tier", "5000 cash", "Void Walker", true],
    ["boundless_tier", "10000 cash", "Boundless God", true],
  ]);
});

test("the auras have their prices", async () => {
  const auras = await shelf(await openHall(), "aura");
  expect(Object.fromEntries(auras.map((item) => [item.id, priceOf(item)]))).toEqual({
    epic_aura: "5000 coins",
    mythic_aura: "10000 coins",
    legendary_aura: "500 cash",
    fabled_aura: "500 cash",
    gods_aura: "700 cash",
    boundless_aura: "1000 cash",
  });
});

test("every cosmetic has a real icon and art of its own", async () => {
  const hall = await openHall();
  const items = (await Promise.all(["picture", "tier", "aura"].map((s) => shelf(hall, s)))).flat();
  const icons = await loadIcons();
  expect(items.filter(({ look }) => !icons.has(look.icon))).toEqual([]);
  const art = items.map(({ id }) => hall.call("GET /v1/items/{item}/art.svg", { item: id }));
  expect(new Set(await Promise.all(art)).size).toBe(39);
});

test.each([
  ["profile", "picture", "picture7"],
  ["tier", "tier", "fabled_tier"],
  ["aura", "aura", "gods_aura"],
])(".%s shops, buys, equips and unequips", async (word, slot, item) => {
  const ann = await (await openHall()).join("ann");
  await ann.grant(5000);
  await ann.grant(1000, "cash");
  expect(JSON.stringify((await ann.chat(`.${word} shop`)).fields)).toContain(item);
  await ann.chat(`.${word} buy ${item}`);
  await ann.chat(`.${word} equip ${item}`);
  const dressed = await ann.read();
  expect(dressed).toMatchObject({ equipped: { [slot]: item }, premium: slot === "tier" });
  await ann.chat(`.${word} unequip`);
  const { equipped, items, balances } = await ann.read();
  expect([equipped, items, balances]).toEqual([{}, dressed.items, dressed.balances]);
});

test("a retired tier is drawn once granted, and the common tier empties the slot", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  await hall.call("POST /v1/players/{id}/items", { item: "silver_tier" }, { player: "ann" });
  await ann.chat(".equip silver tier");
  expect((await ann.call("GET /v1/players/{id}/card")).title).toBe("Silver Sentinel");
  await ann.chat(".equip common_tier");
  expect((await ann.read()).equipped).toEqual({});
});

test("a border comes only from staff, and frames the card beside the tier's title", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  expect((await shelf(hall, "border")).map(priceOf)).toEqual(["", "", ""]);
  expect((await ann.chat(".equip staff border")).refusal.code).toBe("not_owned");
  await hall.call("POST /v1/players/{id}/items", { item: "staff_border" }, { player: "ann" });
  await ann.chat(".equip staff border");
  const { color, text } = await ann.chat(".profile");
  expect([color, text]).toEqual(["#7db8ff", expect.stringContaining("Adventurer")]);
});
