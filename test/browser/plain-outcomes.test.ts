// Screens say what happened, where it can be seen, and offer only what can be done.
import { expect } from "vitest";
import { MINUTE } from "../../src/engine/index.ts";
import { browserTest, expectText, openAsGuest, openPage, PHONE } from "../support/browser.ts";
import { openServer } from "../support/hall.ts";
import { withStaff } from "../support/staff.ts";
import { fill, inMain } from "./actions/controls.ts";

const QUEUE = "PUT /v1/players/{id}/hokm/queue";

async function openConsole(path, options) {
  const { hall, ...people } = await withStaff(await openServer());
  const { token } = await hall.call("POST /v1/players/{id}/tokens", {}, { player: "owner" });
  return { page: await openPage(hall, { path, token, ...options }), hall, ...people };
}

browserTest("nothing can be begun in a game that is switched off", async () => {
  const server = await openServer();
  const { page, player } = await openAsGuest(server);
  await player.grant(5000);
  for (const [feature, path, names] of [
    ["hokm", "/hokm", ["Play in the Starter League", "Open a table", "Join", /^Start$/]],
    ["adventure", "/adventure", ["Claim", /^Hunt/]],
    ["guilds", "/guild", [/^Found for/]],
    ["meetups", "/planner", ["Plan a raid"]],
    ["cookies", "/saucer/bakery", [/^Collect/]],
  ]) {
    await server.call("PUT /v1/staff/settings/{key}", { key: `features.${feature}`, value: false });
    await page.goto(path);
    for (const name of names) expect(await inMain(page, name).isEnabled(), `${name}`).toBe(false);
  }
});

browserTest("a walkover at Hokm is not shown as a win", async () => {
  const server = await openServer();
  const { page, player } = await openAsGuest(server, { path: "/hokm", viewport: PHONE });
  const others = await Promise.all(["bob", "cy", "di"].map((id) => server.join(id)));
  for (const each of [player, ...others]) await each.call(QUEUE, { league: "starter" });
  await page.reload();
  await page.locator(".hokm-table").waitFor({ state: "attached" });
  const tableOf = async (each) => (await each.call("GET /v1/players/{id}/hokm")).table;
  const { id: table, seat } = await tableOf(player);
  const seats = await Promise.all(others.map(async (each) => (await tableOf(each)).seat));
  for (const rival of others.filter((_, place) => seats[place] % 2 !== seat % 2)) {
    await rival.call("POST /v1/players/{id}/hokm/tables/{table}/forfeit", { table, agree: true });
  }
  const dialog = page.getByRole("dialog", { name: "Walkover" });
  await expectText(dialog, "counts as no win");
  expect(await dialog.innerText()).not.toMatch(/You won|Rating 1,000/);
  expect((await player.call("GET /v1/players/{id}/hokm/record")).wins).toBe(0);
});

browserTest(
  "Pay many shows a refusal on a phone, and counts only those who were paid",
  async () => {
    const { page, hall } = await openConsole("/staff/players", { viewport: PHONE });
    const dialog = page.getByRole("dialog");
    await inMain(page, "Pay many").click();
    await fill(page, { Amount: "50", "Player ids": ",", Reason: "A prize" });
    await page.keyboard.press("Enter");
    const refusal = dialog.getByRole("alert");
    const bottom = () => refusal.evaluate((element) => element.getBoundingClientRect().bottom);
    await expect.poll(bottom).toBeLessThan(PHONE.height);

    await fill(page, { "Player ids": "ann, x, y, z", Reason: "A prize" });
    await page.keyboard.press("Enter");
    await dialog.getByRole("progressbar").waitFor();
    hall.clock.advance(MINUTE);
    await hall.engine.fireTimers();
    await expectText(dialog.getByRole("status"), "Done for 1 of 4. Skipped 3");
  },
);

browserTest("staff strike a score off from a player's page", async () => {
  const { page, ann } = await openConsole("/staff/players/ann");
  await ann.grant(500_000);
  await page.reload();
  const score = page.getByRole("listitem").filter({ hasText: /^Achievements/ });
  await score.getByRole("button", { name: "Strike off" }).click();
  await fill(page, { Reason: "A slip" });
  await page.keyboard.press("Enter");
  await score.waitFor({ state: "detached" });
  await expectText(page.getByRole("row").filter({ hasText: "A slip" }), "Achievements");
});
