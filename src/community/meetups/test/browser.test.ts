import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";

const press = (scope, name) => scope.getByRole("button", { name }).click();

browserTest("a plan is written in one's own zone, answered live, and cancelled", async () => {
  const server = await openServer();
  const { page, player } = await openAsGuest(server, {
    path: "/planner",
    viewport: PHONE,
    timezoneId: "Asia/Tokyo",
  });
  await press(page, "Plan a raid");
  await page.getByLabel("What").fill("<b>Maps</b>");
  await page.getByLabel("When").fill("tomorrow 8");
  await press(page, /8:00.PM/);
  await press(page, "Pin it up");
  const poster = page.locator(".planner-poster");
  await expectText(poster, "<b>Maps</b>");
  const { at } = await player.call("GET /v1/players/{id}/plans/{plan}", { plan: 1 });
  expect(at).toBe("2030-03-02T11:00:00.000Z");

  await poster
    .locator(".planner-option")
    .evaluateAll(([tank, , dps]) => [tank.click(), dps.click()]);
  await expect.poll(() => poster.getByRole("button", { pressed: true }).count()).toBe(2);
  await expectText(poster, "Signed");
  const bo = await server.join("bo", "Bo");
  await bo.chat(".raid join 1 healer");
  await expectText(poster, "2 people");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await press(poster, "Poke Bo");
  await press(page.getByRole("dialog"), /^Poke$/);
  await expectText(page.locator(".planner-pokes"), "You poked Bo.");
  await bo.chat(".poke ann | hurry");
  await expectText(page.locator(".toasts"), "Bo poked you");

  await press(poster, "Edit");
  await press(page, "Cancel the plan");
  await press(page, "Yes, cancel");
  await expectText(page.locator(".planner-board"), "The board is bare");
});
