import { fill, oval, PORTRAITS, type Portrait } from "guildhall/art";

/** The colour behind each portrait that is an avatar. */
const SKIES = {
  plain: "#b9c8e8",
  dash: "#e8b46a",
  khatoon: "#ffd9a0",
  pahlavan: "#a83232",
  grandpa: "#6fae8f",
  bibi: "#e88f9f",
  student: "#6b5bd6",
  captain: "#5fb8e8",
  cat: "#2a8f9f",
  lion: "#2f7d4a",
  robot: "#27407a",
  wizard: "#8fd0e8",
  ninja: "#e86a4a",
  king: "#2f5fb8",
  genie: "#4a2380",
  crown: "#1a1440",
} satisfies Partial<Record<Portrait, string>>;

/** By item id. */
export const AVATARS: ReadonlyMap<string, string> = new Map(
  Object.entries(SKIES).map(([name, sky]) => [
    `avatar_${name}`,
    fill(sky, "M0 0h100v100H0z") + oval("#ffffff2b", 50, 52, 42) + PORTRAITS[name as Portrait],
  ]),
);
