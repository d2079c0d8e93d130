import { expect, test } from "vitest";
import { Translator } from "./translator.ts";

const book = {
  messages: { bought: "{player} got {item} <b>for</b> {price, number}" },
  names: { "item.hat": "Top hat" },
};
const [en, fa] = ["en", "fa"].map((locale) => new Translator({ ...book, locale }));

test.each([
  [0.4, "1 second"],
  [61, "1 minute and 1 second"],
  [3601, "1 hour and 1 minute"],
  [5 * 3600, "5 hours"],
  [86_399, "1 day"],
  [90_001, "1 day and 2 hours"],
])("a wait of %d seconds is never told as less: %s", (seconds, words) => {
  expect(en.duration(seconds)).toBe(words);
});

test("what recurs each day is not said to come every 1 day", () => {
  const messages = { pay: "every {wait}", soon: "in {wait}", fa: "هر {wait}" };
  const [english, persian] = ["en", "fa"].map(
    (locale) => new Translator({ ...book, locale, messages }),
  );
  expect(english.say("pay", { wait: 86_400 })).toBe("every day");
  expect(english.say("pay", { wait: 7200 })).toBe("every 2 hours");
  expect(english.say("soon", { wait: 86_400 })).toBe("in 1 day");
  expect(persian.say("fa", { wait: 3600 })).toBe("هر ساعت");
});

test("content gets its name, Persian its digits, and a user's text stays text", () => {
  expect(en.say("bought", { player: "{item}", item: "hat", price: 1200 })).toBe(
    "{item} got Top hat <b>for</b> 1,200",
  );
  expect(fa.say("bought", { player: "Ann", item: "cap", price: 1200 })).toBe(
    "\u2068Ann\u2069 got cap <b>for</b> ۱٬۲۰۰",
  );
});
