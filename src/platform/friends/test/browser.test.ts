import { expect } from "vitest";
import { browserTest, expectAccessible, expectText } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";

const press = (within, name) => within.getByRole("button", { name }).click();

browserTest(
  "two players meet by a link, rank among friends, and join each other's games",
  async () => {
    const server = await openServer();
    await (await server.join("stranger", "Stranger")).grant(9000);
    const ann = await openAsGuest(server, { name: "Ann", path: "/friends", viewport: PHONE });
    const code = await ann.page.locator(".friends-code").innerText();
    const bob = await openAsGuest(server, { name: "Bob", path: `/friends/add/${code}` });

    await press(bob.page, "Add friend");
    await press(ann.page, "Accept");
    await expectText(ann.page.getByRole("region", { name: "Your friends" }), "1 of 1 online");
    await expectAccessible(ann.page);
    await expectNoSidewaysScroll(ann.page);

    await ann.page.getByLabel("Name or friend code").fill("rang");
    await ann.page.getByRole("link", { name: "Stranger" }).click();
    await ann.page
      .locator(".friends-on-profile")
      .getByRole("button", { name: "Add friend" })
      .click();
    await expectText(ann.page.locator(".friends-on-profile"), "Withdraw request");

    await bob.page.goto("/leaderboards/coins");
    await expectText(bob.page.locator(".podium"), "Stranger");
    await press(bob.page.getByRole("main"), "Friends");
    const podium = () => bob.page.locator(".podium bdi").allInnerTexts();
    await expect.poll(async () => (await podium()).sort()).toEqual(["Ann", "Bob"]);

    for (const { player } of [ann, bob]) await player.grant(500, "cookies");
    const challenge = { boss: "golem", role: "tank" };
    const { id } = (await ann.player.call("POST /v1/players/{id}/strikes", challenge)).result;
    await ann.page.goto(`/strike/${id}`);
    await press(ann.page, "Invite friends");
    await press(ann.page.getByRole("dialog"), "Invite");
    // The reply to joining is lost on its way back.
    await bob.page.route(`**/players/*/strikes/${id}`, async (route) => {
      await route.fetch();
      await route.abort();
    });
    await press(bob.page.locator(".friends-invitation"), /^Join for/);
    await expectText(bob.page.getByRole("main"), "3 more recruits");
    await bob.page.locator(".friends-invitation").waitFor({ state: "detached" });
    expect((await bob.player.read()).balances.cookies).toBe(400);

    await bob.player.call("POST /v1/players/{id}/hokm/tables", { mode: "private" });
    await bob.page.goto("/hokm");
    await press(bob.page, "Invite friends");
    await press(bob.page.getByRole("dialog"), "Invite");
    await press(ann.page.getByRole("dialog"), "Close");
    await ann.page.locator(".friends-invitation").getByRole("link", { name: "Join" }).click();
    await expectText(ann.page.locator(".hokm-waiting"), "Bob");
    await ann.page.locator(".friends-invitation").waitFor({ state: "detached" });
    await expectNoSidewaysScroll(ann.page);
  },
);
