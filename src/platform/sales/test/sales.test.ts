import fc from "fast-check";
import { expect, test } from "vitest";
import { openBot, shown } from "../../../../test/support/discord-bot.ts";
import { channelOf, SERVER } from "../../../../test/support/discord.ts";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { openSocket } from "../../../../test/support/sockets.ts";
import { DAY, HOUR, MINUTE, seededRandom } from "../../../engine/index.ts";
import { drawPrices } from "../rules/discounts.ts";

const BUY = "POST /v1/players/{id}/purchases";
const status = (hall) => hall.call("GET /v1/sales", {});
const start = async (hall) => (await hall.call("POST /v1/sales", {})).result;

async function pricesIn(hall, slot) {
  const { data } = await hall.call("GET /v1/catalog", { slot });
  return Object.fromEntries(data.map(({ id, prices }) => [id, prices]));
}

async function pass(hall, milliseconds) {
  hall.clock.advance(milliseconds);
  await hall.engine.fireTimers();
}

async function newsOf(hall) {
  const notices = await hall.engine.store.reader("default").notices(0, 1000);
  return notices.filter(({ type }) => type.startsWith("black_friday"));
}

test("a Fabled picture at 25 percent off costs 37,500", () => {
  const terms = { percentOff: { least: 25, most: 25 }, currency: "coins", worth: { cash: 200 } };
  const stock = [
    { id: "power", usual: [{ currency: "coins", amount: 50_000 }] },
    { id: "crumb", usual: [{ currency: "cookies", amount: 50 }] },
  ];
  expect(drawPrices(stock, terms, seededRandom(1))).toEqual({
    power: { currency: "coins", amount: 37_500, was: 50_000 },
  });
});

test("a sale's price is whole, and at most 40 percent under its base", () => {
  const terms = { percentOff: { least: 10, most: 40 }, currency: "coins", worth: {} };
  const property = fc.property(fc.bigInt(0n, 10n ** 15n), fc.nat(), (base, seed) => {
    const usual = [{ currency: "coins", amount: Number(base) }];
    const { hat } = drawPrices([{ id: "hat", usual }], terms, seededRandom(seed));
    if (!hat) return void expect(base).toBeLessThan(10n);
    expect(hat.amount).toBeLessThan(base);
    expect(BigInt(hat.amount) * 100n).toBeGreaterThanOrEqual(base * 60n);
  });
  fc.assert(property, { seed: 1 });
});

test("a year holds sales 8 to 12 days apart and 5 hours long", async () => {
  const hall = await openHall();
  const began = hall.clock.now();
  while (hall.clock.now() < began + 365 * DAY) {
    const { sale, nextAt } = await status(hall);
    await pass(hall, Date.parse(sale?.endsAt ?? nextAt) - hall.clock.now() - 1);
    await pass(hall, 1);
  }
  const news = await newsOf(hall);
  expect(news.length).toBeGreaterThan(58);
  const gaps = new Set();
  for (const [index, { type, at }] of news.entries()) {
    const since = at - (news[index - 1]?.at ?? began);
    expect(type).toBe(index % 2 ? "black_friday_end" : "black_friday_start");
    if (index % 2) expect(since).toBe(5 * HOUR);
    else gaps.add(Math.floor(since / DAY));
  }
  expect(gaps).toEqual(new Set([8, 9, 10, 11]));
  await hall.expectCleanAudit();
});

test("each ware gets a coin price first, at its own discount, and cash prices stay", async () => {
  const hall = await openHall();
  const { slots } = await hall.engine.content("default");
  const onSale = ["picture", "banner", "tier", "aura"].filter((slot) => slots.has(slot));
  const read = async () =>
    Object.assign({}, ...(await Promise.all(onSale.map((slot) => pricesIn(hall, slot)))));
  const [before, weapons] = [await read(), await pricesIn(hall, "weapon")];
  const { endsAt } = await start(hall);

  const discounts = new Set();
  for (const [id, [first, ...rest]] of Object.entries(await read())) {
    const usual = Object.fromEntries(before[id].map(({ currency, amount }) => [currency, amount]));
    expect(first === undefined, id).toBe(before[id].length === 0);
    if (!first) continue;
    expect(first).toMatchObject({
      currency: "coins",
      was: usual.coins ?? usual.cash * 200,
      until: endsAt,
    });
    expect(rest).toEqual(before[id].filter(({ currency }) => currency === "cash"));
    discounts.add((100 * (first.was - first.amount)) / first.was);
  }
  expect([...discounts].filter((off) => !Number.isInteger(off) || off < 10 || off > 40)).toEqual(
    [],
  );
  expect(discounts.size).toBeGreaterThan(10);
  expect(await pricesIn(hall, "weapon")).toEqual(weapons);
  hall.clock.advance(5 * HOUR);
  expect(await read()).toEqual(before);
});

