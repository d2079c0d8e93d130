import { expect } from "vitest";
import { liveOps } from "../../../adapters/cli/demo/live-ops.ts";
import { DAY } from "../../../engine/index.ts";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";

browserTest(
  "a firework is bought on sale and used, and wins a quest and a daily board",
  async () => {
    const server = await openServer({ content: liveOps.content });
    const { page } = await openAsGuest(server, { path: "/shop/supplies", viewport: PHONE });
    await expectText(page.locator(".sale-banner"), "NIGHT MARKET");
    await page.locator(".shop-tile", { hasText: "Firework" }).click();
    const dialog = page.getByRole("dialog");
    await dialog.getByRole("button", { name: "5", exact: true }).click();
    await dialog.getByRole("button", { name: /^Buy for 150/ }).click();
    await expectText(dialog, "You have 5");
    await dialog.getByRole("button", { name: "Use one" }).click();
    await expectText(dialog, "You have 4");

    await page.goto("/");
    const step = page.locator(".step", { hasText: "A quest is done" });
    await step.getByRole("button", { name: "Claim: Launch a firework" }).click();
    await dialog.locator(".reveal-card").first().waitFor();
    await dialog.getByRole("button", { name: "Great" }).click();
    await page.getByRole("link", { name: "See quests" }).click();
    await page.locator(".quests-stamp").waitFor();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    await page.goto("/leaderboards/fireworks_today");
    await expectText(page.locator(".period-left"), "Ends in");
    await page.locator(".places-own .place").waitFor();
    server.clock.advance(DAY);
    await server.engine.fireTimers();
    await expectText(page.locator(".period-winners"), "Ann");
    await expect.poll(() => page.locator(".purses").innerText()).toContain("1,350");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  },
);
