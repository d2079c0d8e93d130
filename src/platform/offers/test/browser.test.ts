import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";

browserTest("a chest's odds show before it is bought, and it opens with a reveal", async () => {
  const server = await openServer({ content: ROGUELITE });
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

  await page.locator(".shop-tile", { hasText: "Chest" }).click();
  await page.getByRole("button", { name: "Open one", exact: true }).click();
  await expectText(page.locator(".reveal"), "Gold");
  const { gold } = (await player.read()).balances;
  await expectText(page.locator(".reveal"), `+${gold}`);
  await expectText(page.locator("[data-currency=gold]"), String(gold));
  await page.getByRole("button", { name: "Great" }).click();
  await expectText(page.locator(".bundle-odds"), "Due within 9");
});

browserTest("energy comes back on screen by itself", async () => {
  const energy = { name: "Energy", refill: { every: "2s", upTo: 3 } };
  const server = await openServer({
    clock: Date,
    content: { features: [], currencies: { energy } },
  });
  const { page } = await openAsGuest(server, { path: "/wallet" });
  const purse = page.locator("[data-currency=energy]");
  await expect.poll(() => purse.textContent(), { timeout: 14_000 }).toBe("3 Energy/3");
});
