// Screens that stay true while things change elsewhere, and on a slow network.
import { expect } from "vitest";
import { DAY, HOUR, SECOND } from "../../src/engine/index.ts";
import { browserTest, expectText, hold, openAsGuest, openPage } from "../support/browser.ts";
import { openCookieHall } from "../support/cookies.ts";
import { openServer } from "../support/hall.ts";
import { frail, openStrikeHall } from "../support/strike.ts";

const button = (page, name) => page.locator("main").getByRole("button", { name });

async function visit(hall, player, path) {
  const { token } = await hall.call("POST /v1/players/{id}/tokens", {}, { player });
  return openPage(hall, { path, token });
}

/** Holds back the answers to a page's reads of an address, each until `wait` is over. */
const holdReads = (page, address, wait) =>
  page.route(address, async (route) => {
    if (route.request().method() !== "GET") return route.fallback();
    try {
      const response = await route.fetch();
      await wait();
      await route.fulfill({ response });
    } catch {
      // The test has ended, and closed the page.
    }
  });

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Lets time pass for the page as well, without waiting for it. */
async function passTime(hall, page, milliseconds) {
  hall.clock.advance(milliseconds);
  await page.clock.fastForward(milliseconds);
}

async function withClock(page) {
  await page.clock.install();
  await page.reload();
  return page;
}

browserTest("a fight that changes faster than it can be read still moves on screen", async () => {
  const settings = frail(100_000, { actionSeconds: 1, turnSeconds: 3600, fightSeconds: 7200 });
  const { hall, fight, act } = await openStrikeHall({ open: openServer, settings });
  const id = await fight();
  const page = await visit(hall, "dee", `/strike/${id}`);
  const boss = page.locator(".strike-battle").getByRole("progressbar").first();
  await boss.waitFor();
  // No answer arrives before the fight has changed again, several times over.
  await holdReads(page, `**/v1/strikes/${id}`, () => pause(500));
  const seen = new Set();
  await expect
    .poll(async () => {
      hall.clock.advance(SECOND);
      await act("ann", id, "strike");
      return seen.add(await boss.evaluate((bar) => bar.outerHTML)).size;
    })
    .toBeGreaterThan(3);
});

browserTest("two who press Fight again meet in one party, and see what the win paid", async () => {
  const { hall, fight, playOut } = await openStrikeHall({ open: openServer, settings: frail(60) });
  const { id, party } = await playOut(await fight());
  const pages = await Promise.all(["ann", "bob"].map((who) => visit(hall, who, `/strike/${id}`)));
  await expectText(pages[0].locator(".strike-outcome"), `+${party[0].xp} XP`);
  await Promise.all(pages.map((page) => button(page, "Fight again").click()));
  for (const page of pages) await expectText(page.locator(".strike-muster"), "3 more recruits");
});

browserTest("a heist charges no more than its page shows, and the page catches up", async () => {
  const { hall } = await openCookieHall({ ann: 546 }, { open: openServer });
  const page = await visit(hall, "ann", "/saucer/heist");
  const smash = page.locator(".heist-plan").last();
  await expectText(smash, "109");
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await holdReads(page, "**/v1/players/me/cookies", () => released);
  await hall.as("ann").grant(5000, "cookies");
  await button(page, "Smash").click();
  await expectText(page.locator(".toasts"), "would now cost 1,109");
  expect((await hall.as("ann").read()).balances.cookies).toBe(5546);
  release();
  await expectText(smash, "1,109");

  await hall.as("ann").grant(454, "cookies");
  await expectText(smash, "1,200");
});

