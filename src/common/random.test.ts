import { expect, test } from "vitest";
import { between, pickWeighted, secureRandom, seededRandom } from "./random.ts";

const shares = (draw, runs = 60_000) => {
  const counts = {};
  for (let i = 0; i < runs; i++) {
    const drawn = draw();
    counts[drawn] = (counts[drawn] ?? 0) + 1 / runs;
  }
  return counts;
};
const about = (share) => expect.closeTo(share, 1.5);

test("a seed repeats its draws, and a neighbouring seed does not", () => {
  const draws = (seed) => Array.from({ length: 5 }, seededRandom(seed));
  expect(draws(1)).toEqual(draws(1));
  expect(draws(1)).not.toEqual(draws(2));
});

test.each([
  ["seeded", seededRandom(7)],
  ["secure", secureRandom()],
])("%s draws are even, ends included", (_name, random) => {
  expect(shares(() => between(random, 1, 4))).toEqual({
    1: about(0.25),
    2: about(0.25),
    3: about(0.25),
    4: about(0.25),
  });
});

test("a weighted pick follows its weights, and never takes a weight of zero", () => {
  const random = seededRandom(3);
  const weights = { a: 0, b: 3, c: 1, d: 0 };
  expect(shares(() => pickWeighted(random, Object.keys(weights), (key) => weights[key]))).toEqual({
    b: about(0.75),
    c: about(0.25),
  });
});
