import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText, openPage } from "../../../../test/support/browser.ts";
import { PHONE } from "../../../../test/support/browser.ts";
import { openCookieHall } from "../../../../test/support/cookies.ts";
import { openServer } from "../../../../test/support/hall.ts";

async function visit(path, cookies, options = {}) {
  const table = await openCookieHall({ ann: cookies, bob: 2000 }, { open: openServer });
  const { token } = await table.hall.call("POST /v1/players/{id}/tokens", {}, { player: "ann" });
  const page = await openPage(table.hall, { path, token, ...options });
  const room = page.locator("main");
  return {
    ...table,
    page,
    room,
    verdict: page.locator(".saucer-verdict"),
    purses: page.locator(".purses"),
    press: (name) => room.getByRole("button", { name }).click(),
    enter: (name) => room.getByRole("link", { name }).first().click(),
  };
}

browserTest("a newcomer bakes, spins, runs it back and goes all in", async () => {
  const { page, rig, verdict, purses, press, enter } = await visit("/saucer/slots", 0);
  await enter("Get some at the Bakery");
  rig.draws(0.4995);
  await press("Collect a batch");
  await expectText(verdict, "500 cookies");

  await enter("Slots");
  await press(/^100$/);
  rig.reels("cherry cherry cherry lemon star cookie");
  await press("Spin · 100");
  await expectText(verdict, "You win 600!");
  await expectText(purses, "1,100");
  await press("Run It Back");
  await expectText(verdict, "You lose 100.");

  await enter("Roulette");
  await page.getByLabel("Chip value").fill("2k50");
  await press(/^Zero/);
  await expectText(page.locator(".saucer-problem"), "Type an amount");
  await press("All-In");
  await press(/^Zero/);
  rig.pocket(0);
  await press("Spin · 1,000");
  await expectText(verdict, "You win 35,000!");
  await expectText(purses, "36,000");
});

browserTest("chips are stacked, undone, spun and repeated on a phone", async () => {
  const { page, room, rig, verdict, press } = await visit("/saucer/roulette", 100, {
    viewport: PHONE,
    strayPresses: true,
  });
  const spin = room.getByRole("button", { name: /^Spin/ });
  await room.getByRole("button", { name: /^17/ }).dblclick();
  for (const name of [/^First dozen/, /^Red/, "Undo"]) await press(name);
  await expectText(spin, "30");
  const { y, height } = await spin.boundingBox();
  expect(y + height).toBeLessThan(PHONE.height);
  rig.pocket(17);
  await spin.click();
  await expectText(verdict, "You win 690!");
  await room.getByRole("img", { name: "17, black" }).waitFor();

  await press("Repeat");
  await room.getByRole("button", { name: "17: 20 placed" }).waitFor();
  await press("Clear");
  await expectText(verdict, "Pick a chip");
  await page.goto("/wallet/history");
  await room.getByRole("img", { name: "17, black" }).waitFor();
});

browserTest("nothing tells the result until the reels stop", async () => {
  const { page, rig, ann, verdict, purses, press } = await visit("/saucer/slots", 777, {
    reducedMotion: "no-preference",
  });
  const pause = await page.addStyleTag({
    content: ".slots-reel > * { animation-play-state: paused !important }",
  });
  rig.reels("star star star");
  await press("Spin · 10");
  await page.locator("[data-spins=true]").first().waitFor();
  expect(await ann.cookies()).toBe(1267);
  expect(await purses.innerText()).toContain("777");
  expect(await page.locator("body").innerText()).not.toMatch(/You win|1,267|Stars Align/);

  await pause.evaluate((style) => style.remove());
  await expectText(verdict, "You win 490!");
  await expectText(purses, "1,267");
});

browserTest("a hand is played by keyboard, and resumes after a reload", async () => {
  const { page, room, rig, verdict } = await visit("/saucer/blackjack", 500);
  rig.cards("5S 9D 6H 8C TD");
  await page.getByLabel("Wager", { exact: true }).fill("half");
  await page.keyboard.press("Enter");
  await expectText(verdict, "11 against 9");
  await expectText(page.locator(":focus"), "Hit");
  await page.keyboard.press("Enter");
  await expectText(verdict, "21!");
  await expectText(page.locator(":focus"), "Stand");
  expect(await room.getByRole("button", { name: "Hit" }).isDisabled()).toBe(true);

  await page.reload();
  await room.getByRole("img", { name: "Ten of diamonds" }).waitFor();
  await room.getByRole("img", { name: "A card, face down" }).waitFor();
  await expectAccessible(page);
  await room.getByRole("button", { name: "Stand" }).press("Enter");
  await expectText(verdict, "You win 250!");
  await room.getByRole("img", { name: "Eight of clubs" }).waitFor();
  await expectText(page.locator(":focus"), "Deal");
});

browserTest("a player robs the vault, steals, gives, and hears of a gift", async () => {
  const { page, room, rig, bob, verdict, purses, press, enter } = await visit("/saucer/heist", 600);
  rig.draws(0);
  await press("Hack");
  await expectText(verdict, "2,000 cookies");

  await enter("Give and steal");
  rig.draws(0, 0);
  await press(/^Steal/);
  await expectText(purses, "2,640");
  await press("Give");
  await page.getByRole("dialog").getByRole("textbox").fill("1k");
  await page.keyboard.press("Enter");
  await expectText(purses, "1,640");
  await bob.give("ann", 5);
  await page.getByText("bob gave you 5 cookies.").waitFor();

  await enter("Stats and badges");
  await room.getByRole("tab", { name: "Badges" }).click();
  await expectText(room, "Hidden until someone finds it.");
});

browserTest("every room fits a phone in Persian, and is accessible", async () => {
  const { page, room } = await visit("/saucer", 600, { viewport: PHONE, locale: "fa-IR" });
  await page.locator(".saucer-door").first().waitFor();
  const paths = await page
    .locator(".saucer-door")
    .evaluateAll((doors) => doors.map((door) => door.pathname));
  expect(paths.length).toBeGreaterThanOrEqual(7);
  for (const path of ["/saucer", ...paths]) {
    if (path !== "/saucer") await room.locator(`a[href="${path}"]`).first().click();
    await expect.poll(() => room.locator(".state-loading").count()).toBe(0);
    expect((await room.innerText()).replace("bob", "")).not.toMatch(/[a-z\d]{2}/i);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }
});
