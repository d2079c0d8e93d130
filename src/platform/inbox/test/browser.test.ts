import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";

browserTest("mail is marked as it comes and is claimed, and a code is redeemed", async () => {
  const server = await openServer({ content: ROGUELITE });
  const { page, player } = await openAsGuest(server, { viewport: PHONE });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const text = "<b>Sorry</b> for the downtime";
  await server.call("POST /v1/staff/mail", { text, gives: { gold: 50, chest: 2 } });
  await server.call("POST /v1/staff/codes", { code: "OPEN-SESAME", gives: { gold: 7 } });
  const mark = page.locator(".nav-row [href='/inbox'] .nav-count");

  await page.locator(".step", { hasText: "A gift is waiting" }).getByRole("link").click();
  await expectText(page.locator(".inbox-letter"), text);
  await mark.getByText("1").waitFor();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await press("Claim");
  await press("Great");
  await expectText(page.locator(".inbox-letter"), "Claimed");
  await mark.waitFor({ state: "detached" });

  await page.getByLabel("Gift code").fill("open barley");
  await press("Redeem");
  await expectText(page.locator(".warning"), "There is no such code.");
  await page.getByLabel("Gift code").fill("open sesame");
  await press("Redeem");
  await press("Great");
  expect((await player.read()).balances.gold).toBe(57);
});
