import { expect } from "vitest";
import { readContentFile } from "../../src/adapters/content-file/index.ts";
import { knownFeatures } from "../../src/guildhall.ts";
import { createKey } from "../../src/adapters/http/index.ts";
import { browserTest } from "../support/browser.ts";
import { expectText, openAsGuest, openPage, PHONE } from "../support/browser.ts";
import { API_KEY, openServer } from "../support/hall.ts";
import { startProgram } from "../support/programs.ts";

browserTest("the reference page sends a request with a key", async () => {
  const server = await openServer();
  await server.join("ann", "Ann Example");
  const page = await openPage(server, { path: "/reference" });
  // The page works through the whole document before it draws anything.
  page.setDefaultTimeout(60_000);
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

browserTest("the example game is played, paid and shopped in from another origin", async () => {
  const { own } = await readContentFile("examples/pairs/guildhall.yaml", knownFeatures());
  // The game's port is not known until it has been given Guildhall's.
  const server = await openServer({ content: own, server: { corsOrigins: ["*"] } });
  const details = { realm: "default", name: "pairs", createdAt: 0, scopes: ["events"] };
  const { secret } = await createKey(server.engine.store.install, details);
  const env = { GUILDHALL_URL: server.url, GAME_KEY: secret, GAME_PORT: "0" };
  const url = await startProgram([process.execPath, "examples/pairs/server.js"], { env }).address();
  const page = await openPage({ url }, { standIns: [server] });

  const card = (index) => page.locator(".card").nth(index);
  async function turn(index) {
    const answered = page.waitForResponse(`**/cards/${index}`);
    await card(index).press("Enter");
    return (await (await answered).json()).face;
  }
  // A player with a perfect memory.
  const seen = new Map();
  let unmatched = Array.from({ length: 16 }, (_, index) => index);
  const twinOf = (index) => unmatched.find((i) => i !== index && seen.get(i) === seen.get(index));
  const unseen = () => unmatched.find((index) => !seen.has(index));
  let moves = 0;
  for (; unmatched.length > 0; moves++) {
    const first = unseen() ?? unmatched[0];
    seen.set(first, await turn(first));
    const second = twinOf(first) ?? unseen();
    seen.set(second, await turn(second));
    if (seen.get(first) !== seen.get(second)) continue;
    unmatched = unmatched.filter((index) => index !== first && index !== second);
  }

  await expectText(page.locator("#toasts"), "unlocked “Beachcomber”");
  await expectText(page.locator("#ranks .won b"), String(moves));
  await page.getByRole("button", { name: "Coral" }).click();
  await expectText(page.locator("#shop [aria-pressed=true]"), "Coral");
  const token = await page.evaluate(() => localStorage.getItem("token"));
  const me = await server.client(token).call("GET /v1/players/{id}", {});
  expect(me).toMatchObject({ stats: { pairs: 8, boards: 1 }, equipped: { back: "coral" } });
  await expectText(page.locator("#pearls"), String(me.balances.pearls));
  await page.setViewportSize(PHONE);
  await page.locator("#again").click();

  const body = { type: "board_cleared", data: { moves: 1 } };
  expect((await server.send("POST /v1/players/me/events", { token, body })).status).toBe(403);
  await server.expectCleanAudit();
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
