import type { Habitat } from "./places.ts";

/** Where an animal lives, and the colours of its coat from top to bottom. */
export type Look = [habitat: Habitat, top: string, bottom: string];

const LOOKS: Record<string, Look> = {
  hound: ["meadow", "#f6d9a8", "#c07f3e"],
  alley_cat: ["meadow", "#ffc27a", "#e8762c"],
  hedgehog: ["forest", "#e9d2b0", "#9a7250"],
  rabbit: ["meadow", "#ffffff", "#e3c4c4"],
  frog: ["marsh", "#c8f56a", "#46b04a"],
  hen: ["meadow", "#ff7a5c", "#fff0d0"],
  snail: ["marsh", "#f3c98b", "#b6d68a"],
  bee: ["meadow", "#fff6c0", "#ffbe1a"],
  duck: ["marsh", "#6fe0a0", "#f5dfae"],
  squirrel: ["forest", "#ffb070", "#d0622c"],
  red_fox: ["forest", "#ff8a3c", "#ffe9d2"],
  raccoon: ["forest", "#e6e8ee", "#8b92a5"],
  beaver: ["marsh", "#dba670", "#a2663a"],
  tortoise: ["desert", "#b9dc7a", "#e6d08e"],
  owl: ["forest", "#fff0cf", "#b98a55"],
  wild_boar: ["forest", "#c9a891", "#8f6a5c"],
  deer: ["meadow", "#fbe6c2", "#d18f4c"],
  penguin: ["tundra", "#a9bfe6", "#ffffff"],
  grey_wolf: ["tundra", "#ffffff", "#9aa6bd"],
  brown_bear: ["forest", "#e0aa70", "#a2632f"],
  golden_eagle: ["summit", "#ffffff", "#e8ac3a"],
  camel: ["desert", "#ffedc2", "#e6b56e"],
  scorpion: ["desert", "#ffe066", "#ff6a4a"],
  kangaroo: ["savanna", "#ffdcb0", "#e69a5e"],
  flamingo: ["marsh", "#ffc9dc", "#ff6699"],
  tiger: ["forest", "#ffa62e", "#fff1d6"],
  lion: ["savanna", "#ffe9a0", "#f0a032"],
  elephant: ["savanna", "#e6e9f2", "#9aa3ba"],
  gorilla: ["marsh", "#d6dae6", "#7f869e"],
  cheetah: ["desert", "#fff3b8", "#f2bf4a"],
  shark: ["sea", "#f2fbff", "#86b4d6"],
  unicorn: ["meadow", "#ffffff", "#f2a6ff"],
  pegasus: ["summit", "#ffffff", "#a6dcff"],
  minotaur: ["colosseum", "#ffe2c2", "#e0603f"],
  mammoth: ["tundra", "#f2d0a2", "#b8763f"],
  griffin: ["summit", "#fff8dc", "#ffbe33"],
  kraken: ["sea", "#ffa6d2", "#c256f0"],
  hydra: ["marsh", "#eaff70", "#2ed69a"],
  sphinx: ["desert", "#fff2b0", "#58d6e0"],
  simurgh: ["summit", "#7dffe0", "#ffc23c"],
  dragon: ["savanna", "#ffe95c", "#ff4a3c"],
  leviathan: ["sea", "#b0fff2", "#3c9bff"],
  ouroboros: ["cosmos", "#fff09a", "#4be8c0"],
  star_whale: ["cosmos", "#ffffff", "#8f9bff"],
};

/** An animal that an owner has added lives in the forest, and wears the colour of its rarity. */
export const lookOf = (animal: string, color: string): Look =>
  Object.hasOwn(LOOKS, animal) ? (LOOKS[animal] as Look) : ["forest", "#ffffff", color];
