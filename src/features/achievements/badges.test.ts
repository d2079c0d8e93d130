import { expect, test } from "vitest";
import { openHall } from "../../../test/support/hall.ts";

test("badges that are defined at once keep to the realm's limit", async () => {
  const hall = await openHall();
  const define = (_, n) => hall.call("PUT /v1/badges/{badge}", { badge: `own${n}`, name: "Own" });
  await define(undefined, "_first");
  const replies = await Promise.allSettled(Array.from({ length: 501 }, define));
  const refusals = replies.flatMap(({ reason }) => reason?.code ?? []);
  expect(refusals).toEqual(["too_many_badges", "too_many_badges"]);
});
