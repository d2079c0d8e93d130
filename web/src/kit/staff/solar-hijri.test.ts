import { expect, test } from "vitest";
import { fromSolar, toSolar } from "./solar-hijri.ts";

test.each([
  [1403, 1, 1, "2024-03-20"],
  [1403, 12, 30, "2025-03-20"],
  [1404, 12, 30, "2026-03-20"],
  [1404, 7, 31, "2025-10-22"],
  [1408, 12, 11, "2030-03-01"],
])("%i/%i/%i is %s", (year, month, day, iso) => {
  expect(fromSolar({ year, month, day })).toBe(iso);
});

test("a date comes back as it was, over thirty years", () => {
  for (let day = 0; day < 11_000; day += 47) {
    const iso = new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10);
    expect(fromSolar(toSolar(iso))).toBe(iso);
  }
});
