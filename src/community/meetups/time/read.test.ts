import fc from "fast-check";
import { expect, test } from "vitest";
import { readTime } from "./read.ts";

/** A Wednesday, at 13:00 in Berlin. */
const NOW = Date.parse("2030-03-06T12:00Z");

function read(text, zone = "Europe/Berlin") {
  const result = readTime(text, NOW, zone);
  if (!result.ok) return result.code;
  return result.value.instants.map((at) => new Date(at).toISOString().slice(5, 16)).join(" ");
}

test.each([
  ["in 2h 30m", "03-06T14:30"],
  ["in an hour", "03-06T13:00"],
  ["1.5 hours", "03-06T13:30"],
  ["۲ ساعت دیگر", "03-06T14:00"],
  ["20:00", "03-06T19:00"],
  ["09:00", "03-07T08:00"],
  ["8 P.M.", "03-06T19:00"],
  ["12am", "03-06T23:00"],
  ["tonight at 9", "03-06T20:00"],
  ["today 8", "03-06T19:00"],
  ["tomorrow noon", "03-07T11:00"],
  ["friday midnight", "03-08T23:00"],
  ["8:30pm on Friday", "03-08T19:30"],
  ["wed 11am", "03-13T10:00"],
  ["next monday 19:00", "03-11T18:00"],
  ["March 9th, 7pm", "03-09T18:00"],
  ["5 august 19:30", "08-05T17:30"],
  ["7pm 5 august", "08-05T17:00"],
  ["25/3 20:00", "03-25T19:00"],
  ["2030-03-09 10:30", "03-09T09:30"],
  ["2030-03-09T10:30:00.000Z", "03-09T10:30"],
  ["<t:1899288000:F>", "03-09T12:00"],
  ["20:00 UTC+3:30", "03-06T16:30"],
  ["8pm EST", "03-07T01:00"],
  ["july 4 8pm est", "07-05T00:00"],
  ["sat 20:00 Asia/Tokyo", "03-09T11:00"],
  ["پنج‌شنبه ساعت ۸ شب تهران", "03-07T16:30"],
  ["۱۴۰۹/۱/۱ ۲۰:۰۰", "03-21T19:00"],
  ["tomorrow 8", "03-07T07:00 03-07T19:00"],
  ["4/5 20:00", "04-05T18:00 05-04T18:00"],
  ["next friday 8pm", "03-08T19:00 03-15T19:00"],
  ["2030-10-27 02:30", "10-27T00:30 10-27T01:30"],
  ["2030-03-31 02:30", "invalid_time_skipped"],
  ["sat 20:00 Japan", "03-09T11:00"],
  ["20:00 Iran", "03-06T16:30"],
  ["20:00 UTC", "03-06T20:00"],
  ["8pm IST", "invalid_zone"],
  ["8pm CST", "invalid_zone"],
  ["8pm Mars/Olympus", "invalid_zone"],
  ["today 9am", "invalid_time_past"],
  ["in 0m", "invalid_time_past"],
  ["in 60 weeks", "invalid_time_far"],
  ["friday", "invalid_time"],
  ["march 9", "invalid_time"],
  ["25:00", "invalid_time"],
  ["15am", "invalid_time"],
  ["30 february 20:00", "invalid_time"],
  ["in 2 moons", "invalid_time"],
  ["tomorrow night at 9", "03-07T20:00"],
  ["tomorrow morning at 9", "03-07T08:00"],
  ["friday night at 1am", "03-09T00:00"],
  ["Wednesday, Jan 1 at 8pm", "01-01T19:00"],
  ["Friday, Jan 1 at 8pm", "invalid_time_weekday"],
  ["in half an hour", "03-06T12:30"],
  ["in two hours", "03-06T14:00"],
  ["in 1.5 weeks", "03-17T00:00"],
  ["in 2 days at 8pm", "03-08T19:00"],
  ["friday 8.30pm", "03-08T19:30"],
  ["8 o'clock tomorrow", "03-07T07:00 03-07T19:00"],
  ["tues 8pm", "03-12T19:00"],
  ["20 mon", "03-11T19:00"],
  ["فردا شب ساعت ۹", "03-07T20:00"],
  ["۱۵ دی ساعت ۲۰", "01-05T19:00"],
  ["یکشنبه ۱۵ دی‌ماه ۱۴۰۹ ساعت ۸ شب", "01-05T19:00"],
  ["نیم ساعت دیگر", "03-06T12:30"],
  ["day after tomorrow 8pm", "invalid_time"],
  ["last friday 8pm", "invalid_time"],
  ["next week 8pm", "invalid_time"],
  ["8pm to 10pm", "invalid_time"],
  ["8pm msk tomorrow", "invalid_time"],
  ["4/5 8.30pm", "invalid_time"],
  ["tomorrow evening", "invalid_time"],
])("%s", (text, expected) => expect(read(text)).toBe(expected));

test.each([
  ["UTC", "03-06T20:00"],
  ["Japan", "03-07T11:00"],
  ["Iran", "03-06T16:30"],
  ["GB", "03-06T20:00"],
  ["EET", "03-06T18:00"],
  ["UTC+2", "03-06T18:00"],
  ["Narnia", "invalid_zone"],
])("20:00 in a realm whose zone is %s", (zone, expected) =>
  expect(read("20:00", zone)).toBe(expected),
);

test.each([
  ["2026-12-29T12:00Z", "Friday, Jan 1 at 8pm", "2027-01-01T20:00Z"],
  ["2031-03-06T12:00Z", "29 feb 8pm", "2032-02-29T20:00Z"],
])("on %s, %s", (now, text, expected) =>
  expect(readTime(text, Date.parse(now), "UTC").value.instants).toEqual([Date.parse(expected)]),
);

test("any jumble of time words is refused, or lies ahead", () => {
  const words =
    "in 0 8 12 31 99 2h 8pm 20:00 4/5 0000-00-00 1409/12/30 next fri may utc+2 شب : night half دی";
  const jumble = fc.array(fc.constantFrom(...words.split(" ")), { maxLength: 4 });
  fc.assert(
    fc.property(jumble, (some) => {
      const result = readTime(some.join(" "), NOW, "UTC");
      if (result.ok) expect(Math.min(...result.value.instants)).toBeGreaterThan(NOW);
      else expect(result.code).toMatch(/^invalid_(time|zone)/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
