import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { codeOf } from "../../../../test/support/cookies.ts";
import { openServer } from "../../../../test/support/hall.ts";

browserTest("a player sets their limits, is frozen, takes their data and leaves", async () => {
  const server = await openServer();
  const { page, player } = await openAsGuest(server, { viewport: PHONE, path: "/settings" });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();

  await page.getByLabel("Cookies a day").fill("2.5k");
  await press("Set limit");
  await press("7 days");
  await press("Shut me out for 7 days");
  await expectText(page.locator(".limits-pair"), "You are on a break until");
  await expectText(page.locator(".limits-pair"), "Your daily loss limit is 2,500");
  await server.call("PUT /v1/staff/players/{id}/frozen", { frozen: true }, { player: player.id });
  await expectText(page.locator(".ribbon"), "frozen this account");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const [file] = await Promise.all([page.waitForEvent("download"), press("Download my data")]);
  expect(JSON.parse(await readFile(await file.path(), "utf8"))).toMatchObject({
    profile: { name: "Ann" },
    cookie_limits: { lossLimit: 2500 },
  });

  await press("Delete my account");
  await page.getByLabel("Type “forever” to confirm").fill("Forever");
  await press("Delete it for good");
  await page.getByText("Your account is deleted.").waitFor();
  expect(await codeOf(player.read())).toBe("unknown_player");
});
