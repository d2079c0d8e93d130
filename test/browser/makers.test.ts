import { expect } from "vitest";
import { browserTest } from "../support/browser.ts";
import { expectText, openAsGuest, openPage } from "../support/browser.ts";
import { API_KEY, openServer } from "../support/hall.ts";

browserTest("the reference page sends a request with a key", async () => {
  const server = await openServer();
  await server.join("ann", "Ann Example");
  const page = await openPage(server, { path: "/reference" });
  await page.getByRole("button", { name: "Authorize" }).click();
  expect(await page.locator(".topbar").isVisible()).toBe(false);
  await page.locator(".auth-container input").fill(API_KEY);
  await page.getByRole("button", { name: "Apply credentials" }).click();
  await page.locator(".btn-done").click();
  await page.locator(".opblock-tag[data-tag=profile]").click();
  const read = page.locator(".opblock-get", {
    has: page.locator('[data-path="/v1/players/{id}"]'),
  });
  await read.locator(".opblock-summary-control").click();
  await read.getByPlaceholder("id").fill("ann");
  await read.getByRole("button", { name: "Execute" }).click();
  await expectText(read.locator(".live-responses-table"), "Ann Example");
});

browserTest("a maker's shop sells what is never worn, and shows what is earned", async () => {
  const earned = { balance: "gems", goal: 9 };
  const content = {
    features: [],
    currencies: { gems: { name: "Gems" } },
    slots: { map: { name: "Maps", equippable: false } },
    items: {
      lake: { name: "Lake", slot: "map", price: { gems: 5 } },
      sea: { name: "Sea", slot: "map", earned, description: "Save nine gems" },
    },
  };
  const { page } = await openAsGuest(await openServer({ content }), { path: "/shop" });
  await expectText(page.locator(".shop-shelf"), "Lake");
  await expectText(page.locator(".shop-locked"), "Save nine gems");
});