browserTest("the dungeon follows a command in chat, and Hunt the turn of the day", async () => {
  const content = { settings: { adventure: { hunt: { freshPerDay: 1 } } } };
  const server = await openServer({ content, seed: 2 });
  const { page, player } = await openAsGuest(server, { path: "/adventure/dungeon" });
  await withClock(page);
  await hold(page, "fights");
  await button(page, /^Enter/).click();
  await button(page, "Skip").click();
  await button(page, /^Leave/).waitFor();
  await player.chat(".dungeon leave");
  await button(page, /^Enter/).waitFor();

  await player.chat(".hunt");
  await page.getByRole("tab", { name: "Hunt" }).click();
  await expectText(page.locator("main"), "wary");
  // An open dialog stops the polling, so that only the day's end can bring the news.
  await page.evaluate("document.body.appendChild(document.createElement('dialog')).showModal()");
  await passTime(server, page, DAY / 2 + SECOND);
  await expect.poll(() => page.locator("main").innerText()).not.toContain("wary");
});

browserTest("a shield counts down, and its end opens the way", async () => {
  const settings = { cookies: { steal: { chance: { even: 100, least: 100, most: 100 } } } };
  const purses = { ann: 1000, bob: 1000, cyd: 1000 };
  const { hall } = await openCookieHall(purses, { open: openServer, settings });
  await hall.as("cyd").call("POST /v1/players/{id}/thefts", { target: "bob" });
  const page = await withClock(await visit(hall, "ann", "/saucer/players"));
  const bob = page.locator(".saucer-rival", { hasText: "bob" });
  await expectText(bob, "on guard");
  const before = await bob.innerText();
  await page.clock.fastForward(HOUR / 2);
  await expect.poll(() => bob.innerText()).not.toBe(before);
  await passTime(hall, page, HOUR);
  await expect.poll(() => bob.getByRole("button", { name: "Steal" }).isEnabled()).toBe(true);
});

browserTest("an invitation opens its table, however late the last match is read", async () => {
  const server = await openServer();
  const { token, player } = await server.guest("Ann");
  const ann = server.as(player.id);
  const TABLES = "POST /v1/players/{id}/hokm/tables";
  const last = (await ann.call(TABLES, { mode: "computer" })).result;
  await ann.call(`${TABLES}/{table}/forfeit`, { table: last.id, agree: true });
  const host = await server.join("host");
  const { code } = (await host.call(TABLES, { mode: "private" })).result;

  // The lobby is read just before the join is committed, and is stamped after it.
  server.clock.advance(SECOND);
  const lobby = await ann.call("GET /v1/players/{id}/hokm");
  server.clock.advance(-SECOND);
  const page = await openPage(server, { token });
  await page.route("**/v1/players/me/hokm", (route) => route.fulfill({ json: lobby }));
  await page.goto(`/hokm/join/${code}`);
  await expectText(page.locator("main"), code);
  expect(await page.getByRole("dialog").count()).toBe(0);
});

browserTest("Run It Back names its bet, and a game that is off takes none", async () => {
  const { hall } = await openCookieHall({ ann: 1000 }, { open: openServer });
  await hall.as("ann").call("POST /v1/players/{id}/roulette", { wager: 10, bet: "zero" });
  const page = await visit(hall, "ann", "/saucer/roulette");
  await button(page, /^Red/).click();
  await expectText(button(page, "Run It Back"), "Zero · 10");

  await hall.call("PUT /v1/staff/settings/{key}", { key: "features.roulette", value: false });
  await page.locator("main .warning").waitFor();
  expect(await page.locator(".saucer-wagers button:enabled").count()).toBe(0);
});

browserTest(
  "someone who was away is told of a cancelled plan until they have seen it",
  async () => {
    const server = await openServer();
    const [ann, bob] = [await server.join("ann"), await server.join("bob")];
    await ann.chat(".raid plan Maps | in 2h");
    await bob.chat(".raid join 1 tank");
    await ann.chat(".raid cancel 1");
    const page = await visit(server, "bob", "/planner");
    const ribbon = page.locator(".ribbon", { hasText: "Your raid is cancelled" });
    await ribbon.getByRole("button", { name: "Got it" }).click();
    await ribbon.waitFor({ state: "detached" });

    await button(page, "Plan a raid").click();
    await page.getByLabel("When").fill("sometime");
    await expectText(page.locator(".planner-readings"), "is not a time");
    await page.getByLabel("When").fill("tomorrow night at 9");
    await expectText(page.locator(".planner-readings"), "9:00");
  },
);
