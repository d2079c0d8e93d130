import { expect } from "vitest";
import { issueOwnerLink } from "../index.ts";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, openPage, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { goTo } from "../../../../test/support/navigation.ts";
import { openNetwork } from "../../../../test/support/network.ts";
import { withStaff } from "../../../../test/support/staff.ts";

const NAME = "<b>@everyone";

browserTest("a guest takes the keys, mends a balance, and names stay text", async () => {
  const server = await openServer();
  const victim = await server.join("discord:1", NAME);
  const { path } = await server.call(issueOwnerLink, {});
  const { page } = await openAsGuest(server, { name: "=1+1", path, viewport: PHONE });
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const [main, dialog] = [page.locator("main"), page.getByRole("dialog")];

  await press("More");
  await expectText(dialog, "Settings");
  expect(await dialog.getByRole("link", { name: "Staff" }).count()).toBe(0);
  await press("Close", dialog);
  await press("Take the keys");
  await expectText(main, "Save your account");
  await goTo(page, "Staff");

  await page.getByRole("link", { name: NAME }).click();
  await press("Give", page.getByRole("listitem", { name: "Coins" }));
  await dialog.getByLabel("Amount").fill("2.5k");
  await dialog.getByLabel("Reason").fill("<i>Lost</i> in an outage");
  await press("Give", dialog);
  await expectText(main, `Gave 2,500 Coins to ${NAME}`);
  await expectText(main, "=1+1: <i>Lost</i> in an outage");
  await expectText(page.locator(".purses"), "1,000");
  expect(await main.locator("b, i").count()).toBe(0);

  await victim.grant(-3000);
  await press("Reverse", page.getByRole("row").filter({ hasText: "Adjusted by staff" }));
  await dialog.getByLabel("Reason").fill("Wrong player");
  await press("Reverse", dialog);
  await expectText(dialog, "The money is spent");
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

browserTest("a new owner's link works after a spent one got no answer", async () => {
  const server = await openServer();
  const { page } = await openAsGuest(server, { path: "/owner#spent" });
  const take = page.getByRole("button", { name: "Take the keys" });
  await take.waitFor();
  const network = await openNetwork(page.context());
  await network.begin("down", "POST /v1/players/{id}/role");
  await take.click();
  await page.locator(".unanswered").waitFor();
  await network.end();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator("main .warning").waitFor();

  await page.goto((await server.call(issueOwnerLink, {})).path);
  await take.click();
  await expectText(page.locator("main"), "Save your account");
  expect(new URL(page.url()).pathname).toMatch(/^\/staff/);
});

async function openConsole(path) {
  const { hall, ...people } = await withStaff(await openServer());
  const { token } = await hall.call("POST /v1/players/{id}/tokens", {}, { player: "owner" });
  const open = () => openPage(hall, { path, token });
  return { hall, open, ...people };
}

browserTest("an action goes to the player whom the field shows now, or to nobody", async () => {
  const { hall, open } = await openConsole("/staff/team");
  await hall.join("p1", "Bob");
  await hall.join("p2", "Bobby");
  const page = await open();
  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: "Appoint" }).click();
  await dialog.getByLabel("Reason").fill("Helpful");
  await dialog.getByLabel("Player", { exact: true }).fill("Bob");
  await expectText(dialog, "(p1)");
  await page.keyboard.type("by\n");
  await expectText(page.locator("main"), "Bobby");
  if (await dialog.isVisible()) await page.keyboard.press("Enter");
  await dialog.waitFor({ state: "detached" });
  const { data } = await hall.call("GET /v1/staff/members", {});
  expect(data.map(({ id }) => id).filter((id) => /^p/.test(id))).toEqual(["p2"]);

  await page.goto("/staff/ledger");
  await page.getByRole("row").first().waitFor();
  await page.getByLabel("Player", { exact: true }).fill("Bobbie");
  await expectText(page.locator("main"), "No such player");
  expect(await page.getByRole("row").count()).toBe(0);
});

browserTest("a player's page follows them, and a reversal offers to take the rewards", async () => {
  const { open, ann } = await openConsole("/staff/players/ann");
  const page = await open();
  await page.clock.install();
  await page.reload();
  const coins = page.getByRole("listitem", { name: "Coins" });
  await expectText(coins, "1,000");
  await ann.grant(500_000);
  await page.clock.fastForward(20_000);
  await expectText(coins, "621,000");

  const dialog = page.getByRole("dialog");
  await page.getByRole("row").filter({ hasText: "500,000" }).getByRole("button").click();
  await expectText(dialog, "Coin Whale");
  await dialog.getByLabel("Take these rewards back too").check();
  await dialog.getByLabel("Reason").fill("A slip");
  await dialog.getByRole("button", { name: "Reverse", exact: true }).click();
  await expect.poll(async () => (await ann.read()).balances.coins).toBe(1000);
});

browserTest("removing an owner offers to revoke the keys that they made", async () => {
  const { hall, open, owner, ann } = await openConsole("/staff/team");
  await owner.act("PUT /v1/staff/members/{id}", { role: "owner" }, "ann");
  const theirs = await ann.act("POST /v1/staff/keys", { name: "Ann’s bot" });
  const own = await owner.act("POST /v1/staff/keys", { name: "Site" });
  const page = await open();
  const dialog = page.getByRole("dialog");
  await page.getByRole("row", { name: /^ann/ }).getByRole("button", { name: "Remove" }).click();
  await expectText(dialog, "Ann’s bot");
  await dialog.getByLabel("Reason").fill("Left");
  await dialog.getByRole("button", { name: "Remove" }).click();
  const statusWith = async ({ secret }) =>
    (await hall.send("GET /v1/vault", { token: secret })).status;
  await expect.poll(() => statusWith(theirs)).toBe(401);
  expect(await statusWith(own)).toBe(200);
});
