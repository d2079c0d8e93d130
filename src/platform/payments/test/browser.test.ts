import { expect } from "vitest";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText } from "../../../../test/support/browser.ts";
import { openAsGuest, PHONE } from "../../../../test/support/browser.ts";
import { openStall } from "../../../../test/support/payments.ts";

browserTest(
  "a guest saves their account, buys through each provider, and gives one up",
  async () => {
    const { server, stripe, zarinpal, deliver } = await openStall();
    const { page, player } = await openAsGuest(server, {
      path: "/wallet/packs",
      viewport: PHONE,
      standIns: [stripe, zarinpal],
    });
    const press = (name) => page.getByRole("button", { name }).click();
    const follow = (name) => page.getByRole("link", { name }).click();
    const dialog = page.getByRole("dialog");

    await expectText(page.locator(".packs-note"), "Save your account first");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await player.call("PUT /v1/players/{id}/account", {
      username: "ann",
      password: "a long phrase",
    });
    await page.reload();

    await press("Toman · Zarinpal");
    await press("Buy Starter Pack for 95,000 Toman");
    await follow("Pay");
    await expectText(dialog, "It is yours");
    await expectAccessible(page);
    await press("Back to the wallet");
    expect((await player.read()).balances.coins).toBeGreaterThanOrEqual(51_000);

    await press("Buy Royal Pack for $19.99");
    await follow("Cancel");
    await expectText(dialog, "Not paid");
    await press("Back to the wallet");

    await press("Buy Pro Plan for $3.99");
    await page.getByRole("link", { name: "Pay" }).waitFor();
    const order = { url: page.url() };
    await page.goto(stripe.sessionOf(order).success_url);
    await expectText(dialog, "Waiting for payment");
    await deliver(stripe.pay(order));
    await expectText(dialog, "It is yours");
    await press("Back to the wallet");
    await expectText(page.locator(".page-header"), "Pro plan");
    await expect
      .poll(() => page.locator(".packs-orders .tag").allInnerTexts())
      .toEqual(["Paid", "Not paid", "Paid"]);
  },
);
