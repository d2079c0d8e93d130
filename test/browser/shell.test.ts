import { expect } from "vitest";
import { defineFeature } from "../../src/chat/index.ts";
import { browserTest, expectAccessible, expectNoSidewaysScroll } from "../support/browser.ts";
import { expectText, openAsGuest, openPage, PHONE } from "../support/browser.ts";
import { openServer } from "../support/hall.ts";
import { goTo, openChat } from "../support/navigation.ts";

const button = (page, name) => page.getByRole("button", { name });

browserTest(
  "one click starts a guest, whose first page needs under 200 KiB of script",
  async () => {
    const page = await openPage(await openServer());
    await button(page, "Play as a guest").waitFor();
    await expectAccessible(page);
    await button(page, "Play as a guest").click();
    await button(page, "Claim").waitFor();
    await openChat(page);

    const sizes = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name }) => name.endsWith(".js"))
        .map(({ encodedBodySize }) => encodedBodySize),
    );
    const kibibytes = sizes.reduce((sum, size) => sum + size) / 1024;
    console.info(`Script for Home and the chat: ${kibibytes.toFixed(1)} KiB compressed`);
    expect(Math.min(...sizes)).toBeGreaterThan(0);
    expect(kibibytes).toBeLessThan(200);
  },
);

browserTest(
  "Home pays the daily once for a double click, and counts by the server's clock",
  async () => {
    // The server's clock stands at noon on a day that is years from the browser's.
    const { page, player } = await openAsGuest(await openServer());
    const sent = [];
    page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
    await button(page, "Claim").evaluate((claim) => [claim.click(), claim.click()]);
    await button(page, "Great").click();
    await expectText(page.locator(".purses"), "1,500");
    await expect.poll(() => button(page, "Claim").innerText()).toMatch(/\b1[12]:\d\d:\d\d/);
    expect(sent).toHaveLength(1);

    const game = (name) => page.locator(".game", { hasText: name });
    await game("Adventure").getByRole("button", { name: "Hunt" }).click();
    await expectText(page.locator(".toasts"), "You caught");
    await game("Adventure")
      .getByRole("link", { name: /Fight|Choose|Open/ })
      .waitFor();
    await game("Saucer").getByRole("button", { name: "Collect" }).click();
    await expectText(game("Saucer"), "Try your luck");
    await expectText(game("Hokm"), "100 more to Silver");
    await player.call("POST /v1/players/{id}/purchases", { item: "picture1" });
    await expectText(page.locator(".purses"), "490");
  },
);

browserTest("four purses and the level fit one row of a phone's top bar", async () => {
  const rich = { name: "Gold", start: 271_950 };
  const energy = { name: "Energy", start: 3, refill: { every: "2m", upTo: 5 } };
  const currencies = { gold: rich, gems: rich, dust: rich, energy };
  // Persian's short forms of numbers are the wider. The realm's language outranks the browser's.
  const realm = { locale: "fa" };
  const server = await openServer({ content: { features: [], currencies, realm } });
  const { page } = await openAsGuest(server, { viewport: PHONE, locale: "en-US" });
  await expectText(page.locator(".top-bar"), "سطح ۱");
  const rows = (purses) => new Set(purses.map(({ offsetTop }) => offsetTop)).size;
  expect(await page.locator(".purse").evaluateAll(rows)).toBe(1);
  await expectText(page.locator(".purses"), "۲۷۱");
  await expectNoSidewaysScroll(page);
});

browserTest("a phone's bar leads to the games, the shop and what can be claimed", async () => {
  const server = await openServer();
  const { page } = await openAsGuest(server, { path: "/settings", viewport: PHONE });
  const bar = page.locator(".nav");
  const rewards = bar.getByRole("link", { name: "Rewards" });
  const waiting = async () => Number(await rewards.locator(".nav-count").allTextContents());
  await rewards.click();
  const daily = page.locator(".step", { hasText: "Claim your daily reward" });
  await daily.waitFor();
  await expect.poll(waiting).toBe(2);
  await button(page.locator(".step", { hasText: "Collect free cookies" }), "Collect").click();
  await expect.poll(waiting).toBe(1);
  await server.call("POST /v1/staff/mail", { text: "Sorry", gives: { coins: 5 } });
  await expect.poll(waiting).toBe(2);
  await button(daily, "Claim").click();
  await button(page, "Great").click();
  await expect.poll(waiting).toBe(1);
  await expectAccessible(page);

  await bar.getByRole("link", { name: "Shop" }).click();
  await page
    .getByRole("navigation", { name: "Shop" })
    .getByRole("link", { name: "Wallet" })
    .click();
  await page.waitForURL("**/wallet");
  await button(bar, "Games").click();
  await page.getByRole("dialog").getByRole("link", { name: "Hokm" }).click();
  await page.waitForURL("**/hokm");

  // The game that was opened last is one tap away.
  await bar.getByRole("link", { name: "Hokm" }).waitFor();
  await rewards.click();
  await bar.getByRole("link", { name: "Hokm" }).click();
  await page.waitForURL("**/hokm");
  await expectNoSidewaysScroll(page);
});

