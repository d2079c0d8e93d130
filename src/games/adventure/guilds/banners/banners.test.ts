import { expect, test } from "vitest";
import { newcomer, openGuild, outcomeOf } from "../../../../../test/support/guilds.ts";
import { openHall } from "../../../../../test/support/hall.ts";

test("sixteen banners have their prices, and each its own art", async () => {
  const hall = await openHall();
  const { data } = await hall.call("GET /v1/catalog", { slot: "banner" });
  const thousands = [5, 8, 12, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 150];
  expect(data.map(({ id, prices }) => [id, prices])).toEqual(
    thousands.map((price, index) => [
      `banner${index + 1}`,
      [
        { currency: "coins", amount: price * 1000 },
        { currency: "cash", amount: price * 5 },
      ],
    ]),
  );
  const art = data.map(({ id }) => hall.call("GET /v1/items/{item}/art.svg", { item: id }));
  expect(new Set(await Promise.all(art)).size).toBe(16);
  expect(new Set(data.map(({ look }) => look.icon)).size).toBe(16);

  const png = (item) => hall.call("GET /v1/banners/{item}/art.png", { item });
  expect((await png("banner16")).subarray(1, 4).toString()).toBe("PNG");
  expect(await outcomeOf(png("picture1"))).toBe("unknown_item");
});

test("the leader pays from their own coins, once, and the guild owns the banner", async () => {
  const { hall, leader, members } = await openGuild(2);
  await members[1].deposit(50_000);
  expect(await outcomeOf(leader.buy("banner7"))).toBe("insufficient_funds");
  expect(await outcomeOf(leader.buy("banner3", { maxPrice: 11_999 }))).toBe("price_changed");
  expect(await outcomeOf(leader.equip("banner3"))).toBe("not_owned");

  const twice = await Promise.all([1, 2].map(() => outcomeOf(leader.buy("banner3"))));
  expect(twice).toEqual(["ok", "already_owned"]);
  await leader.grant(25, "cash");
  await leader.buy("banner1", { currency: "cash" });

  const { balances, items } = await leader.read();
  expect(balances).toMatchObject({ coins: 47_500 - 12_000, cash: 0 });
  expect(items).not.toContain("banner3");
  expect(await leader.guild()).toMatchObject({ bank: 50_000, banners: ["banner3", "banner1"] });
  await hall.expectCleanAudit();
});

test("nobody but the leader buys or raises one, and it outlives a change of leader", async () => {
  const { hall, leader, members } = await openGuild(2);
  const [heir, stranger] = [members[1], await newcomer(hall, "stranger")];
  await leader.buy("banner1");
  await leader.buy("banner2");
  await leader.equip("banner1");
  for (const [player, code] of [
    [heir, "not_guild_leader"],
    [stranger, "not_in_guild"],
  ]) {
    expect(await outcomeOf(player.buy("banner3"))).toBe(code);
    expect(await outcomeOf(player.equip("banner2"))).toBe(code);
    for (const text of [".buy banner3", ".banner buy banner3", ".banner unequip"]) {
      expect((await player.chat(text)).refusal.code).toBe(code);
    }
    expect(await player.coins()).toBe(50_000);
  }

  await leader.handOver(heir.id);
  expect(await outcomeOf(leader.buy("banner3"))).toBe("not_guild_leader");
  await leader.leave();
  expect((await heir.guild()).banner).toBe("banner1");
  expect(await outcomeOf(heir.buy("banner2"))).toBe("already_owned");
  await heir.equip("banner2");
  expect((await heir.guild()).banner).toBe("banner2");
  await leader.found("Larks");
  expect((await leader.guild()).banners).toEqual([]);
});

test(".banner shops, buys and equips", async () => {
  const { leader, members } = await openGuild(2);
  expect((await leader.chat(".banner buy Stone Keep")).text).toContain("12,000");
  await leader.chat(".banner equip banner3");
  const { fields } = await members[1].chat(".banner shop");
  expect(fields[2].value).toContain("Equipped");
  expect(fields[0].value).toContain("5,000 Coins or 25 Cash");
  expect((await members[1].chat(".guild")).image.path).toBe("/v1/banners/banner3/art.png");
});

test("Black Friday cuts a banner's price, and an offer from the sale is refused after it", async () => {
  const { hall, leader } = await openGuild(1);
  const { endsAt } = (await hall.call("POST /v1/sales", {})).result;
  const [first, second] = (await leader.call("GET /v1/catalog", { slot: "banner" })).data;
  expect(first.prices[0]).toMatchObject({ currency: "coins", was: 5000, until: endsAt });
  const shop = await leader.chat(".banner shop");
  expect(shop.text).toContain("The sale ends in 5 hours");
  expect(shop.fields[0].value).toContain("(was 5,000)");

  await leader.chat(shop.selects[0].options[0].command);
  expect(await leader.coins()).toBe(47_500 - first.prices[0].amount);
  hall.clock.set(endsAt);
  const late = leader.buy(second.id, { maxPrice: second.prices[0].amount });
  expect(await outcomeOf(late)).toBe("price_changed");
});
