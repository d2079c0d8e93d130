import { expect, test } from "vitest";
import { chatCommand, defineFeature, Nothing, query, z } from "../../src/index.ts";
import { openHall } from "../support/hall.ts";

const ownFeature = (id, name, route) =>
  defineFeature({
    id,
    strings: { en: { [`feature.${id}`]: "Mine" }, fa: { [`feature.${id}`]: "مال من" } },
    operations: [
      query({
        ...{ name, route, summary: "Mine.", access: "self", input: Nothing },
        result: z.object({ mine: z.string() }),
        run: () => ({ mine: id }),
      }),
    ],
    chat: [chatCommand({ name: id, params: {}, run: () => ({ text: "Mine" }) })],
  });

test("a program keeps the names that Guildhall took after the first release", async () => {
  const features = [
    ownFeature("inbox", "read_inbox", "GET /v1/inbox"),
    ownFeature("loot", "list_scores", "GET /v1/offers"),
  ];
  const hall = await openHall({ kind: "SQLite", features });
  const ann = await hall.join("ann", "Ann");

  expect(await ann.call("GET /v1/inbox")).toEqual({ mine: "inbox" });
  expect(await ann.call("GET /v1/offers")).toEqual({ mine: "loot" });
  expect((await ann.chat(".inbox")).text).toBe("Mine");
  expect((await ann.call("GET /v1/shops")).data).toHaveLength(1);
  expect((await ann.chat(".help")).fields).not.toEqual([]);
});

test("a name of the first release is still refused", async () => {
  const features = [ownFeature("shop", "read_mine", "GET /v1/mine")];
  await expect(openHall({ kind: "SQLite", features })).rejects.toThrow("declared twice");
});
