import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAmount } from "./amounts.ts";

test.each([
  ["500", 500],
  [" 1,000 ", 1000],
  ["1_000", 1000],
  ["2.5k", 2500],
  ["۲٫۵ میلیون", 2_500_000],
  ["1.1K", 1100],
  ["4.35m", 4_350_000],
  ["۱٬۲۰۰", 1200],
  ["۲٫۵k", 2500],
  ["٥٠", 50],
  ["Half", "half"],
  ["ALL", "all"],
  ["همه", "all"],
])("%s is %s", (text, amount) => {
  expect(parseAmount(text)).toBe(amount);
});

test.each([
  "-5",
  "2k50",
  "1.2.3",
  "0",
  "",
  "1.5",
  "1.000",
  "1,5k",
  "10,00",
  "0,100",
  "1.0001k",
  "1e3",
  "0x10",
  "5²",
  "5 0",
  "9007199254740993",
])("%j is no amount", (text) => {
  expect(parseAmount(text)).toBeUndefined();
});

test("any amount is read back as it is shown, in either language", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 10 ** 15 }),
    fc.constantFrom("en", "fa"),
    (amount, locale) => {
      expect(parseAmount(amount.toLocaleString(locale))).toBe(amount);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("whatever is typed, an amount is positive and whole", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0123456789.,_km-۵ e"), maxLength: 8 });
  const property = fc.property(text, (typed) => {
    const amount = parseAmount(typed) ?? 1;
    expect(Number.isSafeInteger(amount) && amount > 0).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
