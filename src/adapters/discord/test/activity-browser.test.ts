import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText, openPage } from "../../../../test/support/browser.ts";
import { PHONE } from "../../../../test/support/browser.ts";
import { ANN, memberOf, openBot, shown } from "../../../../test/support/discord-bot.ts";
import { SERVER } from "../../../../test/support/discord.ts";
import { openSection } from "../../../../test/support/navigation.ts";

browserTest("a manager gives a role a salary in the console, and collects it", async () => {
  const { hall, discord } = await openBot({ kind: "SQLite" });
  const role = discord.servers.get(SERVER).addRole("<b>Bakers");
  const manager = memberOf(discord, ANN, { manager: true, roles: [role] });
  const [, path] = /<(http.+)>/.exec(shown((await manager.slash("admin console")).message));
  const page = await openPage(hall, { path, viewport: PHONE });
  await page.getByRole("button", { name: "Sign in" }).click();
  await openSection(page, "Realm", "Activity");

  await page.getByRole("button", { name: "Add a salary" }).click();
  await page.getByLabel("Role").selectOption({ label: "@<b>Bakers" });
  await page.getByRole("dialog").getByLabel("Cookies").fill("5k");
  await page.getByLabel("Reason").fill("For the bread");
  await page.getByRole("button", { name: "Save" }).click();
  await expectText(page.getByRole("table", { name: "Salaries" }), "<b>Bakers");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.goto("/activity");
  await page.getByText("100 XP to level 1").waitFor();
  await page.getByRole("button", { name: "Work and collect" }).click();
  const cookies = async () => (await hall.as(manager.id).read()).balances.cookies;
  await expect.poll(cookies).toBeGreaterThan(5000);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});
