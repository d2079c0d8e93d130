import { browserTest, expectAccessible, expectText, openAsGuest } from "../support/browser.ts";
import { openServer } from "../support/hall.ts";

browserTest("a grant shows at once", async () => {
  const { page, player } = await openAsGuest(await openServer());
  await player.grant(500);
  await expectText(page.locator(".purses"), "1,500");
  await expectAccessible(page);
});
