import { expect } from "vitest";
import { expectAccessible, expectNoSidewaysScroll, expectText } from "../support/browser.ts";
import { openPage, PHONE } from "../support/browser.ts";
import { openNetwork } from "../support/network.ts";

const press = (page, name) => page.getByRole("button", { name }).click();
const expectSaved = (page) => expectText(page.locator("#cloud"), "Saved");
const floorOf = (page) =>
  page.locator(".card").evaluateAll((all) => all.map((card) => card.ariaLabel));

/** Presses a button that gains something, and gives the words of what it gained. */
async function gain(page, name) {
  await press(page, name);
  const gained = await page.locator("dialog .prize").innerText();
  await press(page, "Take it");
  return gained;
}

/** No path through the first floor can kill. */
async function clearFirstFloor(page) {
  await page.locator(".card.stairs").waitFor();
  for (let row = 0; row < 6; row++) await page.keyboard.press("ArrowUp");
  await press(page, /^Go home/);
  return gain(page, "Back to camp");
}

/**
 * Plays examples/lantern from a new player's first run to a conflict between two devices. The second
 * device has its pages from `elsewhere`.
 */
export async function playLantern(server, elsewhere) {
  const phone = await openPage(server, { path: "/game", viewport: PHONE });
  await phone.locator(".gate").waitFor();
  const network = await openNetwork(phone.context());
  await network.begin("down", "POST /v1/players/{id}/calendars/{calendar}/claims");
  await press(phone, "Claim today’s gift");
  await phone.getByRole("dialog", { name: "No connection" }).waitFor();
  await network.end();
  expect(await gain(phone, "Try again")).toContain("Chest ×1");
  await expectText(phone.getByRole("region", { name: "Chests" }), "35%");
  expect(await gain(phone, /^Open a chest/)).toMatch(/Gold|Iron|Gems/);

  await press(phone, "Descend");
  await phone.locator(".card:enabled").nth(1).click();
  await expectSaved(phone);
  await press(phone, "Play on another device");
  const code = await phone.locator("dialog code").innerText();
  await press(phone, "Close");

  const desktop = await openPage(elsewhere, { path: "/game/", standIns: [server] });
  await press(desktop, "Play on another device");
  await desktop.getByRole("textbox").fill(code.toLowerCase());
  await press(desktop, "Continue");
  await expect.poll(() => desktop.locator(".card.passed").count()).toBe(3);
  expect(await floorOf(desktop)).toEqual(await floorOf(phone));

  for (let row = 0; row < 2; row++) await desktop.keyboard.press("ArrowUp");
  await expectSaved(desktop);
  await phone.keyboard.press("ArrowLeft");
  await press(phone, "Continue from there");
  await expect.poll(() => phone.locator(".card.passed").count()).toBe(9);

  expect(await clearFirstFloor(phone)).toContain("Iron ×1");
  for (let runs = 1; runs < 5; runs++) {
    await press(phone, "Descend");
    expect(await clearFirstFloor(phone)).toContain("Iron ×1");
  }
  expect(await phone.getByRole("button", { name: "Out of energy" }).isDisabled()).toBe(true);
  expect(await gain(phone, "Claim rewards")).toContain("Gold ×50");
  expect(await gain(phone, "Make Iron sword")).toContain("Iron sword ×1");
  await expectText(phone.locator(".row.own"), "Guest");
  await expectNoSidewaysScroll(phone);
  await expectAccessible(phone);

  await expectSaved(phone);
  await desktop.reload();
  await expectText(desktop.getByRole("region", { name: "Forge" }), "Yours");
}
