import fc from "fast-check";
import { expect, test } from "vitest";
import { openHall, openServer } from "../../../../test/support/hall.ts";

const BUY = "POST /v1/players/{id}/purchases";

const jewels = {
  slots: { relic: { name: "Relics", equippable: false } },
  items: {
    gold: { name: "Gold", slot: "jewel", price: { coins: 10 } },
    ring: { name: "Gold Ring", slot: "jewel", price: { coins: 20 } },
    bag: { name: "Gold Coins", slot: "jewel", price: { coins: 30 } },
    left: { name: "Earring", slot: "jewel", price: { coins: 1 } },
    right: { name: "Earring", slot: "jewel", price: { coins: 2 } },
    urn: { name: "Urn", slot: "relic", price: { coins: 5 } },
  },
};

async function openShop(content = jewels) {
  const hall = await openHall({ content });
  const ann = await hall.join("ann");
  await ann.grant(9000);
  await ann.grant(100, "cash");
  const purchases = async () =>
    (await ann.call("GET /v1/players/{id}/ledger")).data
      .filter(({ reason }) => reason.startsWith("purchase:"))
      .map(({ reason, amount, currency }) => `${reason.slice(9)} ${-amount} ${currency}`);
  return { hall, ann, purchases };
}

const commandsOf = ({ buttons, selects }) =>
  [...buttons.flat(), ...selects.flatMap(({ options }) => options)].map(({ command }) => command);

test.each([
  [".buy picture7", "picture7 3000 coins"],
  [".BUY Picture7", "picture7 3000 coins"],
  [".buy picture 7", "picture7 3000 coins"],
  [".buy picture ۷", "picture7 3000 coins"],
  [".buy  soul take ", "picture7 3000 coins"],
  [".خرید جان ستان", "picture7 3000 coins"],
  [".buy soul take CASH", "picture7 15 cash"],
  [".buy picture7 cash:15", "picture7 15 cash"],
  [".buy gold", "gold 10 coins"],
  [".buy gold ring", "ring 20 coins"],
  [".buy gold-coins", "bag 30 coins"],
  [".buy urn", "urn 5 coins"],
])("%s pays for %s", async (text, paid) => {
  const { ann, purchases } = await openShop();
  expect((await ann.chat(text)).refusal).toBeUndefined();
  expect(await purchases()).toEqual([paid]);
});

test.each([
  [".buy", "invalid_usage"],
  [".buy picture23", "insufficient_funds"],
  [".buy bronze_tier", "not_for_sale"],
  [".buy common_tier", "already_owned"],
  [".buy picture7 cookies", "not_for_sale"],
  [".buy picture7 coins:2999", "price_changed"],
  [".buy picture7 coins:9999999999999999", "invalid_input"],
  [".buy picture7 2", "unknown_choice"],
  [".buy earring", "invalid_ambiguous"],
  [".buy gold coins", "invalid_ambiguous"],
  [".equip picture7", "not_owned"],
  [".equip urn", "not_equippable"],
])("%s is refused with %s, and charges nothing", async (text, code) => {
  const { ann, purchases } = await openShop();
  expect(await ann.chat(text)).toMatchObject({ refusal: { code }, private: true });
  expect(await purchases()).toEqual([]);
});

test("a near miss offers the item at its price, in the currency that was asked for", async () => {
  const { ann, purchases } = await openShop();
  const screen = await ann.chat(".buy sole take cash");
  expect(screen.text).toContain("Soul Take · 15 Cash");
  expect(commandsOf(screen)).toEqual(["buy picture7 cash:15"]);
  expect(await purchases()).toEqual([]);
});

test("a purchase offers to equip what can be worn, and an item comes off by name", async () => {
  const { ann } = await openShop();
  expect(commandsOf(await ann.chat(".buy urn"))).toEqual([]);
  await ann.chat(commandsOf(await ann.chat(".buy gold ring"))[0]);
  expect((await ann.read()).equipped).toEqual({ jewel: "ring" });
  await ann.chat(".unequip gold ring");
  expect((await ann.read()).equipped).toEqual({});
});

test("the shop shows a maker's slot, and leaves out one that cannot be worn", async () => {
  const { ann } = await openShop();
  const shelves = commandsOf(await ann.chat(".shop"));
  expect(shelves).toContain("shop jewel");
  expect(shelves).not.toContain("shop relic");
});

