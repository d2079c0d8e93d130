import { expect, test } from "vitest";
import { z } from "zod";
import { openHall } from "../../../../test/support/hall.ts";
import { command, DEFAULT_REALM, Nothing, SYSTEM } from "../../../engine/index.ts";

test("badges that are defined at once keep to the realm's limit", async () => {
  const hall = await openHall();
  const define = (_, n) => hall.call("PUT /v1/badges/{badge}", { badge: `own${n}`, name: "Own" });
  await define(undefined, "_first");
  const replies = await Promise.allSettled(Array.from({ length: 501 }, define));
  const refusals = replies.flatMap(({ reason }) => reason?.code ?? []);
  expect(refusals).toEqual(["too_many_badges", "too_many_badges"]);
});

test("badges that one command makes past the limit are still listed", async () => {
  const hall = await openHall();
  const look = { name: { en: "Own", fa: "Own" }, icon: "sun", rarity: "rare", hidden: false };
  const run = (body) =>
    hall.engine.call(
      command({
        name: "own",
        summary: "",
        access: "system",
        input: Nothing,
        result: z.any(),
        run: body,
      }),
      {},
      { realm: DEFAULT_REALM, caller: SYSTEM },
    );
  await run(async (ctx) => {
    for (let n = 0; n < 502; n++) await ctx.defineBadge(`own${n}`, look);
    return {};
  });
  const { result } = await run((ctx) => ctx.badges());
  expect(result.filter(({ achievement }) => achievement.id.startsWith("own"))).toHaveLength(502);
});
