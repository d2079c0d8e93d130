import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../../test/support/browser.ts";
import { openPage, PHONE } from "../../../../../test/support/browser.ts";
import { openServer } from "../../../../../test/support/hall.ts";
import { FIVE, frail, openStrikeHall } from "../../../../../test/support/strike.ts";

async function visit(hall, player, path, options) {
  const { token } = await hall.call("POST /v1/players/{id}/tokens", {}, { player });
  return openPage(hall, { path, token, ...options });
}

const button = (page, name) => page.locator("main").getByRole("button", { name });

browserTest("five players finish an encounter together", async () => {
  // The boss moves as often as they may act, so each step of the clock reaches every page.
  const settings = frail(200, { turnSeconds: 5, criticalPercent: 0 });
  const { hall, wait, read, purses } = await openStrikeHall({ open: openServer, settings });
  const pages = await Promise.all(FIVE.map((who) => visit(hall, who, "/strike")));
  const [leader, ...others] = pages;
  await button(leader, /^Tank/).click();
  await button(leader, "Lead a party").click();
  await expectText(leader.locator(".strike-muster"), "4 more recruits");
  const id = leader.url().split("/").at(-1);
  for (const [place, page] of others.entries()) {
    await page.locator(".strike-card").click();
    await button(page, place === 0 ? "Join as Healer" : "Join as DPS").click();
    await expectText(page.locator(".purses"), "900");
  }
  await button(leader, "Begin the fight").click();

  for (const move of ["Crumbling Blow", "Rolling Pin"]) {
    for (const [place, page] of pages.entries()) {
      await expectText(page.locator(".strike-telegraph h2"), move);
      const before = (await read(id)).health;
      if (place % 2 === 0) await page.keyboard.press("Digit1");
      else await button(page, /^Strike/).click();
      await expect.poll(async () => (await read(id)).health).toBeLessThan(before);
      if ((await read(id)).status === "won") break;
    }
    await wait(5);
  }
  for (const page of pages) {
    await expectText(page.locator(".strike-outcome"), "Victory!");
    await expectText(page.locator(".purses"), "1,400");
  }
  expect(await purses()).toEqual(Array(5).fill(1400));
  await hall.expectCleanAudit();
});

browserTest(
  "a practice on a phone, in Persian, holds the next action until it may go",
  async () => {
    const settings = { strike: { actionSeconds: 60, turnSeconds: 60 } };
    const { hall, wait, read } = await openStrikeHall({ open: openServer, settings });
    const page = await visit(hall, "ann", "/saucer", { viewport: PHONE, locale: "fa-IR" });
    await page.locator(".saucer-door", { hasText: "نبرد کلوچه‌ای" }).click();
    await button(page, "تمرین").waitFor();
    await expectAccessible(page);
    await button(page, "تمرین").click();
    await page.locator(".strike-actions").waitFor();
    const id = page.url().split("/").at(-1);

    await page.keyboard.press("Digit1");
    await page.locator('[data-waiting="true"]').waitFor();
    await page.locator('.strike-actions [aria-busy="false"]').first().waitFor();
    await page.keyboard.press("Digit2");
    await expectText(page.locator('[data-note="queued"]'), "دفاع");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await wait(60);
    await expect.poll(async () => (await read(id)).party[2].guarding).toBe(true);
  },
);

browserTest("an invited player with no cookies is led to the Bakery, and back", async () => {
  const { hall, open, join, begin } = await openStrikeHall({ open: openServer });
  const guest = await hall.join("guest");
  const { id } = await open(FIVE[0]);
  const page = await visit(hall, "guest", `/strike/${id}`, { viewport: PHONE });
  await page.getByRole("link", { name: "Get 100 more at the Bakery" }).click();
  await guest.grant(100, "cookies");
  for (const who of ["guest", ...FIVE.slice(2)]) await join(who, id, "dps");
  await button(page, "Collect").waitFor();
  // A change that the page did not make shows that it is listening.
  await guest.grant(777, "cookies");
  await expectText(page.locator(".purses"), "777");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await begin(FIVE[0], id);
  await page.getByRole("link", { name: /has begun/ }).click();
  await expect.poll(() => page.url()).toContain(`/strike/${id}`);
});
