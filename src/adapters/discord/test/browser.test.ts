import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText, openPage } from "../../../../test/support/browser.ts";
import { PHONE } from "../../../../test/support/browser.ts";
import { ANN, openBot, shown } from "../../../../test/support/discord-bot.ts";
import { SERVER } from "../../../../test/support/discord.ts";
import { openSection } from "../../../../test/support/navigation.ts";

browserTest("a manager follows /admin console, sells a role, and buys it in the shop", async () => {
  const { hall, discord, manager } = await openBot();
  const server = discord.servers.get(SERVER);
  const role = server.addRole("<b>Regular");
  server.owner = ANN.id;
  const [, path] = /<(http.+)>/.exec(shown((await manager.slash("admin console")).message));
  const page = await openPage(hall, { path, viewport: PHONE });
  await page.getByRole("button", { name: "Sign in" }).click();
  await openSection(page, "Realm", "Discord");

  await page.getByRole("button", { name: "Add a reward" }).click();
  await page.getByLabel("Price").fill("250");
  await page.getByLabel("Reason").fill("For the regulars");
  await page.getByRole("button", { name: "Save" }).click();
  await expectText(page.getByRole("table"), "<b>Regular");
  await page.getByText("could not be checked").waitFor();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.goto("/shop");
  await page.getByRole("button", { name: /^<b>Regular:/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Take it" }).click();
  await expectText(page.locator(".offers-perks"), "For good");
  await expect.poll(manager.roles).toEqual([role.id]);
});
