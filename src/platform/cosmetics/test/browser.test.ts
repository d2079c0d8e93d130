import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, openPage, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";

const button = (scope, name) => scope.getByRole("button", { name });
const isDrawn = (image) => image.evaluate((img) => img.complete && img.naturalWidth > 0);

browserTest(
  "a newcomer tries a picture on, buys it, equips it and sees it on the card",
  async () => {
    const { page, player } = await openAsGuest(await openServer(), { path: "/shop" });
    await button(page.locator(".shop-first"), /Castle/).click();
    const room = page.getByRole("dialog");
    await room.locator('.profile-card img[src*="/picture2/"]').waitFor();
    await expectAccessible(page);

    const order = page.waitForRequest(/purchases/);
    await button(room, /Buy for 1,000/).click();
    expect((await order).postDataJSON()).toEqual({
      item: "picture2",
      currency: "coins",
      maxPrice: 1000,
      count: 1,
    });
    await button(room, "Equip").click();
    await button(room, "Done").click();
    expect((await player.read()).equipped).toEqual({ picture: "picture2" });

    await page.locator('a[href="/profile"]').first().click();
    const picture = page.locator('.profile-card img[src*="/picture2/"]');
    await expect.poll(() => isDrawn(picture)).toBe(true);
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Save as PNG" }).click();
    expect((await readFile(await (await download).path())).toString("latin1", 1, 4)).toBe("PNG");

    await button(page.getByRole("group", { name: "Pictures" }), "None").click();
    await picture.waitFor({ state: "detached" });
  },
);

browserTest("the wallet says what a tier still takes, and pages through history", async () => {
  const { page, player } = await openAsGuest(await openServer(), { path: "/wallet" });
  await Promise.all(Array.from({ length: 25 }, () => player.grant(4, "cash")));
  await button(page, /Fabled Tier/).click();
  const room = page.getByRole("dialog");
  await expectText(room, "You need 400 more Cash.");
  await expectText(room.locator(".profile-card"), "Fabled One");
  expect(await button(room, /Buy for/).isDisabled()).toBe(true);
  await page.keyboard.press("Escape");

  await page.getByRole("tab", { name: "History" }).click();
  await button(page, "Show more").click();
  await expectText(page.locator(".wallet-history > li").last(), "Opening balance");
  expect(await page.locator(".wallet-history > li").count()).toBe(26);
});

browserTest("each aura moves, unless motion is unwelcome", async () => {
  const options = { path: "/shop/aura", reducedMotion: "no-preference" };
  const { page } = await openAsGuest(await openServer(), options);
  const moving = () =>
    page
      .locator("[data-aura]")
      .evaluateAll(
        (auras) => auras.filter((aura) => aura.getAnimations({ subtree: true }).length > 0).length,
      );
  await expect.poll(moving).toBe(6);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(moving).toBe(0);
});

browserTest("a card is public, and a name on it stays text", async () => {
  const server = await openServer();
  await server.join("discord:7", "<b>@everyone");
  const page = await openPage(server, { path: "/p/discord%3A7" });
  await expectText(page.locator(".profile-card-name"), "<b>@everyone");
  await expectAccessible(page);
  await page.goto("/p/nobody");
  await expectText(page.getByRole("alert"), "There is no player");
});

browserTest("the pages fit a phone and are accessible in Persian", async () => {
  const options = { name: "م".repeat(32), viewport: PHONE, locale: "fa-IR" };
  const { page } = await openAsGuest(await openServer(), options);
  const landmarks = { shop: ".shop-tile", "wallet/aura": "[data-aura]", profile: ".profile-rail" };
  for (const [path, landmark] of Object.entries(landmarks)) {
    await page.goto(`/${path}`);
    await page.locator(landmark).first().waitFor();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
});
