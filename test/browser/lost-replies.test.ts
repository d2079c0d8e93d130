import { expect } from "vitest";
import { browserTest, expectAccessible, expectText } from "../support/browser.ts";
import { openAsGuest, openPage } from "../support/browser.ts";
import { openCookieHall } from "../support/cookies.ts";
import { openServer } from "../support/hall.ts";
import { openNetwork } from "../support/network.ts";
import { goTo, openChat } from "../support/navigation.ts";
import { button, fill, inDialog, inMain, newPlayer } from "./actions/controls.ts";
import { tokenOf } from "./actions/troubles.ts";

const SLOTS = "POST /v1/players/{id}/slots";
const SAVE = "PUT /v1/players/{id}/account";
const login = { username: "ann", password: "the old password" };

const notice = (page) => page.locator(".unanswered").filter({ visible: true });
const statusOf = async (server, token) =>
  (await server.send("GET /v1/players/me", { token })).status;
const tokenFor = async (server, player) =>
  (await server.call("POST /v1/players/{id}/tokens", {}, { player })).token;

async function anotherTab(page, path = "/settings") {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

async function atSlots() {
  const { hall, ann, rig } = await openCookieHall({ ann: 100 }, { open: openServer });
  const page = await openPage(hall, { path: "/saucer/slots", token: await tokenFor(hall, "ann") });
  await inMain(page, /^Spin/).waitFor();
  return { page, ann, rig, network: await openNetwork(page.context()) };
}

browserTest("a lost reply is not mentioned once the socket has opened the daily deal", async () => {
  const { page } = await openAsGuest(await openServer(), { path: "/hokm/daily" });
  const start = inMain(page, "Play today’s deal");
  await start.waitFor();
  const network = await openNetwork(page.context());
  await network.begin("slow", "POST /v1/players/{id}/hokm/daily");
  await start.click();
  await page.getByText("Round 1 of").waitFor();
  await expect.poll(() => network.seen.length).toBe(1);
  await network.cut();
  // Its key would bring this table back tomorrow.
  await expect.poll(() => page.evaluate("Object.keys(localStorage).join()")).not.toMatch(/intent/);
  expect(await page.locator(".toast-bad, .unanswered").count()).toBe(0);
  await network.end();
});

browserTest(
  "an all-in spin with no answer is shown by trying again, and another after a reload",
  async () => {
    const { page, ann, rig, network } = await atSlots();
    rig.reels("lemon cherry star cherry cherry cherry");
    await inMain(page, "All-In").click();
    await network.begin("down", SLOTS);
    await inMain(page, /^Spin/).click();
    await expectText(notice(page), "may or may not have gone through");
    await expectAccessible(page);
    await network.end();
    await button(notice(page), "Try again").click();
    await expectText(page.locator(".saucer-verdict"), "You lose 100");

    await ann.grant(500, "cookies");
    await page.getByLabel("Wager", { exact: true }).fill("10");
    await network.begin("down", SLOTS);
    await inMain(page, "Spin · 10").click();
    await notice(page).waitFor();
    await network.end();
    await page.reload();
    await inMain(page, "Spin · 10").click();
    await expectText(page.locator(".saucer-verdict"), "You win 60");
    await expectText(page.locator(".toasts"), "It was done once");
    expect((await ann.read()).stats.slots_rounds).toBe(2);

    await inMain(page, "Spin · 10").click();
    await expect.poll(async () => (await ann.read()).stats.slots_rounds).toBe(3);
  },
);

browserTest("a request that hangs ends in a message, and is not made twice", async () => {
  const { page, ann, network } = await atSlots();
  await page.clock.install();
  await network.begin("slow", SLOTS);
  await inMain(page, /^Spin/).click();
  await expect.poll(() => network.seen.length).toBe(1);
  await page.clock.fastForward(16_000);
  await expectText(notice(page), "taking too long");
  expect(await inMain(page, /^Spin/).getAttribute("aria-busy")).toBeNull();
  await network.end();
  await button(notice(page), "Try again").click();
  await page.locator(".saucer-verdict strong").waitFor();
  expect((await ann.read()).stats.slots_rounds).toBe(1);
});

browserTest(
  "a staff gift or a new offer is one intent when it is sent again, but a later freeze is a new one",
  async () => {
    const server = await openServer();
    const [owner, bob] = [await newPlayer(server), await newPlayer(server)];
    await server.call("PUT /v1/staff/members/{id}", { role: "owner" }, { player: owner.id });
    const page = await openPage(server, {
      path: `/staff/players/${bob.id}`,
      token: await tokenFor(server, owner.id),
    });
    const network = await openNetwork(page.context());
    const dialog = page.getByRole("dialog");
    async function act(opener, fields, lostRoute) {
      await opener.click();
      await fill(page, fields);
      if (lostRoute) await network.begin("down", lostRoute);
      await page.keyboard.press("Enter");
      if (lostRoute) {
        await notice(page).waitFor();
        await page.keyboard.press("Escape");
        await network.end();
      }
      await dialog.waitFor({ state: "detached" });
    }

    const give = button(page.getByRole("listitem", { name: "Coins" }), "Give");
    await act(
      give,
      { Amount: "500", Reason: "A prize" },
      "POST /v1/staff/players/{id}/adjustments",
    );
    await act(give, { Amount: "500", Reason: "The prize, again" });
    expect((await bob.read()).balances.coins).toBe(20_500);

    const reason = { Reason: "Cheating" };
    await act(inMain(page, /^Freeze/), reason, "PUT /v1/staff/players/{id}/frozen");
    await act(inMain(page, /^Unfreeze/), reason);
    await act(inMain(page, /^Freeze/), reason);
    expect((await bob.read()).frozen).toBe(true);

    // The list behind the dialog learns of the offer, whose id is then no longer free.
    await page.goto("/staff/offers");
    await inMain(page, "New offer").click();
    await fill(page, { Name: "Pizza", "Amount 1": "500", Reason: "For the winner" });
    await network.begin("down", "PUT /v1/staff/offers/{offer}");
    await page.keyboard.press("Enter");
    await notice(page).waitFor();
    await network.end();
    await page.locator("td", { hasText: "Pizza" }).first().waitFor();
    await dialog.locator("[type=submit]").click();
    await dialog.waitFor({ state: "detached" });
    const { data } = await server.call("GET /v1/staff/offers", {});
    expect(data.filter(({ name }) => name === "Pizza")).toHaveLength(1);
  },
);

browserTest(
  "a guest keeps the account when signing out everywhere is cut off by closing the tab",
  async () => {
    const server = await openServer();
    const { page, token } = await openAsGuest(server, { path: "/settings" });
    const context = page.context();
    const network = await openNetwork(context);
    await inMain(page, "Sign out everywhere else").waitFor();
    await network.begin("down", "DELETE /v1/players/{id}/tokens");
    await inMain(page, "Sign out everywhere else").click();
    await expect.poll(() => statusOf(server, token)).toBe(401);
    await page.close();
    await network.end();

    const later = await anotherTab(page);
    await expectText(later.locator(".top-bar"), "Ann");
    const next = await tokenOf(later);
    await inMain(later, "Sign out everywhere else").click();
    await later.getByText("Every other device is signed out").waitFor();
    expect([await statusOf(server, next), await statusOf(server, await tokenOf(later))]).toEqual([
      401, 200,
    ]);
  },
);

browserTest(
  "a tab that only watches a change of password stays signed in, and spoils nothing",
  async () => {
    const server = await openServer();
    const { page, player, token } = await openAsGuest(server, { path: "/settings" });
    await player.call(SAVE, login);
    await page.reload();
    const watcher = await anotherTab(page);
    await inMain(watcher, "Change password").waitFor();
    // The watcher's socket closes before the reply comes, and it finds the new token by itself.
    await page.route("**/account", async (route) => {
      if (route.request().method() !== "PUT") return route.continue();
      const response = await route.fetch();
      await expect.poll(() => tokenOf(watcher)).not.toBe(token);
      await route.fulfill({ response });
    });
    await inMain(page, "Change password").click();
    await fill(page, { "Current password": login.password, "New password": "the new password" });
    await page.keyboard.press("Enter");
    const recoveryCode = await page.locator(".recovery-code").innerText();
    await player.grant(7);
    for (const tab of [page, watcher]) await expectText(tab.locator(".purses"), "1,007");
    await server.client(null).call("POST /v1/auth/recovery", { ...login, recoveryCode });
  },
);

browserTest(
  "after a lost change of password and a reload, Settings leads to a working code",
  async () => {
    const server = await openServer();
    const { page, player } = await openAsGuest(server, { path: "/settings" });
    await player.call(SAVE, login);
    await page.reload();
    const network = await openNetwork(page.context());
    async function change(current) {
      await fill(page, { "Current password": current, "New password": "the new password" });
      await page.keyboard.press("Enter");
    }
    await inMain(page, "Change password").click();
    await network.begin("down", SAVE);
    await change(login.password);
    await notice(page).waitFor();
    expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain("new password");
    await network.end();
    await page.reload();

    await expectText(page.getByRole("main"), "your recovery code may no longer work");
    await inMain(page, "Change password").click();
    await change("the new password");
    const recoveryCode = await page.locator(".recovery-code").innerText();
    expect(await page.getByRole("main").innerText()).not.toContain("may no longer work");
    await server.client(null).call("POST /v1/auth/recovery", { ...login, recoveryCode });
  },
);

browserTest("a late reply to one tab never replaces the guest that another has begun", async () => {
  const server = await openServer();
  const slow = await openPage(server);
  const quick = await anotherTab(slow, "/");
  let held;
  await slow.route("**/auth/guest", (route) => (held = route));
  await button(slow, "Play as a guest").click();
  await button(quick, "Play as a guest").click();
  await slow.locator(".purses").waitFor();
  const token = await tokenOf(quick);

  await expect.poll(() => held).toBeDefined();
  const answered = slow.waitForEvent("requestfinished", (request) =>
    request.url().endsWith("/guest"),
  );
  await held.continue();
  await answered;
  await goTo(slow, "Settings");
  await slow.getByText("You are a guest").waitFor();
  expect(await tokenOf(slow)).toBe(token);
});

browserTest(
  "a guest whose first reply is lost is told so, and gets in at the next press",
  async () => {
    const page = await openPage(await openServer());
    const network = await openNetwork(page.context());
    await page.getByText("One click").waitFor();
    await network.begin("down", "POST /v1/auth/guest");
    await button(page, "Play as a guest").click();
    await expectText(page.locator(".toasts"), "can’t be reached");
    await network.end();
    await button(page, "Play as a guest").click();
    await expectText(page.locator(".purses"), "1,000");
  },
);

browserTest("signing out ends this browser's tokens in every tab, also from offline", async () => {
  const server = await openServer();
  const { page, token: asGuest, player } = await openAsGuest(server, { path: "/settings" });
  await inMain(page, "Save my account").click();
  await fill(page, { Username: login.username, "New password": login.password });
  await page.keyboard.press("Enter");
  await inDialog(page, "I have kept it").click();
  const [saved, elsewhere] = [await tokenOf(page), await tokenFor(server, player.id)];
  const other = await anotherTab(page);
  await other.locator(".purses").waitFor();

  await inMain(page, /^Sign out$/).click();
  for (const tab of [page, other]) {
    await tab.locator(".welcome").waitFor();
    expect(await tab.getByRole("alert").count()).toBe(0);
  }
  const statuses = () =>
    Promise.all([asGuest, saved, elsewhere].map((each) => statusOf(server, each)));
  await expect.poll(statuses).toEqual([401, 401, 200]);

  const offline = await openPage(server, { token: elsewhere, path: "/settings" });
  await inMain(offline, /^Sign out$/).waitFor();
  await offline.context().setOffline(true);
  await inMain(offline, /^Sign out$/).click();
  await offline.locator(".welcome").waitFor();
  expect(await statusOf(server, elsewhere)).toBe(200);
  await offline.context().setOffline(false);
  await expect.poll(() => statusOf(server, elsewhere)).toBe(401);
});

browserTest("deleting the account in chat says that it is deleted", async () => {
  const { page } = await openAsGuest(await openServer());
  await (await openChat(page)).fill(".privacy delete forever");
  await button(page, "Send").click();
  await expectText(page.locator(".welcome"), "Your account is deleted.");
  expect(await page.getByText("You were signed out").count()).toBe(0);
});
