import { expect } from "vitest";
import { browserTest, expectAccessible, expectNoSidewaysScroll } from "../support/browser.ts";
import { expectText, openAsGuest, PHONE } from "../support/browser.ts";
import { openServer } from "../support/hall.ts";
import { openChat } from "../support/navigation.ts";
import { openNetwork } from "../support/network.ts";

async function say(page, text) {
  await (await openChat(page)).fill(text);
  await page.getByRole("button", { name: "Send" }).click();
}

browserTest("the keyboard completes a command, sends it, and recalls it", async () => {
  const { page } = await openAsGuest(await openServer(), { path: "/settings" });
  const box = await openChat(page);
  await box.fill(".dail");
  await page.getByRole("option", { name: ".daily" }).waitFor();
  await box.press("ArrowDown");
  await expectAccessible(page);
  await box.press("Enter");
  expect(await box.inputValue()).toBe(".daily");
  await box.press("Enter");
  await expectText(page.locator(".purses"), "1,500");
  await page.locator(".screen").waitFor();

  await box.press("ArrowUp");
  expect(await box.inputValue()).toBe(".daily");
  await box.press("ArrowDown");
  expect(await box.inputValue()).toBe("");
});

browserTest(
  "a press edits its screen in place, and a refusal comes below with a countdown",
  async () => {
    const server = await openServer();
    const { page } = await openAsGuest(server, { viewport: PHONE });
    const screens = page.locator(".screen");
    await say(page, ".help");
    await screens.getByRole("combobox").selectOption("help wallet");
    await expectText(screens.getByRole("heading"), "Wallet");
    expect(await screens.count()).toBe(1);

    await say(page, ".hunt");
    await screens.getByRole("button", { name: "Hunt" }).click();
    await screens.getByRole("timer").waitFor();
    expect(await screens.count()).toBe(3);
    await expectText(screens.nth(1), "You caught");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  },
);

browserTest("an answer that is longer than a phone's chat opens at its start", async () => {
  const { page } = await openAsGuest(await openServer(), { viewport: { ...PHONE, height: 420 } });
  await say(page, ".balance");
  await page.locator(".screen").waitFor();
  await say(page, ".help");
  const [log, answer] = [page.getByRole("log"), page.locator(".screen").nth(1)];
  const boxes = () => Promise.all([answer.boundingBox(), log.boundingBox()]);
  const [{ height }, room] = await boxes();
  expect(height).toBeGreaterThan(room.height);
  const gap = async () => boxes().then(([inner, outer]) => Math.round(inner.y - outer.y));
  await expect.poll(gap).toBeGreaterThanOrEqual(0);
  await expect.poll(gap).toBeLessThan(60);
});

browserTest("an animation keeps the balance back until its last frame", async () => {
  const { page, player } = await openAsGuest(await openServer(), {
    path: "/settings",
    reducedMotion: "no-preference",
  });
  await player.grant(1000, "cookies");
  const purse = page.locator("[data-currency=cookies]");
  await expectText(purse, "1,000");
  await purse.evaluate((element) => {
    const note = () =>
      (element.dataset.changedAfterResult ??= !!document.querySelector(".screen button"));
    new MutationObserver(note).observe(element, { subtree: true, characterData: true });
  });

  // Unlike the slots, roulette never hands the wager back, so the balance must change.
  await say(page, ".roulette 100 red");
  await page.locator(".screen button").first().waitFor();
  const { cookies } = (await player.read()).balances;
  expect(cookies).not.toBe(1000);
  await expectText(purse, cookies.toLocaleString("en"));
  expect(await purse.getAttribute("data-changed-after-result")).toBe("true");
});

browserTest("another player's unlock is announced as text, and kept across a reload", async () => {
  const server = await openServer();
  const { page, player } = await openAsGuest(server, { path: "/settings" });
  await player.grant(1);
  await expectText(page.locator(".purses"), "1,001");
  await (await server.join("bo", "<i>Bo</i>")).grant(100_000);
  await expectText(page.locator(".chat-button"), "<i>Bo</i> unlocked");
  expect(await page.locator(".toast, .chat-dock").count()).toBe(0);
  await openChat(page);
  await expectText(page.getByRole("log"), "<i>Bo</i> unlocked Coin Frenzy");
  await page.reload();
  await expectText(page.getByRole("log"), "<i>Bo</i> unlocked Coin Frenzy");
});

browserTest(
  "a live screen follows its topic, with reactions, typed input and pictures",
  async () => {
    const achievements = {
      hoard: { name: "Hoarder", balance: "cash", goal: 7, badge: true, hidden: true },
    };
    const server = await openServer({ content: { achievements } });
    const { page } = await openAsGuest(server, { path: "/settings", timezoneId: "Asia/Tokyo" });
    const [post, menu] = [0, 1].map((place) => page.locator(".screen").nth(place));
    await say(page, ".raid plan Maps | in 1h");
    await expectText(post.locator("time"), "10:00");
    const network = await openNetwork(page.context());
    await network.begin("slow", "POST /v1/players/{id}/chat");
    for (const name of ["Tank", "Healer"]) await post.getByRole("button", { name }).click();
    await network.end();
    for (const name of ["Tank", "Healer"]) {
      await post.getByRole("button", { name, pressed: true }).waitFor();
    }
    const bo = await server.join("bo", "Bo");
    await bo.chat(".raid join 1 tank");
    await expectText(post, "2 people");

    await post.getByRole("button", { name: "Edit or cancel" }).click();
    await menu.getByRole("button", { name: "Rename" }).click();
    await menu.getByLabel("New title").fill("Charts");
    await menu.getByLabel("New title").press("Enter");
    await expectText(post, "Charts");

    await say(page, ".profile");
    const picture = page.locator(".screen img");
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await bo.grant(7, "cash");
    await expectText(page.getByRole("log"), "Bo now owns the badge Hoarder");
  },
);
