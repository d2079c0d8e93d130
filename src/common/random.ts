import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Draws evenly from [0, 1), with 53 bits. */
export type Random = () => number;

/** The operating system's generator, for live games. */
export function secureRandom(): Random {
  const words = new Uint32Array(512);
  let used = words.length;
  const word = (): number => {
    if (used === words.length) {
      crypto.getRandomValues(words);
      used = 0;
    }
    return words[used++] as number;
  };
  return () => ((word() >>> 5) * 2 ** 26 + (word() >>> 6)) / 2 ** 53;
}

/** A repeatable generator, for tests and simulations. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Similar seeds give similar first draws, so the generator jumps ahead.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** A whole number from `min` to `max`, both included. */
export const between = (random: Random, min: number, max: number): number =>
  min + Math.floor(random() * (max - min + 1));

export const chance = (random: Random, probability: number): boolean => random() < probability;

export function pick<T>(random: Random, choices: readonly T[]): T {
  if (choices.length === 0) throw new Error("There is nothing to pick from");
  return choices[between(random, 0, choices.length - 1)] as T;
}

export function pickWeighted<T>(
  random: Random,
  choices: readonly T[],
  weightOf: (choice: T) => number,
): T {
  const possible = choices.filter((choice) => weightOf(choice) > 0);
  let rest = random() * possible.reduce((total, choice) => total + weightOf(choice), 0);
  const picked = possible.find((choice) => (rest -= weightOf(choice)) < 0) ?? possible.at(-1);
  if (picked === undefined) throw new Error("No choice has any weight");
  return picked;
}
