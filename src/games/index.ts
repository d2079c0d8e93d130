// The built-in games. To remove one, delete its folder and its line.
export * from "./adventure/plugin.ts";
export * from "./saucer/plugin.ts";
export * from "./hokm/plugin.ts";
