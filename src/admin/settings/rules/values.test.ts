import fc from "fast-check";
import { expect, test } from "vitest";
import { readValue, UNITS, writeValue } from "./values.ts";

const kind = (type, unit = null, optional = false) => ({ type, unit, optional, choices: [] });
const [count, seconds] = [kind("integer"), kind("integer", "seconds")];

test.each([
  [seconds, "6h", 21_600],
  [seconds, "1d 12h", 129_600],
  [seconds, "1 hour and 30 minutes", 5400],
  [seconds, "1.5H", 5400],
  [seconds, "۲ ساعت و ۵ دقیقه", 7500],
  [seconds, "90", 90],
  [seconds, "off", 0],
  [seconds, "1h30", undefined],
  [seconds, "500ms", undefined],
  [seconds, "2 months", undefined],
  [kind("integer", "days"), "2w", 14],
  [count, "1,000", 1000],
  [count, "۱٬۰۰۰", 1000],
  [count, "2.5k", 2500],
  [count, "1.000", undefined],
  [count, "1,5", undefined],
  [count, "2k50", undefined],
  [count, "10²", undefined],
  [count, "5%", undefined],
  [count, "", undefined],
  [kind("integer", null, true), "off", null],
  [kind("number", "percent"), "2.5 %", 2.5],
  [kind("number", "chance"), "7%", 0.07],
  [kind("number"), ".5", 0.5],
  [kind("boolean"), "OFF", false],
  [kind("boolean"), "روشن", true],
  [kind("boolean"), "maybe", undefined],
])("%#: reads what was typed, and guesses nothing", (setting, typed, value) => {
  expect(readValue(setting, typed)).toBe(value);
});

test("what is written reads back as the same value", () => {
  fc.assert(
    fc.property(fc.constantFrom(null, ...UNITS), fc.nat(1_000_000), (unit, whole) => {
      const value = unit === "chance" ? whole / 1_000_000 : whole;
      const setting = kind(unit === "chance" ? "number" : "integer", unit);
      expect(readValue(setting, writeValue(setting, value))).toBe(value);
    }),
    { seed: 1 },
  );
});
