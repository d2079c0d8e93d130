import { expect, test } from "vitest";
import { storeReward } from "../roles/managing.ts";
import { DAY, HOUR, MINUTE } from "../../../engine/index.ts";
import { ANN, BOB, isPrivate, memberOf, openBot } from "../../../../test/support/discord-bot.ts";
import { shown, until } from "../../../../test/support/discord-bot.ts";
import { SERVER } from "../../../../test/support/discord.ts";

const isTaking = (route) => /^DELETE .*\/roles\//.test(route);

async function open(options) {
  const opened = await openBot(options);
  const server = opened.discord.servers.get(SERVER);
  server.owner = ANN.id;
  await opened.bob.slash("balance");
  return { ...opened, server };
}

async function pass({ clock, engine }, milliseconds) {
  clock.advance(milliseconds);
  await engine.fireTimers();
}

const perksOf = (hall, { id }) => hall.as(id).call("GET /v1/players/{id}/perks");
const given = (hall, member) =>
  until(async () => (await perksOf(hall, member)).roles[0]?.waiting === false);
const sayOf = async (exchange) => shown((await exchange).message);

async function buy(member, name) {
  const { message: offer } = await member.press((await member.slash("shop")).message, name);
  return sayOf(member.press(offer, /Take it/));
}

test("a week's role is extended by buying again, and is taken away after an outage", async () => {
  const first = await open();
  const { server, manager, bob } = first;
  const role = server.addRole("VIP");
  const terms = { role, name: "VIP week", price: "100", currency: "coins", lasts: "1 week" };
  expect(await sayOf(manager.slash("shop-admin sell-role", terms))).toContain("VIP, for 7 days");
  expect(await buy(bob, /VIP week/)).toContain("on its way");
  await given(first.hall, bob);
  await pass(first.hall, 2 * DAY);
  await buy(bob, /VIP week/);
  await given(first.hall, bob);
  expect(await sayOf(bob.slash("inventory"))).toContain("VIP · 12 days left");
  await pass(first.hall, 11 * DAY);
  expect(bob.roles()).toEqual([role.id]);

  const { hall, discord, bot } = await first.restart(() => {
    first.hall.clock.advance(2 * DAY);
    first.discord.fail = (route) => isTaking(route) && [503, 0];
  });
  await pass(hall, 0);
  await bot.logged(/Role rewards .* wait/);
  discord.fail = () => undefined;
  await until(() => bob.roles().length === 0);
  expect((await hall.as(bob.id).read()).balances.coins).toBe(800);
  expect([(await perksOf(hall, bob)).roles, hall.errors]).toEqual([[], []]);
  await hall.expectCleanAudit();
});

test("a timed role goes once the bot may take it, and also from a buyer who deletes their data", async () => {
  const { hall, server, manager, bob } = await open();
  const role = server.addRole("VIP");
  await manager.slash("shop-admin sell-role", {
    role,
    name: "VIP",
    price: "9",
    currency: "coins",
    lasts: "1h",
  });
  await buy(bob, /VIP/);
  await given(hall, bob);
  role.position = 20;
  await pass(hall, HOUR);
  expect(shown(await until(() => manager.directMessages()[0]))).toContain("drag the bot’s role");
  role.position = 1;
  await pass(hall, 10 * MINUTE);
  await until(() => bob.roles().length === 0);

  await buy(bob, /VIP/);
  await given(hall, bob);
  await hall.call("DELETE /v1/staff/players/{id}", {}, { player: bob.id });
  await until(() => bob.roles().length === 0);
  await hall.expectCleanAudit();
});

test("a limited prize needs its role, staff are told of it, and the buyer hears the outcome", async () => {
  const { hall, discord, server, manager, bob, expectNoTrouble } = await open();
  const regular = server.addRole("Regular");
  const terms = { name: "Movie night", price: "50", stock: 1, emoji: "🍿", needs_role: regular };
  expect(await sayOf(manager.slash("shop-admin sell-prize", terms))).toContain("forbids gambling");
  await hall.as(bob.id).grant(50, "cookies");
  expect(await sayOf(bob.slash("offers take", { offer: "movie_night" }))).toContain(
    "Have the role",
  );
  expect(await sayOf(bob.slash("shop-admin prizes"))).not.toContain("Movie");
  memberOf(discord, BOB, { roles: [regular] });
  expect(await buy(bob, /Movie night/)).toContain("Staff have been told");
  expect(shown(await until(() => manager.directMessages()[0]))).toContain("handed to Bob");

  const { message: queue } = await manager.slash("shop-admin prizes");
  expect(await sayOf(manager.press(queue, /deliver/))).toContain("No prize is waiting");
  expect(shown(await until(() => bob.directMessages()[0]))).toContain("has been delivered");
  expectNoTrouble();
});

