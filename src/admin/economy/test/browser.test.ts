import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { MINUTE } from "../../../engine/index.ts";
import { browserTest, expectAccessible } from "../../../../test/support/browser.ts";
import { expectNoSidewaysScroll, expectText, openPage } from "../../../../test/support/browser.ts";
import { PHONE } from "../../../../test/support/browser.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { openSection } from "../../../../test/support/navigation.ts";

const FILE = "who,name,gold\n900000000000000001,=1+1,1500\n1.23E+17,Bob,30\n";

browserTest("an admin maps and imports a file, exports it, and sees it in the charts", async () => {
  const server = await openServer();
  const { token, player } = await server.guest("Ann");
  await server.call("PUT /v1/staff/members/{id}", { role: "admin" }, { player: player.id });
  const page = await openPage(server, { token, path: "/staff/moving", viewport: PHONE });
  const main = page.getByRole("main");
  async function confirm(name) {
    await page.getByRole("button", { name }).click();
    await page.getByLabel("Reason").fill("Moving in");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  }

  const file = { name: "old.csv", mimeType: "text/csv", buffer: Buffer.from(FILE) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByLabel("Id column").selectOption("who");
  await page.getByLabel("Balance column").selectOption("gold");
  await expectText(main, "Line 3: the id “1.23E+17”");
  await expectNoSidewaysScroll(page);
  await page.getByLabel("Leave the bad rows out").check();
  await confirm("Import 1 account");
  await expectText(main, "0 of 1");
  server.clock.advance(MINUTE);
  await page.getByRole("button", { name: "Reverse" }).waitFor();

  const [download] = await Promise.all([page.waitForEvent("download"), confirm("Download")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("900000000000000001,'=1+1,");

  await openSection(page, "Money", "Economy");
  await expectText(main, "Imported balance\n1,500");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});
