import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { phonePhoto } from "../../../../test/support/images.ts";
import { openPushService } from "../../../../test/support/push.ts";

browserTest("a sale comes to an open shop, is bought from, and goes", async () => {
  const server = await openServer();
  const { page, player } = await openAsGuest(server, { path: "/wallet/aura", viewport: PHONE });
  await player.grant(10_000);
  const tile = (name) => page.locator(".shop-tile", { hasText: name });
  await tile("Epic").first().waitFor();

  await server.call("POST /v1/sales", {});
  await expect.poll(() => page.locator(".sale-banner [role=timer]").innerText()).toMatch(/^[45]:/);
  await expectText(tile("Epic").first().locator("s"), "5,000");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const { data } = await player.call("GET /v1/catalog", { slot: "aura" });
  const [{ amount }] = data.find(({ id }) => id === "epic_aura").prices;
  await tile("Epic").first().click();
  const sent = page.waitForRequest(/purchases/);
  await page.getByRole("button", { name: /^Buy for/ }).click();
  expect((await sent).postDataJSON()).toMatchObject({ maxPrice: amount });
  await expectText(page.getByRole("dialog"), "It’s yours!");

  await server.call("DELETE /v1/sales", {});
  await expect.poll(() => page.locator(".sale-banner, .sale-sticker, s").count()).toBe(0);
});

/** A real subscription would be made with the browser maker's service, so that step is stood in for. */
function subscribeAs(details) {
  const subscription = { ...details, options: {}, toJSON: () => details };
  let made = null;
  PushManager.prototype.getSubscription = async () => made;
  PushManager.prototype.subscribe = async () => (made = subscription);
}

/**
 * Runs in the service worker. Chromium forgets a notification if the list is read while that one is
 * being shown, so a test must not poll the list.
 */
function noteWhenShown() {
  const { registration } = globalThis;
  const show = registration.showNotification.bind(registration);
  registration.showNotification = async (...details) => {
    await show(...details);
    globalThis.hasShown = true;
  };
}

browserTest("the switch subscribes, and the service worker shows what is pushed", async () => {
  const [server, service] = [await openServer(), await openPushService()];
  service.trust(server);
  const device = service.device();
  const options = { serviceWorkers: "allow", permissions: ["notifications"] };
  const { page, player } = await openAsGuest(server, options);
  await page.addInitScript(subscribeAs, device.subscription);
  await page.evaluate("navigator.serviceWorker.ready");
  await page.goto("/settings");
  const languages = async () =>
    (await player.call("GET /v1/players/{id}/push")).subscriptions.map(({ locale }) => locale);

  await page.getByRole("switch", { name: /Notifications/ }).click();
  await expect.poll(languages).toEqual(["en"]);
  await page.getByText("فارسی").click();
  await expect.poll(languages).toEqual(["fa"]);
  await server.call("POST /v1/sales", {});
  await server.engine.fireTimers();

  const devtools = await page.context().newCDPSession(page);
  const known = new Promise((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", resolve),
  );
  await devtools.send("ServiceWorker.enable");
  const [{ registrationId }] = (await known).registrations;
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(noteWhenShown);
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: server.url,
    registrationId,
    data: JSON.stringify(device.received[0]),
  });
  await expect.poll(() => worker.evaluate("self.hasShown")).toBe(true);
  const shown = await page.evaluate(async () => {
    const all = await (await navigator.serviceWorker.ready).getNotifications();
    return all.map(({ title, data }) => [title, data.url]);
  });
  expect(shown).toEqual([["جمعهٔ سیاه شروع شد!", "/shop"]]);

  await page.getByRole("switch", { name: /اعلان/ }).click();
  await expect.poll(languages).toEqual([]);
});

browserTest(
  "a subscription outlives signing out elsewhere, and ends with signing out",
  async () => {
    const [server, service] = [await openServer(), await openPushService()];
    service.trust(server);
    const [here, elsewhere] = [service.device().subscription, service.device().subscription];
    const options = { serviceWorkers: "allow", permissions: ["notifications"] };
    const { page, player } = await openAsGuest(server, options);
    await player.call("PUT /v1/players/{id}/push", elsewhere);
    await page.addInitScript(subscribeAs, here);
    await page.evaluate("navigator.serviceWorker.ready");
    await page.goto("/settings");
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const endpoints = async () =>
      (await player.call("GET /v1/players/{id}/push")).subscriptions.map(
        ({ endpoint }) => endpoint,
      );

    await page.getByRole("switch", { name: /Notifications/ }).click();
    await page.getByRole("switch", { name: /Notifications/, checked: true }).waitFor();
    await press("Sign out everywhere else");
    await expect.poll(endpoints).toEqual([here.endpoint]);
    await press("Sign out");
    await press("Sign out and lose it");
    await expect.poll(endpoints).toEqual([]);
  },
);

browserTest("a premium player uploads an image, hides it, and loses it to staff", async () => {
  const server = await openServer();
  const { page, player } = await openAsGuest(server, { path: "/profile" });
  await expectText(page.locator(".profile-easel"), "opens at level 25");
  await server.call("POST /v1/players/{id}/items", { item: "fabled_tier" }, { player: player.id });
  await page.reload();
  const choose = (buffer) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer });
  const faces = () => page.locator(".avatar img[src*='image.webp']").count();

  await choose(Buffer.from("no image"));
  await expectText(page.locator(".warning"), "not a PNG, JPEG or WebP");
  await choose(await phonePhoto());
  await expect.poll(faces).toBe(2);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Hide", exact: true }).click();
  await expect.poll(faces).toBe(0);
  await page.getByRole("button", { name: "Show", exact: true }).click();
  await expect.poll(faces).toBe(2);

  await server.send(`DELETE /v1/players/${player.id}/image`);
  await page.getByText("Staff removed your image.").waitFor();
  await expect.poll(faces).toBe(0);
});
