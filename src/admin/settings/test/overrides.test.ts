import { expect, test } from "vitest";
import { z } from "zod";
import { parse } from "../../../adapters/content-file/parse.ts";
import { HEAD, heads } from "../../../engine/kernel/deploy/content-versions.ts";
import { command, compileContent, defineSettings, HOUR, Nothing } from "../../../engine/index.ts";
import { knownFeatures } from "../../../guildhall.ts";
import { Translator } from "../../../i18n/index.ts";
import { openHall } from "../../../../test/support/hall.ts";

test("a new name for a currency replaces its word in messages, but no command or parameter", () => {
  const say = (locale, renamed, message, params) =>
    new Translator({ locale, messages: { message }, names: {}, renamed }).say("message", params);
  const message = "Cookies: {cookies, plural, other {# cookies}}, by .cookies or /cookies.";
  expect(say("en", { cookies: "Chips" }, message, { cookies: 5 })).toBe(
    "Chips: 5 chips, by .cookies or /cookies.",
  );
  expect(say("en", { coins: "XP" }, "No coins, constructor.")).toBe("No XP, constructor.");
  expect(say("fa", { کلوچه: "ژتون" }, "کلوچهٔ او، کلوچه‌ها، نبرد کلوچه‌ای")).toBe(
    "ژتون او، ژتون‌ها، نبرد کلوچه‌ای",
  );
});

test("Hokm follows the realm's ranks in its record, its chat screen and the card", async () => {
  const bands = { bronze: { name: "Pawn" }, silver: { from: 900, name: "Vizier" } };
  const hall = await openHall({ content: { ranks: { hokm_rating: { bands } } } });
  const ann = await hall.join("ann");
  expect((await ann.call("GET /v1/players/{id}/hokm/record")).rank).toBe("silver");
  expect((await ann.chat("hokm")).text).toContain("Vizier");
  const result = { matchId: "m", league: "starter", won: true, score: [7, 3], roundsWon: 7 };
  const rest = { tricks: 60, kots: 0, hakemRounds: 4, opponentRating: 1000 };
  await hall.call("POST /v1/players/{id}/hokm/results", { ...result, ...rest }, { player: "ann" });
  expect((await ann.call("GET /v1/players/{id}/card")).ranks).toMatchObject([
    { name: "Hokm Vizier" },
  ]);
});

test("a label may use only the parameters of its English wording", () => {
  const labels = { fa: { "Buy {item}": "خرید {thing}" } };
  expect(() => compileContent(knownFeatures(), { labels })).toThrow('no parameter "thing"');
});

test("a game is not removed from the content while a stake waits in it", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  await ann.grant(100, "cookies");
  await ann.call("POST /v1/players/{id}/strikes", { boss: "golem", role: "tank" });
  const features = hall.engine.features.map(({ id }) => id).filter((id) => id !== "strike");
  const refusals = async () =>
    (await hall.engine.contents.propose("default", { features })).plan.refused;
  expect(await refusals()).toMatchObject([{ path: ["features", "strike"] }]);
  for (const hours of [1, 8 * 24]) {
    hall.clock.advance(hours * HOUR);
    await hall.engine.fireTimers();
  }
  expect(await refusals()).toEqual([]);
});

test("a realm that drops the built-in games passes the audit, and gets its vault back with them", async () => {
  const hall = await openHall();
  const apply = async (content) =>
    hall.engine.contents.apply(await hall.engine.contents.propose("default", content));
  await apply({ features: [] });
  await hall.expectCleanAudit();
  await apply({});
  expect((await hall.call("GET /v1/vault", {})).balance).toBe(1_000_000);
});

test("a feature's own settings appear by themselves, and a stored value that it refuses is passed over", async () => {
  const schema = z.strictObject({
    lapSeconds: z.int().positive().max(600).describe("A lap."),
    pot: z.int().positive().optional(),
  });
  const settings = defineSettings({ id: "racing", schema, defaults: { lapSeconds: 60, pot: 5 } });
  const hall = await openHall({
    features: [{ id: "racing", settings }],
    content: { features: [] },
  });
  await hall.call("PUT /v1/staff/settings/{key}", { key: "racing.pot", value: "off" });
  const plant = command({
    ...{ name: "plant", summary: "", route: undefined, access: "system" },
    ...{ input: Nothing, result: Nothing },
    async run(ctx) {
      const head = await ctx.get(heads, HEAD);
      const overrides = { "racing.lapSeconds": 9000, ...head.overrides };
      ctx.put(heads, HEAD, { ...head, overrides });
      return {};
    },
  });
  await hall.call(plant, {});
  const again = await hall.restart();
  expect((await again.call("GET /v1/staff/settings", { group: "racing" })).data).toMatchObject([
    { value: 60, unit: "seconds", least: 1, most: 600, description: "A lap.", overridden: false },
    { value: null, default: 5, optional: true, overridden: true },
  ]);
});

test("the content file drops nothing to make a number or a merge", () => {
  expect(parse("price: 10²").value).toEqual({ price: "10²" });
  expect(parse("a:\n  <<: base\n").mistakes).toMatchObject([{ line: 2, path: "a" }]);
});
