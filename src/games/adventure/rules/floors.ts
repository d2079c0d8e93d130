const FLOORS = [
  { id: "cellar", icon: "barrel" },
  { id: "roots", icon: "tree-roots" },
  { id: "grotto", icon: "mushroom-gills" },
  { id: "cistern", icon: "water-drop" },
  { id: "larder", icon: "spider-web" },
  { id: "crypt", icon: "tombstone" },
  { id: "mine", icon: "crystal-growth" },
  { id: "glacier", icon: "snowflake-1" },
  { id: "forge", icon: "anvil" },
  { id: "hoard", icon: "gold-stack" },
] as const;

export type FloorTheme = (typeof FLOORS)[number];

/** The theme of a floor, counted from 1. In a longer dungeon the themes come round again. */
export const floorOf = (floor: number): FloorTheme =>
  FLOORS[(floor - 1) % FLOORS.length] ?? FLOORS[0];
