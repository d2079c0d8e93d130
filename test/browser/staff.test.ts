import { expect } from "vitest";
import { issueOwnerLink } from "../../src/features/staff/index.ts";
import { browserTest, expectAccessible, expectNoSidewaysScroll } from "../support/browser.ts";
import { expectText, openAsGuest, PHONE } from "../support/browser.ts";
import { openServer } from "../support/hall.ts";

const NAME = "<b>@everyone";

browserTest("a guest takes the keys, mends a balance, and names stay text", async () => {
  const server = await openServer();
  const victim = await server.join("discord:1", NAME);
  const { path } = await server.call(issueOwnerLink, {});
  const { page } = await openAsGuest(server, { name: "=1+1", path, viewport: PHONE });
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const [main, dialog] = [page.locator("main"), page.getByRole("dialog")];

  expect(await page.locator('nav a[href="/staff"]').count()).toBe(0);
  await press("Take the keys");
  await expectText(main, "Save your account");
  expect(await page.locator('nav a[href="/staff"]').count()).toBe(1);

  await page.getByRole("link", { name: NAME }).click();
  await press("Give", page.getByRole("listitem", { name: "Coins" }));
  await dialog.getByLabel("Amount").fill("2.5k");
  await dialog.getByLabel("Reason").fill("<i>Lost</i> in an outage");
  await press("Give", dialog);
  await expectText(main, `Gave 2,500 Coins to ${NAME}`);
  await expectText(main, "=1+1: <i>Lost</i> in an outage");
  await expectText(page.locator(".purses"), "1,000");
  expect(await main.locator("b, i").count()).toBe(0);

  await victim.grant(-3000);
  await press("Reverse", page.getByRole("row").filter({ hasText: "Adjusted by staff" }));
  await dialog.getByLabel("Reason").fill("Wrong player");
  await press("Reverse", dialog);
  await expectText(dialog, "The money is spent");
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});
