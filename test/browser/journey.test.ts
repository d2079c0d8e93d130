import { expect } from "vitest";
import { browserTest, expectText, hold, openPage } from "../support/browser.ts";
import { startServer } from "../support/cli.ts";
import { API_KEY, send } from "../support/hall.ts";

browserTest("on a new install, a guest earns, sells, battles, buys and shows off", async () => {
  const server = await startServer({ env: { GUILDHALL_API_KEY: API_KEY } });
  const page = await openPage(server);
  const press = (name, within = page.getByRole("main")) =>
    within.getByRole("button", { name }).first().click();
  const visit = (path) => page.locator(`a[href="${path}"]`).first().click();
  const purses = page.locator(".purses");

  const signUp = page.waitForResponse(/auth\/guest/);
  await press("Play as a guest", page);
  const { player } = await (await signUp).json();
  await press("Claim");
  await press("Great");
  await expectText(purses, "1,500");

  await visit("/adventure");
  await press(/^Hunt/);
  await expectText(purses, "1,490");

  // The catch is random, and one of the team's own kind would be no test of a whole sale.
  await send(server.url, `POST /v1/players/${player.id}/animals`, { body: { animal: "red_fox" } });
  await page.goto("/adventure/zoo");
  await press(/Red Fox/);
  const sale = page.waitForResponse(/animal-sales/);
  await press(/Sell one/);
  expect((await (await sale).json()).balances.coins).toBeGreaterThanOrEqual(1510);
  await page.keyboard.press("Escape");

  await page.getByRole("tab", { name: "Battle" }).click();
  await hold(page, "fights");
  await press("Fight");
  await press("Skip");
  expect(await page.locator(".arena-result").innerText()).toMatch(/Victory|Defeat/);

  await visit("/shop");
  await press(/Castle/);
  for (const step of [/Buy for 1,000/, "Equip", "Done"])
    await press(step, page.getByRole("dialog"));
  await visit("/profile");
  await page.locator('.profile-card img[src*="/picture2/"]').waitFor();
  expect((await send(server.url, "GET /v1/audit")).body).toMatchObject({ ok: true, problems: [] });
});
