import { expect } from "vitest";
import { webAppOf } from "../../src/adapters/cli/discord.ts";
import { browserTest, expectAccessible, expectNoSidewaysScroll } from "../support/browser.ts";
import { expectText, openAsGuest, openPage, PHONE } from "../support/browser.ts";
import { openServer } from "../support/hall.ts";

async function linkFor(server, realm) {
  await server.engine.openRealm(realm);
  await (await server.join("discord:1", "Sara", realm)).grant(234);
  return (await webAppOf(server.engine, "").signInLink(realm, "discord:1")).url;
}

browserTest("a link signs a member into their server's realm, once", async () => {
  const server = await openServer();
  const path = await linkFor(server, "second");
  const page = await openPage(server, { path, viewport: PHONE });
  const enter = page.getByRole("button", { name: "Sign in", exact: true });
  await enter.waitFor();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await enter.click();
  await page.waitForURL(`${server.url}/?realm=second`);
  await expectText(page.locator(".purses"), "1,234");

  const again = await openPage(server, { path });
  await again.getByRole("button", { name: "Sign in", exact: true }).click();
  await expectText(again.locator("main"), "This link was used or has expired");
});

browserTest("a guest is warned before a link takes their place", async () => {
  const server = await openServer();
  const { page } = await openAsGuest(server, { path: await linkFor(server, "default") });
  await expectText(page.locator("main"), "playing as Ann");
  await page.getByRole("button", { name: "Sign in", exact: true }).click();
  await page.waitForURL(`${server.url}/`);
  await expectText(page.locator(".purses"), "1,234");
  expect(page.url()).not.toContain("#");
});
