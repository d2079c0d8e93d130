import { expect } from "vitest";
import { browserTest, expectAccessible, hold } from "../../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../../test/support/browser.ts";
import { asGuildmate, newcomer } from "../../../../../test/support/guilds.ts";
import { openServer, runningClock } from "../../../../../test/support/hall.ts";

const press = (page, name) => page.getByRole("main").getByRole("button", { name }).first().click();
const openTab = (page, name) => page.getByRole("tab", { name }).click();

browserTest("a guest founds a guild, recruits, wins a raid and raises a banner", async () => {
  const content = { settings: { guilds: { bosses: { goblin_king: { health: 1000 } } } } };
  const server = await openServer({ clock: runningClock(), content });
  const { page, player } = await openAsGuest(server, { path: "/guild" });
  const [ann, bob] = [asGuildmate(player), await newcomer(server, "bob", "Bob")];
  await ann.grant(19_000);

  await page.getByLabel("Its name").fill("<b>Owls</b>");
  await press(page, /Found for/);
  await expectText(page.locator("h1"), "<b>Owls</b>");
  await bob.ask((await ann.guild()).id);
  await press(page, "Accept");
  await expectText(page.locator(".guild-hearth"), "2 of 20 members");
  await press(page, /Deposit.*200/);
  await expectText(page.locator(".guild-hoard"), "200");
  await expectAccessible(page);

  await openTab(page, "Raid");
  await press(page, "Raid Goblin King");
  await expectText(page.locator(".lair-life"), "1,000 of 1,000");
  const { raid } = await bob.attack();
  await expectText(page.locator(".lair-life"), `${raid.health} of 1,000`);
  await hold(page, "fights");
  await press(page, /^Attack/);
  await press(page, "Skip");
  await expectText(page.locator(".lair"), "Victory!");
  await page.getByText("Guild achievement unlocked").first().waitFor();
  await expectAccessible(page);

  await openTab(page, "Banners");
  await press(page, /Old Oak/);
  await press(page, /Buy for 5,000/);
  await press(page, "Raise it");
  await page.locator('.guild-hearth img[src*="banner1/"]').waitFor();
  expect(await ann.coins()).toBe(20_000 - 2500 - 200 - 5000 + Math.floor(0.45 * raid.health));
});

browserTest(
  "on a Persian phone, a guest finds a guild on the board and accepts its call",
  async () => {
    const server = await openServer({ clock: runningClock() });
    const how = { path: "/leaderboards/guilds", viewport: PHONE, locale: "fa-IR" };
    const bob = await newcomer(server, "bob", "Bob");
    await bob.found("W".repeat(32));
    await bob.deposit(600);
    await bob.raid("bog_troll");
    const { page, player } = await openAsGuest(server, how);
    await bob.invite(player.id);

    await page.locator(".podium a").click();
    await press(page, "پذیرفتن");
    await page.getByRole("tab", { name: "تالار" }).waitFor();
    await expectNoSidewaysScroll(page);
    await openTab(page, "یورش");
    await hold(page, "fights");
    await press(page, /^حمله/);
    await page.locator(".lair .arena-skip button").click();
    await page.locator(".lair .button-wait").waitFor();
    const { health } = (await bob.guild()).raid;
    await expectText(page.locator(".lair-life"), health.toLocaleString("fa"));
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  },
);
