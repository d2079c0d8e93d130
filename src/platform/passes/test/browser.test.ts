import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";

const tiers = [1, 2, 3, 4, 5, 6, 7, 8].map((tier) => ({
  at: tier * 20,
  free: { gold: tier * 10 },
  premium: tier % 2 ? { chest: 1 } : { iron: tier, xp: 20 },
}));
const content = { ...ROGUELITE, passes: { season: { ...ROGUELITE.passes.season, tiers } } };

browserTest("Home leads to a calendar and a pass, and each pays", async () => {
  const server = await openServer({ content });
  const { page, player } = await openAsGuest(server, { viewport: PHONE });
  const run = { type: "run_finished", data: { depth: 50, hero: "witch" } };
  await server.call("POST /v1/players/{id}/events", run, { player: player.id });

  for (const [step, button, gained] of [
    ["Daily gift", "Claim day 1", "+10"],
    ["Season pass", "Claim rewards", "+30"],
  ]) {
    await page.goto("/");
    await page.locator(".step", { hasText: step }).getByRole("link").click();
    const claim = page.getByRole("button", { name: button });
    const { y, height } = await claim.boundingBox();
    expect(y + height).toBeLessThan((await page.locator(".nav").boundingBox()).y);
    await claim.click();
    await expectText(page.getByRole("dialog"), gained);
    await page.keyboard.press("Escape");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }
  expect((await player.read()).balances.gold).toBe(40);
});
