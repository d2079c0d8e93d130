import { browserTest, expectAccessible, expectText } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";

browserTest(
  "an admin takes the recommended set-up in the console, and names the currency",
  async () => {
    const server = await openServer();
    const { page, player } = await openAsGuest(server, { viewport: PHONE });
    await server.call("PUT /v1/staff/members/{id}", { role: "admin" }, { player: player.id });
    await page.goto("/staff/setup");
    const dialog = page.getByRole("dialog");

    await page.getByRole("button", { name: "Use the recommended set-up" }).click();
    await dialog.getByLabel("Reason").fill("Opening day");
    await dialog.getByLabel("Reason").press("Enter");
    await dialog.waitFor({ state: "hidden" });
    await page.getByRole("button", { name: /Change Cookies: emoji/ }).click();
    await page.getByLabel("New value").fill("💎");
    await page.getByLabel("Reason").fill("Ours");
    await page.getByRole("button", { name: "Save", exact: true }).click();

    await expectText(page.locator(".purses"), "💎");
    await expectText(page.locator(".purses"), "Tokens");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  },
);
