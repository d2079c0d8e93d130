import { expect, test } from "vitest";
import { ANN, BOB, memberOf, openBot, shown, until } from "../../../../test/support/discord-bot.ts";
import { SERVER } from "../../../../test/support/discord.ts";
import { DAY, SECOND } from "../../../engine/index.ts";

const CAT = { id: "900000000000000003", username: "cat" };

test("from an empty install, a community runs on Discord alone", async () => {
  const { hall, discord, manager: owner, bob, expectNoTrouble } = await openBot();
  const server = Object.assign(discord.servers.get(SERVER), { owner: ANN.id });
  const cat = memberOf(discord, CAT);
  const said = async (exchange) => shown((await exchange).message);
  const isRegistered = (name) => discord.commands.get(SERVER).some((each) => each.name === name);
  const xpOf = async ({ id }) =>
    (await hall.call("GET /v1/players/{id}/activity", {}, { player: id })).xp;
  async function buy(member, name) {
    const { message } = await member.press((await member.slash("shop")).message, name);
    return said(member.press(message, /Take it/));
  }

  // The owner sets it up, and brings in what the old bots held.
  const { message: setup } = await owner.slash("setup");
  await owner.press(setup, /recommended/);
  await owner.submit(await owner.press(setup, /Name$/), "Gems");
  await owner.submit(await owner.press(setup, /Emoji/), "💎");
  await until(() => isRegistered("rank") && isRegistered("gems"));
  const files = {
    balances: `id,balance\n${BOB.id},5000\n${CAT.id},700\n`,
    levels: `id,xp\n${BOB.id},48210\n${CAT.id},90\n`,
  };
  for (const [contents, text] of Object.entries(files)) {
    const file = discord.activity.attach(`${contents}.csv`, text);
    const { message } = await owner.slash("admin import", { contents, file });
    await owner.press(message, /Import 2/);
  }
  expect([await xpOf(bob), await xpOf(cat)]).toEqual([48_210, 90]);
  expect(await said(cat.slash("balance"))).toContain("Gems\n💎 700");

  const role = server.addRole("VIP");
  await owner.slash("shop-admin sell-role", {
    role,
    name: "VIP week",
    price: "600",
    lasts: "1 week",
  });
  await owner.slash("shop-admin sell-prize", { name: "Movie night", price: "1000", stock: 1 });

  // A message lifts Cat to level 1, and a call earns both of them more.
  const party = "<a:party_time:123456789012345678>";
  await owner.slash("activity set", { setting: "message", value: `**Level {level}** ${party}` });
  discord.activity.write(SERVER, CAT);
  const levelUp = await until(() =>
    discord.messages.find((each) => !each.token && /level 1\b/i.test(shown(each))),
  );
  expect(levelUp.embeds[0].description).toBe(`Level 1 ${party}`);
  expect(await said(bob.slash("profile"))).toContain("Activity level 26\nGame level 1");
  const lounge = server.addChannel("lounge", { type: 2 }).id;
  for (const user of [BOB, CAT]) discord.activity.setVoice(SERVER, user, lounge);
  await until(async () => (hall.clock.advance(SECOND), (await xpOf(bob)) > 48_210));
  for (const user of [BOB, CAT]) discord.activity.setVoice(SERVER, user, null);
  expect(await said(bob.slash("top"))).toContain("Top ten: Gems");

  await buy(cat, /VIP week/);
  await until(() => cat.roles().includes(role.id));
  expect(await said(cat.slash("balance"))).toContain("💎 100");
  expect(await buy(bob, /Movie night/)).toContain("Staff have been told");
  expect(await said(bob.slash("more", { command: "offers take movie night" }))).toMatch(
    /sold out/i,
  );
  await owner.press((await owner.slash("shop-admin prizes")).message, /deliver/);
  await until(() => bob.directMessages().some((each) => shown(each).includes("delivered")));

  hall.clock.advance(7 * DAY + SECOND);
  await hall.engine.fireTimers();
  await until(() => cat.roles().length === 0);
  expectNoTrouble();
  await hall.expectCleanAudit();
});
