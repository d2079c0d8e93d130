import { expect } from "vitest";
import {
  browserTest,
  expectAccessible,
  expectText,
  hold,
  openAsGuest,
} from "../support/browser.ts";
import { PHONE } from "../support/browser.ts";
import { asGuildmate } from "../support/guilds.ts";
import { openServer } from "../support/hall.ts";
import { openChat } from "../support/navigation.ts";
import { button, inDialog, inMain } from "./actions/controls.ts";

const openOnPhone = (server, path) =>
  openAsGuest(server, { path, viewport: PHONE, strayPresses: true });

/** Any key in between tells the app that the next press is meant, however soon it comes. */
async function meanTo(page, control) {
  await page.keyboard.press("Shift");
  await control.click();
}

/**
 * Presses twice, 300 ms apart by the events' own clock, however slow the machine. Between the two,
 * `changed` waits for the first to have done its work.
 */
async function pressTwice(page, control, changed, { byKey = false } = {}) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const point = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  const enter = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13, text: "\r" };
  const session = await page.context().newCDPSession(page);
  async function press(timestamp) {
    const [method, types, details] = byKey
      ? ["Input.dispatchKeyEvent", ["keyDown", "keyUp"], enter]
      : ["Input.dispatchMouseEvent", ["mousePressed", "mouseReleased"], point];
    for (const type of types) await session.send(method, { ...details, type, timestamp });
  }
  if (byKey) await control.focus();
  await page.keyboard.press("Shift");
  const start = Date.now() / 1000;
  await press(start);
  await changed();
  await press(start + 0.3);
  await page.keyboard.press("Shift");
}

const isLive = (control) => expect.poll(() => control.isEnabled()).toBe(true);

/** The paths of the page's requests that could change something. */
function watchWrites(page) {
  const paths = [];
  page.on(
    "request",
    (request) => request.method() !== "GET" && paths.push(request.url().split("/").at(-1)),
  );
  return paths;
}

browserTest.for([false, true])(
  "a second press on the dungeon's Skip ends no run (by key: %s)",
  async (byKey) => {
    const floors = [10, 20, 30].map((coins) => ({ strength: 0.2, coins }));
    const server = await openServer({
      content: { settings: { adventure: { dungeon: { floors } } } },
    });
    const { page } = await openOnPhone(server, "/adventure/dungeon");
    await hold(page, "fights");
    const writes = watchWrites(page);
    const leave = inMain(page, "Leave with the loot");
    await inMain(page, "Enter").click();
    await pressTwice(page, inMain(page, "Skip"), () => isLive(leave), { byKey });
    await inMain(page, /Go deeper/).click();
    await inMain(page, "Skip").waitFor();
    expect(writes).toEqual(["dungeon", "moves"]);
  },
);

browserTest("a second tap on Equip leaves the item on, and the dialog open", async () => {
  const { page, player } = await openOnPhone(await openServer(), "/shop");
  await inMain(page, /^Castle\b.* 1,000/).click();
  await meanTo(page, button(page.getByRole("dialog"), /^Buy for/));
  await pressTwice(page, inDialog(page, "Equip"), () => isLive(inDialog(page, "Done")));
  await inDialog(page, "Done").click();
  expect((await player.read()).equipped).toEqual({ picture: "picture2" });
});

browserTest("two taps make one deposit, and a large one is confirmed first", async () => {
  const server = await openServer();
  const { page, player } = await openOnPhone(server, "/guild");
  const ann = asGuildmate(player);
  await ann.grant(3500);
  await ann.found("Owls");
  await page.reload();
  const small = inMain(page, /^Deposit 200/);
  await pressTwice(page, small, async () => {
    await expectText(page.locator(".guild-hoard"), "200");
    await isLive(small);
  });

  await meanTo(page, inMain(page, /^Deposit 1,000/));
  await expectText(page.getByRole("dialog"), "can’t be taken back");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect((await ann.guild()).bank).toBe(200);
  await meanTo(page, inMain(page, /^Deposit 1,000/));
  await meanTo(page, inDialog(page, /^Deposit 1,000/));
  await expectText(page.locator(".guild-hoard"), "1,200");
});

browserTest("keys only mark an item in the chat's menu, and Enter buys it", async () => {
  const { page, player } = await openAsGuest(await openServer(), { path: "/settings" });
  await player.grant(49_000);
  await (await openChat(page)).fill(".shop picture");
  await button(page, "Send").click();
  const menu = page.locator(".screen").getByRole("combobox").first();
  await menu.focus();
  const writes = watchWrites(page);
  for (const key of ["ArrowDown", "ArrowDown", "End", "Home"]) await page.keyboard.press(key);
  await button(page.locator(".screen"), "Choose").waitFor();
  expect([writes, await menu.inputValue()]).toEqual([[], expect.stringMatching(/^buy /)]);
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await player.read()).balances.coins).toBeLessThan(50_000);
  expect(writes).toEqual(["chat"]);
});
