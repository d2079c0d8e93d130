import fc from "fast-check";
import { expect, test } from "vitest";
import { containsText, fold, isSameText, matchKey, plainText } from "./text.ts";

const SEEDED = { seed: 13, numRuns: 2000 };

test.each([
  ["O'Neil", "O’Neil", "oneil", "O`Neil", "O´Neil", "Oʼneil", "“O'Neil”"],
  ["Jörg", "Jo\u0308rg", "JORG", "Jørg"],
  ["Mary Jane", "mary-jane", '"Mary\u00a0 Jane"', "Mary_Jane!", "Ｍａｒｙ\u2800Ｊａｎｅ"],
  ["می‌خواهد", "می خواهد", "ميخواهد", "مـــی‌خوَاهد"],
  ["آرش ۲", "ارش 2", "آرش٢"],
  ["Rex", "Rex\u{e0000}", "R\u200bex\ufe0f", "R\u0435\u0445"],
  ["Straße", "STRASSE"],
  ["picture12", "Picture 12", "picture_1\u200b2"],
])("%s looks like its other spellings", (name, ...others) => {
  for (const other of others) expect(matchKey(other), other).toBe(matchKey(name));
});

test.each([
  ["picture12", "picture1 2"],
  ["picture12", "picture1.2"],
  ["Rex", "Rex 2"],
  ["Sword", "Sword+"],
  ["🐱", "🐶"],
  ["...", "!!!"],
  ["かき", "がき"],
  ["कल", "काल"],
])("%s is not %s", (one, other) => {
  expect(isSameText(one, other)).toBe(false);
});

const letters = fc.array(fc.constantFrom(..."abcxyzéñöعلیرضاжд猫"), { minLength: 1, maxLength: 8 });
const noise = fc.constantFrom("", " ", "\u200c", "\u200f", "\u{e0000}", "’", "-", ".", "\u00a0");

test("case, spaces, punctuation and invisible characters never change a word's key", () => {
  const property = fc.property(letters, fc.infiniteStream(noise), (word, gaps) => {
    const typed = word.map((letter) => gaps.next().value + letter.toUpperCase()).join("");
    expect(matchKey(typed.normalize("NFD"))).toBe(matchKey(word.join("")));
  });
  fc.assert(property, SEEDED);
});

test("two numbers never run together", () => {
  const gap = fc.constantFrom(" ", "-", ".", ",", "_", " \u200b", "\u2800", "\u3164", "\t", "٬");
  const property = fc.property(fc.nat(), gap, fc.nat(), (one, between, other) => {
    expect(matchKey(`item${one}${between}${other}`)).toBe(`item${one} ${other}`);
  });
  fc.assert(property, SEEDED);
});

test("any text has a key that can be stored, and that its plain form shares", () => {
  const property = fc.property(fc.string({ unit: "binary" }), (text) => {
    expect(matchKey(text)).not.toMatch(/[\p{Cc}\p{Default_Ignorable_Code_Point}]/u);
    expect(matchKey(plainText(text))).toBe(matchKey(text));
  });
  fc.assert(property, SEEDED);
});

test("a search finds its words in any order", () => {
  expect(containsText("Jörg's Café: opening hours", " hours  cafe jorg’s")).toBe(true);
  expect(containsText("Jörg's Café", "cafe closed")).toBe(false);
});

test("the form in which keys are stored keeps accents and punctuation", () => {
  expect(fold(" O'Saved  Böt\u200c ۲ي")).toBe("o'saved böt 2ی");
});
