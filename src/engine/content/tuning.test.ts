import { expect, test } from "vitest";
import { catalogOf } from "../../admin/settings/catalog.ts";
import { knownFeatures } from "../../guildhall.ts";
import { translatorOf } from "../../i18n/index.ts";
import { compileOwn, compileSource, tuneContent } from "../kernel/compile.ts";
import { valueOf } from "../kernel/content.ts";
import { withOverrides } from "./overrides.ts";

const features = knownFeatures();
const { source, content: base } = compileOwn(features, {});
const tune = (overrides) => tuneContent(features, base, source, overrides);

function outcomeOf(compile) {
  try {
    return compile();
  } catch (error) {
    return error.problems;
  }
}

function anotherValue({ key, type, choices }) {
  const value = valueOf(base, key);
  if (type === "boolean") return !value;
  if (type === "choice") return choices.find((choice) => choice !== value);
  return type === "text" ? "Shells" : (value ?? 0) + 1;
}

/** A key of each kind in each section. */
const sample = new Map(
  catalogOf(base).map((setting) => {
    const section = setting.key.split(".")[0];
    const isSmall = section === "realm" || section === "currencies";
    return [isSmall ? setting.pattern : `${section} ${setting.type === "text"}`, setting];
  }),
);

test.each([
  ...[...sample.values()].map((setting) => ({ [setting.key]: anotherValue(setting) })),
  { "realm.timeZone": "Asia/Tehran", "currencies.coins.name.en": "Gold", "features.hokm": false },
  { "currencies.coins.transferable": true },
  { "currencies.cash": null },
  { "wallet.giftDailyCap": "many" },
  { "content:offers.pizza": '{"name":"Pizza","cost":{"coins":5},"prize":true}' },
  { "content:offers.pizza": '{"name":"Pizza","cost":{"shells":5},"prize":true}' },
  { "content:items.picture7.price": '{"cash":5}' },
])("%o gives what compiling it all would", (overrides) => {
  const whole = outcomeOf(() => compileSource(features, withOverrides(source, overrides)));
  expect(outcomeOf(() => tune(overrides))).toEqual(whole);
});

test("a value that staff set shares all else, and a new name shares the definitions", () => {
  const changed = (content) => Object.keys(base).filter((part) => content[part] !== base[part]);
  const speaking = (content) => translatorOf({ engine: { features }, content, locale: "en" });
  const capped = tune({ "wallet.giftDailyCap": 7 });
  expect(changed(capped).sort()).toEqual(["overrides", "sections", "settings"]);
  expect(capped.settings.get("adventure")).toBe(base.settings.get("adventure"));
  expect(speaking(capped)).toBe(speaking(base));

  const renamed = tune({ "currencies.coins.name.en": "Gold" });
  expect(renamed.items).toBe(base.items);
  expect([renamed, base].map((each) => speaking(each).money(5, "coins"))).toEqual([
    "5 Gold",
    "5 Coins",
  ]);
});
