import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openServer, runningClock } from "../../../../test/support/hall.ts";

const STATE = "GET /v1/players/{id}/adventure";

const press = (page, name) => page.getByRole("main").getByRole("button", { name }).first().click();
const openTab = (page, name) => page.getByRole("tab", { name }).click();
const expectCoins = (page, coins) =>
  expectText(page.locator(".purses"), coins.toLocaleString("en"));

browserTest("a guest claims, hunts, sells, opens a lootbox and arms the team", async () => {
  const server = await openServer({ clock: runningClock() });
  const { page, player } = await openAsGuest(server, { path: "/adventure" });
  const give = (route, input) => server.call(route, input, { player: player.id });
  await give("POST /v1/players/{id}/animals", { animal: "red_fox", count: 3 });
  await give("POST /v1/players/{id}/lootboxes/grants", {});

  await press(page, "Claim");
  await expectText(page.locator(".reveal-card"), "+500");
  await press(page, "Great");
  await expectCoins(page, 1500);
  await press(page, /^Hunt/);
  await page.locator(".hunt-quarry").waitFor();
  await expectCoins(page, 1490);
  await page.locator(".hunt-scene .button-wait").waitFor();
  await expectAccessible(page);

  await openTab(page, "Zoo");
  expect(page.url()).toContain("/adventure/zoo");
  await press(page, /Red Fox/);
  await press(page, /Sell one/);
  await expectCoins(page, 1510);
  await page.keyboard.press("Escape");

  await openTab(page, "Armoury");
  await press(page, /Buy Oak Club/);
  await expectText(page.locator(".armoury-owned"), "With Hound");

  await openTab(page, "Team");
  await press(page, "Replace Hound");
  await press(page, /Red Fox/);
  await expectText(page.locator(".team-member").first(), "Red Fox");
  expect((await player.call(STATE)).team[0]).toMatchObject({
    animal: "red_fox",
    weapon: "oak_club",
  });

  await openTab(page, "Hunt");
  await press(page, /^Open$/);
  await expect.poll(() => page.locator(".adventure-find").count()).toBeGreaterThanOrEqual(3);
  await expectAccessible(page);
});

browserTest("a battle is planned and replayed, and a dungeon run outlives a reload", async () => {
  const floors = [10, 20, 30].map((coins) => ({ strength: 0.2, coins }));
  const content = { settings: { adventure: { dungeon: { floors } } } };
  const server = await openServer({ clock: runningClock(), content });
  const { page, player } = await openAsGuest(server, { path: "/adventure/battle" });

  await press(page, "Scout a foe");
  await press(page, /^Brace/);
  await page.locator(".arena-target").nth(1).click();
  await expectAccessible(page);
  const sent = page.waitForRequest(/battles$/);
  await press(page, /^Fight/);
  expect((await sent).postDataJSON()).toEqual({ tactic: "brace", target: 2 });
  await page.locator('.arena [role="progressbar"]:not([aria-valuenow="100"])').first().waitFor();
  await press(page, "Skip");
  const { streak } = (await player.call(STATE)).battle;
  await expectText(page.locator(".arena-result"), streak > 0 ? "Victory!" : "Defeat");
  await expectAccessible(page);

  await openTab(page, "Dungeon");
  await press(page, "Enter");
  await press(page, /Go deeper/);
  await expectText(page.locator(".adventure-finds"), "30 Coins");
  await page.reload();
  const before = (await player.read()).balances.coins;
  await press(page, "Leave with the loot");
  await expectCoins(page, before + 30);
  await page.locator(".arena .button-wait").waitFor();
});

browserTest("every tab fits a phone in Persian, and is accessible", async () => {
  const options = { path: "/adventure", viewport: PHONE, locale: "fa-IR" };
  const { page } = await openAsGuest(await openServer(), options);
  for (const [tab, drawn] of [
    ["شکار", ".hunt-scene"],
    ["نبرد", '[data-setting="arena"]'],
    ["سیاه‌چال", ".dungeon-stairs"],
    ["باغ‌وحش", ".zoo-shelf"],
    ["تیم", ".team-member"],
    ["اسلحه‌خانه", ".armoury-rack"],
  ]) {
    await openTab(page, tab);
    await page.locator(drawn).first().waitFor();
    expect(await page.getByRole("tabpanel").innerText()).not.toMatch(/[a-z0-9]/i);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
});
