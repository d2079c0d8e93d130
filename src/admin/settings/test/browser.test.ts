import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";

browserTest("an admin changes settings, and the open page follows by itself", async () => {
  const server = await openServer({ content: { labels: { en: { Saucer: "Casino" } } } });
  const { page, player } = await openAsGuest(server, { viewport: PHONE });
  await server.call("PUT /v1/staff/members/{id}", { role: "admin" }, { player: player.id });
  await page.goto("/staff/settings");

  await page.getByLabel("Search the settings").fill("bakery");
  await page.getByRole("button", { name: /Change Bakery cooldown/ }).click();
  await page.getByLabel("New value").fill("90m");
  await expectText(page.getByRole("dialog"), "That is 1 hour 30 minutes.");
  await page.getByLabel("Reason").fill("Slower baking");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expectText(page.locator(".tuning-row"), "Default: 1 hour");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByRole("button", { name: "Games" }).click();
  await expectText(page.getByRole("dialog"), "Casino");
  await server.call("PUT /v1/staff/settings/{key}", { key: "features.saucer", value: "off" });
  await expect.poll(() => page.getByRole("dialog").innerText()).not.toContain("Casino");
});
