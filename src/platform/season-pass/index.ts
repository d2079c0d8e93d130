// The built-in games' season pass. It has a free track only, and all three games feed it with XP.
import { defineFeature, type ContentSource } from "guildhall/sdk";
import { branchOf, isSame } from "../../engine/index.ts";

const PASS = "hall_season";

/** By the XP that each tier takes. They pay no cookies, which are wagered, and no XP. */
const TIERS: [number, Record<string, number>][] = [
  [25, { coins: 50 }],
  [75, { coins: 50 }],
  [150, { coins: 75 }],
  [300, { coins: 75 }],
  [500, { cash: 2 }],
  [800, { coins: 100 }],
  [1200, { coins: 100 }],
  [1800, { coins: 150 }],
  [2600, { coins: 150 }],
  [3600, { cash: 3 }],
  [5000, { coins: 200 }],
  [7000, { coins: 250 }],
  [10_000, { coins: 300 }],
  [14_000, { coins: 400 }],
  [20_000, { coins: 500, cash: 10 }],
];

export const seasonPass = defineFeature({
  id: "season_pass",
  optional: true,
  needs: ["currencies", "passes"],
  isUsed: ({ passes }) => passes.has(PASS),
  deriveContent({ declared, own, merged }): ContentSource {
    const [usual, xp] = [declared, merged].map((each) => branchOf(branchOf(each, "stats"), "xp"));
    const fits =
      isSame({ ...usual, name: null }, { ...xp, name: null }) &&
      ["coins", "cash"].every((id) => id in branchOf(merged, "currencies"));
    if (!fits || own.passes === null) return { passes: {} };
    const name = { en: "Season pass", fa: "گذرنامهٔ فصل" };
    const tiers = TIERS.map(([at, free]) => ({ at, free }));
    return { passes: { [PASS]: { name, icon: "laurels", stat: "xp", every: "season", tiers } } };
  },
});
