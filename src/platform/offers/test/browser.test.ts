import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openServer, runningClock } from "../../../../test/support/hall.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";

browserTest("a chest's odds show before it is bought, and it opens with a reveal", async () => {
  const chest = { ...ROGUELITE.items.chest, price: { gold: 500 } };
  const server = await openServer({
    content: { ...ROGUELITE, items: { ...ROGUELITE.items, chest } },
  });
  const { page, player } = await openAsGuest(server, { path: "/offers", viewport: PHONE });
  await player.grant(1, "gold");
  await page.getByRole("button", { name: /^Starter pack:/ }).click();
  await expectText(page.locator(".bundle-odds"), "12.46% with pity");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Take it" }).click();
  await expectText(page.locator(".reveal"), "+3");
  await page.getByRole("button", { name: "Great" }).click();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.locator(".shop-tile", { hasText: "Open one" }).click();
  await page.getByRole("button", { name: "Open one", exact: true }).click();
  await expectText(page.locator(".reveal"), "Gold");
  const { gold } = (await player.read()).balances;
  await expectText(page.locator(".reveal"), `+${gold}`);
  await expectText(page.locator("[data-currency=gold]"), String(gold));
  await page.getByRole("button", { name: "Great" }).click();
  await expectText(page.locator(".bundle-odds"), "Due within 9");

  await page.keyboard.press("Escape");
  await server.call(
    "POST /v1/players/{id}/items",
    { item: "iron", count: 4 },
    { player: player.id },
  );
  await page.reload();
  await expectText(page.locator(".offers-held"), "× Iron");
});

browserTest("energy comes back on screen by itself", async () => {
  const energy = { name: "Energy", refill: { every: "2s", upTo: 3 } };
  const rich = { name: "Gold", start: 8888 };
  const server = await openServer({
    clock: runningClock(),
    content: { features: [], currencies: { gold: rich, gems: rich, energy } },
  });
  const { page } = await openAsGuest(server, { path: "/wallet", viewport: PHONE });
  const rows = (purses) => new Set(purses.map(({ offsetTop }) => offsetTop)).size;
  expect(await page.locator(".purse").evaluateAll(rows)).toBe(1);
  const purse = page.locator("[data-currency=energy]");
  await expect.poll(() => purse.textContent(), { timeout: 14_000 }).toBe("3 Energy/3");
});