test("a menu never charges more than it showed", async () => {
  const { hall, ann } = await openShop();
  const [order] = commandsOf(await ann.chat(".shop jewel"));
  const gold = { ...jewels.items.gold, price: { coins: 11 } };
  const later = await hall.restart({ content: { ...jewels, items: { ...jewels.items, gold } } });
  expect((await later.as("ann").chat(order)).refusal.code).toBe("price_changed");
});

test("thirty purchases at once charge once", async () => {
  const { hall, ann, purchases } = await openShop();
  const attempts = Array.from({ length: 30 }, () => ann.call(BUY, { item: "picture1" }));
  const outcomes = (await Promise.allSettled(attempts)).map(({ reason }) => reason?.code ?? "paid");
  expect(outcomes.toSorted()).toEqual([...Array(29).fill("already_owned"), "paid"]);
  expect(await purchases()).toEqual(["picture1 1000 coins"]);
  await hall.expectCleanAudit();
});

test("200 long-named items fit Discord's limits, and every one is reachable", async () => {
  const ids = Array.from({ length: 200 }, (_, index) => `i${index}_`.padEnd(48, "x"));
  const wordy = { name: "🎩".repeat(200), description: "d".repeat(900), slot: "hat" };
  const items = Object.fromEntries(ids.map((id) => [id, { ...wordy, price: { coins: 1 } }]));
  const { ann } = await openShop({ items });

  async function leaf(command, verb) {
    const found = [];
    while (command) {
      const screen = await ann.chat(command);
      const texts = screen.fields.flatMap(({ name, value }) => [name, value]);
      const labels = screen.selects.flatMap(({ options }) => options.map(({ label }) => label));
      expect([screen.title, screen.text, ...texts].join("").length).toBeLessThan(6000);
      expect(screen.fields.every((f) => f.name.length <= 256 && f.value.length <= 1024)).toBe(true);
      expect(labels.every((label) => label.length <= 100 && label.isWellFormed())).toBe(true);
      expect(screen.buttons.length + screen.selects.length).toBeLessThanOrEqual(5);
      found.push(...commandsOf(screen).filter((each) => each.startsWith(verb)));
      const next = screen.buttons[0][1];
      command = !next.disabled && next.command;
    }
    return found;
  }

  const orders = await leaf(".shop hat", "buy ");
  expect(orders).toEqual(ids.map((id) => `buy ${id} coins:1`));
  await Promise.all(ids.map((item) => ann.call(BUY, { item })));
  expect(await leaf(".inventory", "equip ")).toEqual(ids.map((id) => `equip ${id}`));
});

test("whatever follows .buy, it charges the listed price of what it names, or nothing", async () => {
  const { hall, ann, purchases } = await openShop();
  const known = fc.constantFrom("gold", "ring", "coins", "cash:", "coins:20", ":", "7", "picture");
  const words = fc.array(fc.oneof(known, known, fc.string({ unit: "binary" })), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(words, async (typed) => {
      const before = (await purchases()).length;
      const { refusal } = await ann.chat(`.buy ${typed.join(" ")}`);
      expect(await purchases()).toHaveLength(before + (refusal ? 0 : 1));
    }),
    { seed: 7, numRuns: 200 },
  );
  const listed = ["gold 10 coins", "ring 20 coins", "bag 30 coins", "picture7 3000 coins"];
  expect(listed).toEqual(expect.arrayContaining(await purchases()));
  await hall.expectCleanAudit();
});

test("art is public, also for items with no look, and holds none of their words", async () => {
  const items = {
    ...jewels.items,
    odd: { name: "<script>", slot: "jewel", look: { icon: "<x>" } },
  };
  const { send } = await openServer({ content: { ...jewels, items } });
  const draw = (id) => send(`GET /v1/items/${id}/art.svg`, { token: null });
  const [gold, odd, missing] = await Promise.all(["gold", "odd", "nothing"].map(draw));
  expect(gold.headers.get("content-type")).toContain("image/svg+xml");
  expect(odd.body).toContain('fill="url(#ink)"');
  expect(odd.body).not.toMatch(/<script|<x/);
  expect(odd.body).not.toBe(gold.body);
  expect(missing.status).toBe(404);
});