test("a buyer pays the sale's price, and never more when it ends mid-click", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  await ann.grant(200_000);
  await start(hall);
  const [tier] = (await pricesIn(hall, "tier")).fabled_tier;
  const [picture] = (await pricesIn(hall, "picture")).picture7;
  expect((await ann.call(BUY, { item: "fabled_tier" })).result.price).toBe(tier.amount);
  expect((await ann.read()).premium).toBe(true);
  const [offer] = (await ann.chat(".sale")).selects[0].options;

  hall.clock.advance(5 * HOUR);
  const { balances } = await ann.read();
  const late = ann.call(BUY, { item: "picture7", currency: "coins", maxPrice: picture.amount });
  await expect(late).rejects.toThrow("price_changed");
  expect((await ann.chat(offer.command)).refusal.code).toMatch(/price_changed|not_for_sale/);
  expect((await ann.read()).balances).toEqual(balances);
  await hall.expectCleanAudit();
});

test("every chat shop shows the old price, the new one and the time left", async () => {
  const hall = await openHall({
    content: { settings: { sales: { slots: ["picture", "aura", "weapon"] } } },
  });
  const ann = await hall.join("ann");
  expect((await ann.chat(".sale")).text).toContain("No sale is on");
  await start(hall);
  hall.clock.advance(30 * MINUTE);
  for (const command of [".sale", ".shop", ".profile shop", ".aura shop", ".weapons"]) {
    const { text, fields } = await ann.chat(command);
    expect(text, command).toContain("The sale ends in 4 hours and 30 minutes.");
    expect(fields[0].value, command).toMatch(/\d Coins \(was [\d,]+\)/);
  }
  expect((await ann.chat(".tier shop")).text).not.toContain("sale");
});

test("a restart keeps the schedule, and a sale that was missed starts whole", async () => {
  let hall = await openHall();
  const planned = await status(hall);
  hall = await hall.restart();
  expect(await status(hall)).toEqual(planned);
  await hall.close();
  hall.clock.advance(40 * DAY);
  hall = await hall.restart();
  await hall.engine.fireTimers();
  expect(Date.parse((await status(hall)).sale.endsAt)).toBe(hall.clock.now() + 5 * HOUR);
  expect(await newsOf(hall)).toHaveLength(1);
});

test("changed settings move the next sale at the next start, or call it off", async () => {
  let hall = await openHall();
  const using = (sales) => hall.restart({ content: { settings: { sales } } });
  hall = await using({ gapSeconds: { least: 60, most: 60 } });
  expect(Date.parse((await status(hall)).nextAt)).toBe(hall.clock.now() + MINUTE);
  hall = await using({ automatic: false, currency: "gems" });
  await pass(hall, 20 * DAY);
  expect(await status(hall)).toEqual({ sale: null });
  await expect(start(hall)).rejects.toThrow("unknown_currency");
  expect((await hall.engine.audit("default")).problems).toMatchObject([{ code: "sales" }]);
});

test("only a key starts and ends one, sockets hear both, and players are not told the next", async () => {
  const server = await openServer();
  const { token } = await server.guest("Ann");
  const socket = await openSocket(server.url, { token });
  for (const verb of ["POST", "DELETE"]) {
    expect((await server.send(`${verb} /v1/sales`, { token })).status).toBe(403);
  }
  expect((await server.send("GET /v1/sales", { token })).body).toEqual({ sale: null });
  expect((await server.send("DELETE /v1/sales")).body.code).toBe("no_sale");

  const { endsAt } = (await server.send("POST /v1/sales", { body: {} })).body.result;
  await pass(server, HOUR);
  expect(await start(server)).toEqual({ endsAt, started: false });
  await server.send("DELETE /v1/sales");
  await pass(server, 7 * DAY);
  await expect.poll(() => socket.ofType("black_friday_end")).toHaveLength(1);
  expect(socket.ofType("black_friday_start")).toMatchObject([{ endsAt }]);
  expect(await newsOf(server)).toHaveLength(2);
});

test("Discord hears of the start and of the end", async () => {
  const { hall, discord, manager, expectNoTrouble } = await openBot();
  await manager.slash("server announce");
  const posts = () => discord.posted(channelOf(SERVER)).map(shown);
  await start(hall);
  await expect.poll(posts).toEqual([expect.stringMatching(/has begun[^]+ends in 5 hours/)]);
  await pass(hall, 5 * HOUR);
  await expect.poll(() => posts()[1]).toContain("Black Friday is over");
  expectNoTrouble();
});

test("staff whom an edge vouches for are told the next start", async () => {
  const ann = await (await openHall()).join("ann");
  const caller = { kind: "player", id: "ann", role: "admin" };
  expect(await ann.call("GET /v1/sales", {}, { caller })).toHaveProperty(
    "nextAt",
    expect.any(String),
  );
});
