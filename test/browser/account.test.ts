import { expect } from "vitest";
import { SYSTEM } from "../../src/engine/index.ts";
import { issueLink } from "../../src/adapters/http/index.ts";
import { browserTest, expectAccessible, expectText } from "../support/browser.ts";
import { openAsGuest, openPage } from "../support/browser.ts";
import { openServer } from "../support/hall.ts";
import { goTo } from "../support/navigation.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

async function submit(page, fields) {
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(fields)) {
    await dialog.getByLabel(label, { exact: true }).fill(value);
  }
  await page.keyboard.press("Enter");
}

async function keepCode(page) {
  const code = await page.locator(".recovery-code").innerText();
  await press(page, "I have kept it");
  return code;
}

browserTest("a guest saves the account, changes its password, and recovers it", async () => {
  const server = await openServer();
  const { page } = await openAsGuest(server);
  await press(page, "Save");
  await submit(page, { Username: "ann", "New password": "first password" });
  const first = await keepCode(page);

  // The change ends this device's own token too, which must not cost it the new code.
  await goTo(page, "Settings");
  await press(page, "Change password");
  await submit(page, { "Current password": "first password", "New password": "second password" });
  const second = await keepCode(page);
  expect(second).not.toBe(first);

  await press(page, "Sign out");
  await press(page, "I have an account");
  await submit(page, { Username: "ann", Password: "first password" });
  await expectText(page.getByRole("alert"), "don’t match");
  await expectAccessible(page);
  await press(page, "I forgot my password");
  await submit(page, { Username: "ann", "Recovery code": second, "New password": "third one" });
  expect(await keepCode(page)).not.toBe(second);
  await expectText(page.locator(".top-bar"), "Ann");
});

browserTest("signing out everywhere ends another device's session, and not this one", async () => {
  const server = await openServer();
  const { page, token, player } = await openAsGuest(server, { path: "/settings" });
  const login = { username: "ann", password: "a long password" };
  await server.client(token).call("PUT /v1/players/{id}/account", login);
  const other = await openPage(server, { path: "/settings" });
  await press(other, "I have an account");
  await submit(other, { Username: login.username, Password: login.password });

  await press(other, "Sign out everywhere else");
  await expectText(page.getByRole("alert"), "You were signed out");
  await player.grant(7);
  await expectText(other.locator(".purses"), "1,007");
});

browserTest("a guest is warned before leaving, and the next one starts afresh", async () => {
  const { page } = await openAsGuest(await openServer(), { path: "/settings" });
  await page.getByLabel("Display name").fill("<b>Bo</b>");
  await press(page, "Change name");
  await expectText(page.locator(".top-bar"), "<b>Bo</b>");

  await press(page, "Sign out");
  await expectText(page.getByRole("dialog"), "no way to sign in again");
  await press(page, "Sign out and lose it");
  await press(page, "Play as a guest");
  expect(await page.getByLabel("Display name").inputValue()).toMatch(/^Guest \d+$/);
});

browserTest("a link from Discord signs its player in, and leaves the address", async () => {
  const server = await openServer();
  await server.join("dara", "Dara");
  const { path } = await server.call(issueLink, {}, { caller: SYSTEM, player: "dara" });
  const page = await openPage(server, { path });
  await press(page, "Sign in");
  await page.getByRole("heading", { name: "Dara" }).waitFor();
  expect(page.url()).toBe(`${server.url}/`);
});