browserTest("offline is announced, and what was missed is fetched afterwards", async () => {
  const server = await openServer();
  const { page, player } = await openAsGuest(server, { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await button(page, "Claim").waitFor();
  await openChat(page);

  await page.context().setOffline(true);
  await page.getByText("You are offline").waitFor();
  await button(page, "Claim").click();
  await expectText(page.locator(".toasts"), "can’t be reached");
  const ribbon = await page.getByText("You are offline").boundingBox();
  const toasts = await page.locator(".toasts").boundingBox();
  expect(toasts.y).toBeGreaterThanOrEqual(ribbon.y + ribbon.height);
  await player.call("PUT /v1/players/{id}", { name: "Renamed" });
  await page.context().setOffline(false);
  await expectText(page.locator(".top-bar"), "Renamed");
  expect(await page.getByText("You are offline").count()).toBe(0);

  await server.stop();
  await page.reload();
  await expectText(page.getByRole("alert"), "can’t be reached");
  expect(await page.locator(".purses").count()).toBe(0);
});

browserTest("the manifest's icons are PNGs of the sizes that it states", async () => {
  const { url } = await openServer();
  const { icons } = await (await fetch(`${url}/manifest.webmanifest`)).json();
  expect(icons.map(({ sizes }) => sizes)).toEqual(["192x192", "512x512"]);
  for (const { src, sizes } of icons) {
    const png = Buffer.from(await (await fetch(url + src)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

browserTest("a demo realm is labelled on every page, and has a tour", async () => {
  const server = await openServer({ features: [defineFeature({ id: "demo" })] });
  const { page } = await openAsGuest(server, { path: "/no-such-page" });
  await page.getByText("No such room").waitFor();
  await expectText(page.getByRole("note"), "Demo realm");
  await page.getByRole("link", { name: "Back to the hall" }).click();
  await page.locator(".home-tour").getByRole("link", { name: "Leaderboards" }).click();
  await expectText(page.getByRole("region", { name: "Your place" }), "Ann");
  await expectText(page.getByRole("note"), "Demo realm");
});

browserTest(
  "a Persian phone gets every page mirrored, accessible and no wider than itself",
  async () => {
    const name = "W".repeat(32);
    const { page, player } = await openAsGuest(await openServer(), {
      name,
      viewport: PHONE,
      locale: "fa-IR",
    });
    await expectText(page.locator(".purses"), "۱٬۰۰۰");
    expect(await page.locator("html").getAttribute("dir")).toBe("rtl");
    await player.grant(100_000);
    await expectText(page.locator(".toasts"), "دستاورد تازه");

    for (const [title, text] of [
      ["خانه", "در یک‌قدمی"],
      ["دستاوردها", "۱۱ اسفند ۱۴۰۸"],
      ["رده‌بندی", "رتبهٔ شما"],
      ["تنظیمات", "شما مهمان هستید"],
    ]) {
      await goTo(page, title);
      await expectText(page.getByRole("main"), text);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }

    await button(page, "English").click();
    await page.getByRole("heading", { name: "Settings" }).waitFor();
    expect(await page.locator("html").getAttribute("dir")).toBe("ltr");
  },
);

browserTest("the realm in the address is kept from page to page", async () => {
  const server = await openServer();
  await server.engine.openRealm("north");
  const page = await openPage(server, { path: "/?realm=north" });
  await button(page, "Play as a guest").click();
  await goTo(page, "Leaderboards");
  await page.getByRole("region", { name: "Your place" }).waitFor();
  expect(page.url()).toBe(`${server.url}/leaderboards?realm=north`);
  const board = (realm) =>
    server.call("GET /v1/leaderboards/{board}", { board: "coins" }, { realm });
  expect((await board("north")).data).toHaveLength(1);
  expect((await board("default")).data).toHaveLength(0);
});

browserTest("Home loads within a player's rate", async () => {
  const server = await openServer({ server: { playerRate: 20 } });
  const { token } = await server.guest("Ann");
  const page = await openPage(server, { token, path: "/healthz" });
  const statuses = [];
  page.on("response", (response) => statuses.push(response.status()));
  await page.goto("/");
  await expectText(page.locator("main"), "Within reach");
  await page.waitForLoadState("networkidle");
  expect(statuses).not.toContain(429);
});
