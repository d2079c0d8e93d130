import { browserTest, expectAccessible, expectText } from "../../../../test/support/browser.ts";
import { openPage } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";
import { withStaff } from "../../../../test/support/staff.ts";

browserTest("a moderator sees how near a player is to a pity", async () => {
  const { hall, ann } = await withStaff(await openServer({ content: ROGUELITE }));
  await hall.call("POST /v1/players/{id}/items", { item: "chest" }, { player: "ann" });
  await ann.call("POST /v1/players/{id}/items/{item}/uses", { item: "chest" });
  const { token } = await hall.call("POST /v1/players/{id}/tokens", {}, { player: "moderator" });
  const page = await openPage(hall, { path: "/staff/loot", token });
  await page.locator("main input").fill("ann");
  await expectText(page.locator(".bundle-odds"), "Due within 9");
  await expectAccessible(page);
});
