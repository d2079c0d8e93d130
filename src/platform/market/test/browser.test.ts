import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { giveItem, openMarket } from "./trading.ts";

browserTest("a player sees lots come and go, searches, and sells knowing the fee", async () => {
  const { hall, ann, bob } = await openMarket({}, { open: openServer });
  const { page, player } = await openAsGuest(hall, {
    path: "/market",
    viewport: PHONE,
    name: "Cy",
  });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const lots = () => page.locator(".market-lot h3").allTextContents();
  await page.getByText("Nothing is for sale").waitFor();
  await giveItem(hall, player.id, "iron", 12);
  await giveItem(hall, "ann", "sword");
  const sword = await ann.list(1, 300, "sword");
  await ann.list(5, 100);
  await expect.poll(lots).toEqual(["5 × Iron", "Sword"]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByLabel("Search for an item").fill("SWO");
  await expect.poll(lots).toEqual(["Sword"]);
  await bob.buy(sword);
  await expect.poll(lots).toEqual([]);

  await page.reload();
  await press("Sell");
  await page.getByLabel("How many").fill("10");
  await page.getByLabel("Price for all").fill("199");
  await expect.poll(() => page.locator(".market-sums bdi").allTextContents()).toEqual(["9", "190"]);
  await expectAccessible(page);
  await press("Put up for sale");
  await page.getByRole("tab", { name: /My listings/ }).click();
  await expect.poll(lots).toEqual(["10 × Iron"]);
  await bob.buy((await player.call("GET /v1/players/{id}/listings")).data[0].id);
  await page.getByText("Sold: 10 × Iron").waitFor();
  await expect.poll(lots).toEqual([]);
  await expectText(page.locator("[data-currency=gold]"), "190");
});
