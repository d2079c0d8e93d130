import { expect, test } from "vitest";
import { openHall } from "../../../../../test/support/hall.ts";
import { loadIcons } from "../../../../platform/icons/index.ts";
import { items } from "../items.ts";
import { paintings } from "../paintings.ts";
import { drawSticker, STICKERS } from "../rules/stickers.ts";

const all = Object.entries(items);
const idsWhere = (wanted) => all.filter(([, item]) => wanted(item)).map(([id]) => id);

test.each([
  ["hokm_wins", 10, "avatar_robot"],
  ["hokm_wins", 25, "back_crimson"],
  ["hokm_wins", 50, "front_goldleaf"],
  ["hokm_wins", 100, "avatar_ninja title_captain stickers_persian"],
  ["hokm_wins", 250, "title_leader"],
  ["hokm_wins", 500, "title_the_one"],
  ["hokm_best_rating", 1100, "avatar_wizard"],
  ["hokm_best_rating", 1300, "back_aurora stickers_victory"],
  ["hokm_best_rating", 1500, "front_crystal avatar_king title_platinum_star"],
  ["hokm_best_rating", 1700, "back_obsidian avatar_genie title_diamond_ace"],
  ["hokm_best_rating", 1900, "back_imperial front_imperial avatar_crown"],
  ["level", 20, "title_expert"],
  ["level", 30, "title_professional"],
  ["level", 50, "title_immortal"],
  ["hokm_kots", 25, "stickers_taunts"],
  ["hokm_kots", 50, "title_marksman"],
  ["hokm_best_streak", 10, "title_untouchable stickers_firestorm"],
  ["hokm_shutouts", 1, "stickers_hokm"],
  ["hokm_shutouts", 10, "title_sweeper"],
  ["hokm_hakem_rounds", 7, "stickers_rulership"],
  ["hokm_hakem_rounds", 100, "title_ruler"],
])("%s of %i earns %s", (stat, goal, ids) => {
  expect(idsWhere(({ earned }) => earned?.stat === stat && earned.goal === goal).join(" ")).toBe(
    ids,
  );
});

test("an item is a default, or sold, or earned with words that say how", () => {
  expect(
    idsWhere((item) => [item.default, item.price, item.earned].filter(Boolean).length !== 1),
  ).toEqual([]);
  expect(idsWhere(({ earned, description }) => earned && !description.fa)).toEqual([]);
  expect(idsWhere((item) => item.default).join(" ")).toBe(
    "back_classic front_classic avatar_plain title_none stickers_basic",
  );
  expect(idsWhere(({ price, slot }) => price && slot !== "avatar").join(" ")).toBe(
    "back_midnight back_jade back_onyx front_sunset front_velvet front_onyx stickers_stamps",
  );
  expect(idsWhere(({ price, slot }) => price && slot === "avatar").length).toBeGreaterThanOrEqual(
    8,
  );
});

test("every item has art of its own, and every pack four drawn stickers", async () => {
  const hall = await openHall();
  const icons = await loadIcons();
  expect(idsWhere(({ look }) => look.icon && !icons.has(look.icon))).toEqual([]);
  expect(idsWhere(({ slot, look }) => slot !== "title" && !paintings[look.effects[0]])).toEqual([]);
  const art = await Promise.all(
    all.map(([item]) => hall.call("GET /v1/items/{item}/art.svg", { item })),
  );
  expect(new Set(art).size).toBe(all.length);
  expect(art.join("")).not.toMatch(/undefined|NaN/);

  const packs = all
    .filter(([, { slot }]) => slot === "stickers")
    .map(([, { look }]) => look.effects);
  expect(packs.filter(({ length }) => length < 4)).toEqual([]);
  expect(packs.flat()).toEqual([...STICKERS.keys()]);
  expect(new Set(packs.flat().map((name) => drawSticker(name, "en"))).size).toBe(STICKERS.size);
});

test("defaults leave the card plain, and an earned title replaces the tier's", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  const title = async () => (await ann.call("GET /v1/players/{id}/card")).title;
  expect(await title()).toBe("Adventurer");
  expect(JSON.stringify(await ann.chat(".profile"))).not.toContain("Classic");
  await expect(
    ann.call("POST /v1/players/{id}/purchases", { item: "title_ruler" }),
  ).rejects.toThrow("not_for_sale");

  await hall.call("POST /v1/players/{id}/items", { item: "title_ruler" }, { player: "ann" });
  await ann.chat(".equip title_ruler");
  expect(await title()).toBe("Ruler");
  await ann.chat(".equip title_none");
  expect(await title()).toBe("Adventurer");
});

test("an achievement lists the pack that its goal earns", async () => {
  const ann = await (await openHall()).join("ann");
  const first = await ann.call("GET /v1/players/{id}/achievements", { limit: 100 });
  const rest = await ann.call("GET /v1/players/{id}/achievements", {
    limit: 100,
    cursor: first.next,
  });
  const packs = [...first.data, ...rest.data].flatMap(({ id, items }) =>
    items.filter((item) => item.startsWith("stickers_")).map((item) => [item, id]),
  );
  expect(Object.fromEntries(packs)).toEqual({
    stickers_hokm: "shutout_1",
    stickers_taunts: "kot_25",
    stickers_persian: "wins_100",
    stickers_victory: "rank_gold",
    stickers_rulership: "hakem_7",
    stickers_firestorm: "streak_10",
  });
});
