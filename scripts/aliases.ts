import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../", import.meta.url);
const config = readFileSync(new URL("tsconfig.json", root), "utf8").replace(/^\/\/.*/, "");
const { paths } = (JSON.parse(config) as { compilerOptions: { paths: Record<string, [string]> } })
  .compilerOptions;

/** For Vite and Vitest: the source file of each entry point, as tsconfig.json maps them. */
export const aliases = Object.entries(paths).map(([name, [file]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(file, root)),
}));
