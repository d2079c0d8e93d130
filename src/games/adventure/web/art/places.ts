import type { FloorTheme } from "../../rules/floors.ts";
import { acacias, arcade, firs, hills, mushrooms, peaks, reeds } from "./outlines.ts";
import { shards, stalactites, waves } from "./outlines.ts";

export interface Place {
  /** From the top down to the horizon. */
  sky: [string, string];
  /** From the farthest to the nearest. */
  layers: [outline: string, color: string][];
  ground: string;
  /** The colour of its sun or lamps, and of the specks in its air. */
  light: string;
  /** Without one it is indoors. */
  sun?: [x: number, y: number, radius: number];
  /** The icons that stand at its sides. */
  props: [string, string];
}

// prettier-ignore
export const HABITATS = {
  meadow: { sky: ["#1d4f86", "#7fb6b0"], sun: [540, 130, 34], light: "#fff3b8", ground: "#1f4a2a", props: ["oak", "high-grass"],
    layers: [[hills(3, 290, 90), "#3f8266"], [hills(4, 335, 55), "#2d6a40"]] },
  forest: { sky: ["#0d1436", "#7a5486"], sun: [550, 115, 30], light: "#f1ffb0", ground: "#0b2428", props: ["pine-tree", "mushrooms"],
    layers: [[peaks(4, 260, 160), "#25406b"], [firs(23, 285, 105), "#1a4257"], [firs(13, 335, 145), "#113340"]] },
  marsh: { sky: ["#12303a", "#5f9479"], sun: [270, 150, 38], light: "#d9ffc8", ground: "#10332f", props: ["reed", "lotus"],
    layers: [[hills(7, 270, 45), "#2c5f55"], [waves(9, 300, 5), "#3d7f7c"], [reeds(83, 335, 80), "#174439"]] },
  desert: { sky: ["#41205e", "#e88a4e"], sun: [520, 190, 56], light: "#ffe3a1", ground: "#4f2a1c", props: ["palm-tree", "cactus"],
    layers: [[peaks(3, 285, 110), "#a2553f"], [hills(3, 335, 60), "#7c4028"]] },
  savanna: { sky: ["#5c1b34", "#e2782c"], sun: [300, 200, 72], light: "#ffd36b", ground: "#33200f", props: ["high-grass", "animal-skull"],
    layers: [[hills(2, 300, 50), "#9a4a24"], [acacias(4, 330, 150), "#47240f"]] },
  tundra: { sky: ["#08183a", "#2a8f94"], sun: [270, 100, 22], light: "#eafcff", ground: "#24456b", props: ["pine-tree", "snowflake-1"],
    layers: [[peaks(5, 295, 170), "#7fa9cf"], [shards(11, 335, 70), "#42709e"]] },
  sea: { sky: ["#081c45", "#2b7bb0"], sun: [530, 130, 32], light: "#d8f4ff", ground: "#082647", props: ["coral", "algae"],
    layers: [[waves(12, 265, 26), "#1a5f9c"], [waves(8, 300, 40), "#124a80"], [waves(5, 345, 58), "#0c3662"]] },
  summit: { sky: ["#2b2168", "#d9799b"], sun: [280, 150, 42], light: "#ffe6ee", ground: "#271f4d", props: ["fluffy-cloud", "greek-temple"],
    layers: [[peaks(4, 290, 210), "#6b529c"], [hills(11, 305, 28), "#b98cbb"], [peaks(7, 350, 105), "#3b2f70"]] },
  cosmos: { sky: ["#04030f", "#3d1a75"], sun: [520, 150, 78], light: "#8ff5f0", ground: "#130c30", props: ["ringed-planet", "crystal-cluster"],
    layers: [[hills(1, 320, 45), "#34217a"], [shards(7, 350, 95), "#1e1450"]] },
  colosseum: { sky: ["#1c1440", "#d5703f"], sun: [400, 120, 46], light: "#ffd98a", ground: "#4a2e1c", props: ["flying-flag", "flying-flag"],
    layers: [[arcade(16, 150, 220), "#6b4340"], [arcade(11, 218, 325), "#4d2f30"], [hills(1, 335, 6), "#654026"]] },
} satisfies Record<string, Place>;

export type Habitat = keyof typeof HABITATS;

// prettier-ignore
export const FLOORS: Record<FloorTheme["id"], Place> = {
  cellar: { sky: ["#120d0c", "#6b4320"], light: "#ffb85c", ground: "#221712", props: ["barrel", "lantern-flame"],
    layers: [[arcade(9, 130, 335), "#3d2a1e"], [arcade(3, 0, 345), "#2a1d16"]] },
  roots: { sky: ["#0e1208", "#4b5a22"], light: "#d7ef7a", ground: "#191b0e", props: ["tree-roots", "acorn"],
    layers: [[reeds(21, 330, 290), "#333a18"], [stalactites(31, 150), "#22200f"]] },
  grotto: { sky: ["#150b26", "#6d2f8a"], light: "#ff9bf0", ground: "#1d1030", props: ["mushroom-gills", "mushrooms"],
    layers: [[mushrooms(3, 320, 210), "#9447a8"], [mushrooms(8, 345, 90), "#3c1c58"]] },
  cistern: { sky: ["#04141c", "#1c7a84"], light: "#9ff3ff", ground: "#07303c", props: ["algae", "fishbone"],
    layers: [[arcade(7, 0, 320), "#0d3a47"], [waves(14, 315, 10), "#1b7f92"], [waves(9, 345, 14), "#0f5265"]] },
  larder: { sky: ["#0b0b10", "#4a4d58"], light: "#e6e9f2", ground: "#15151c", props: ["spider-web", "hanging-spider"],
    layers: [[stalactites(61, 210), "#5d6070"], [stalactites(7, 110), "#17171f"], [hills(9, 340, 40), "#23242e"]] },
  crypt: { sky: ["#070f0e", "#2d6b52"], light: "#8dffc4", ground: "#0e1a18", props: ["tombstone", "sarcophagus"],
    layers: [[arcade(12, 40, 180), "#152b26"], [arcade(12, 178, 345), "#12231f"]] },
  mine: { sky: ["#0a0c28", "#3a3fa8"], light: "#a9c4ff", ground: "#121438", props: ["crystal-growth", "crystal-cluster"],
    layers: [[shards(10, 325, 220), "#6a63e0"], [shards(17, 345, 100), "#2b2a7c"], [stalactites(9, 70), "#0c0d2c"]] },
  glacier: { sky: ["#0b2440", "#5aa7cf"], light: "#ffffff", ground: "#1b4163", props: ["frozen-orb", "snowflake-1"],
    layers: [[peaks(9, 335, 130), "#3c7cab"], [stalactites(19, 130), "#2f6b99"]] },
  forge: { sky: ["#190504", "#c2400f"], light: "#ffb02e", ground: "#230b08", props: ["anvil", "fire"],
    layers: [[peaks(5, 300, 190), "#55150c"], [waves(11, 318, 12), "#ff8a1e"], [hills(6, 350, 28), "#33100a"], [stalactites(8, 80), "#1c0705"]] },
  hoard: { sky: ["#1c0a12", "#8a2b2b"], light: "#ffe07a", ground: "#35200a", props: ["gold-stack", "crown"],
    layers: [[arcade(5, 0, 330), "#34121a"], [hills(5, 325, 100), "#c58e22"], [hills(8, 350, 50), "#80560f"]] },
};
