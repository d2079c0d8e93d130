import { expect, test } from "vitest";
import { codeOf } from "../../../../test/support/cookies.ts";
import { isPrivate, memberOf, openBot, shown } from "../../../../test/support/discord-bot.ts";

test("a frozen member is told so in private, and can still delete their account", async () => {
  const { hall, discord, expectNoTrouble } = await openBot();
  const ann = memberOf(discord, { id: "900000000000000100", username: "ann" });
  expect(shown((await ann.slash("limits loss", { limit: "500" })).message)).toContain(
    "limit is 500",
  );
  await hall.call("PUT /v1/staff/players/{id}/frozen", { frozen: true }, { player: ann.id });
  const refused = (await ann.slash("cookies collect")).message;
  expect([isPrivate(refused), shown(refused)]).toEqual([true, expect.stringContaining("frozen")]);

  expect(shown((await ann.slash("privacy delete", { confirm: "forever" })).message)).toContain(
    "is deleted",
  );
  expect(await codeOf(hall.as(ann.id).read())).toBe("unknown_player");
  await expectNoTrouble();
});