test("members find what staff sell in /buy and on a short first screen, with the server's emoji", async () => {
  const { hall, manager, bob } = await open();
  const emoji = "<:red_ruby:123456789012345678>";
  const terms = { price: "10", currency: "coins", emoji };
  await manager.slash("shop-admin sell-prize", { ...terms, name: "Film", description: emoji });
  await manager.slash("shop-admin item", { ...terms, name: "Key" });

  const { message: shop } = await bob.slash("shop");
  const names = shop.embeds[0].fields.map(({ name }) => name);
  expect(names).toEqual([`${emoji} Film`, "Server items", "Shelves", "Offers"]);
  expect(shop.embeds[0].fields[1].value).toBe(`${emoji} Key · 10 Coins`);
  expect(await sayOf(bob.press(shop, /^Key · /))).toContain("You bought 1 × Key");

  const choices = await bob.complete("buy", "item", "");
  expect(choices.slice(0, 2).map(({ name }) => name)).toEqual(["Film", "Key"]);
  expect(await sayOf(bob.slash("buy", { item: "flim" }))).toContain("Film");
  const { message: film } = await bob.slash("buy", { item: "film" });
  expect(film.embeds[0].description).toContain(emoji);
  expect(await sayOf(bob.press(film, /Take it/))).toContain("You bought Film");
  await manager.press((await manager.slash("shop-admin prizes")).message, /refund/);
  expect(await sayOf(bob.slash("inventory"))).toMatch(/Film · Refunded[^]*Key[^]*from the start/);

  await hall.call("PUT /v1/staff/setup", { values: { "currencies.cookies.emoji": emoji } });
  const { slots, boards } = await hall.call("GET /v1/realm", {});
  expect(slots[0].id).toBe("server_items");
  expect(boards.find(({ id }) => id === "cookies").icon).toBe("two-coins");
});

test("a role that the first release put on sale becomes an offer at the next start", async () => {
  const first = await open();
  const { id, name } = first.server.addRole("Regular");
  const terms = { kind: "sale", currency: "coins", amount: 250 };
  await first.hall.call(storeReward, { role: id, server: SERVER, name, color: null, terms });
  const { hall, bob } = await first.restart();
  await pass(hall, 0);
  await until(async () => (await hall.engine.content("default")).offers.has(`role_${id}`));
  await bob.press((await bob.slash("roles view")).message, /Regular/);
  await until(() => bob.roles().includes(id));
  expect((await hall.as(bob.id).read()).balances.coins).toBe(750);
});

test("level roles follow levels that are set silently, stacking or each replacing the last", async () => {
  const { hall, server, manager, bob } = await open();
  const [low, high] = [server.addRole("Five"), server.addRole("Ten")];
  const setLevel = (amount) =>
    hall.call(
      "POST /v1/staff/players/{id}/activity",
      { mode: "level", amount },
      { player: bob.id },
    );
  async function comesTo(...roles) {
    await pass(hall, MINUTE);
    await expect
      .poll(() => bob.roles().toSorted(), { timeout: 30_000 })
      .toEqual(roles.map(({ id }) => id));
  }
  await setLevel(7);
  await manager.slash("level-roles add", { role: low, level: 5 });
  await manager.slash("level-roles add", { role: high, level: 10 });
  await comesTo(low);
  await setLevel(12);
  await comesTo(low, high);
  await manager.slash("level-roles mode", { mode: "replace" });
  await comesTo(high);
  await setLevel(6);
  await comesTo(low);
  await setLevel(10);
  await comesTo(high);
  expect(hall.errors).toEqual([]);
});

test("a giveaway's message counts its entrants, keeps a new account out, and ends with its winner", async () => {
  const first = await open();
  const { discord, manager, bob } = first;
  const terms = { name: "Purse", lasts: "1h", gives: "500 coins" };
  const { message: preview } = await manager.slash("giveaway-admin start", terms);
  const { message } = await manager.press(preview, /Post it/);
  expect([isPrivate(preview), isPrivate(message)]).toEqual([true, false]);
  expect(message.embeds[0].thumbnail.url).toBe("attachment://thumbnail.png");

  const madeYesterday = BigInt(first.hall.clock.now() - DAY - Date.parse("2015-01-01")) << 22n;
  const alt = memberOf(discord, { id: String(madeYesterday), username: "alt" });
  expect(await sayOf(alt.press(message, /Enter/))).toContain("at least 14 days old");
  await bob.press(message, /Enter/);
  expect(await sayOf(bob.press(message, /Enter/))).toContain("You’re in");
  await until(() => shown(message).includes("1 entrant"));

  const { hall } = await first.restart(() => first.hall.clock.advance(2 * HOUR));
  await pass(hall, 0);
  await until(() => shown(message).includes("Winner: Bob"));
  expect(shown(await until(() => bob.directMessages()[0]))).toContain("500 Coins");
  expect((await hall.as(bob.id).read()).balances.coins).toBe(1500);
});

test("staff write amounts, bundles and lengths of time as they would say them", async () => {
  const { hall, manager } = await open();
  const offered = await manager.complete("giveaway-admin start", "lasts", "");
  expect(offered.map(({ value }) => value)).toEqual(["1h", "1d", "7d", "30d"]);
  const cases = [
    [{ lasts: "weekly", gives: "5000" }, 7, { cookies: 5000 }],
    [{ lasts: "a day", gives: "2k coins and 50 xp" }, 1, { coins: 2000, xp: 50 }],
    [{ lasts: "یک هفته", gives: "۲۰ هزار سکه و ۵۰۰" }, 7, { coins: 20_000, cookies: 500 }],
  ];
  for (const [terms, days, gives] of cases) {
    const start = manager.slash("giveaway-admin start", {
      name: "Purse",
      account_age: "0",
      ...terms,
    });
    expect(await sayOf(start)).not.toContain("🔑");
    const [latest] = (await hall.call("GET /v1/staff/giveaways", {})).data;
    expect([Date.parse(latest.endsAt) - hall.clock.now(), latest.gives]).toEqual([
      days * DAY,
      gives,
    ]);
  }
});
